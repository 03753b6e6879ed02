"""docs/records.md makes promises to other programs, so its examples are run."""

import json
import re
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from clubcar.commands.record_file import MAX_MEGABYTES
from games import record as records
from games.catalog import GAMES
from tests.games.setups import set_up, wandered_record

PAGE = (Path(__file__).parents[3] / "docs" / "records.md").read_text("utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_example_record_gives_the_example_line(clubcar, folder):
    example, line, _ = blocks("json")
    (folder / "game.json").write_text(example)

    assert json.loads(clubcar("replay", "game.json", "--json").out) == json.loads(line)


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"^\| [^|]+ \| ([\d,]+)\b[^|]*\|$", PAGE, re.MULTILINE)

    assert [int(number.replace(",", "")) for number in stated] == [
        MAX_MEGABYTES,
        records.MAX_CHARACTERS,
        records.MAX_EVENTS,
        records.MAX_NESTING,
        records.MAX_SEED_LENGTH,
    ]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.parametrize("key", GAMES)
def test_the_ten_line_checker_agrees_with_the_dice(key, folder, monkeypatch, capsys):
    (checker,) = blocks("python")
    (folder / "check.py").write_text(checker)
    monkeypatch.setattr("sys.argv", ["check.py", "game.json"])
    options = {"poker": {"decks": 3}, "wordsquare": {"turns": "timed"}}.get(key, {})
    record = wandered_record(set_up(key, **options), "seed")

    for checked in (record, replace(record, seed="other seed")):
        (folder / "game.json").write_text(checked.to_json())
        runpy.run_path("check.py")

    assert capsys.readouterr().out.split() == ["fair", "altered"]
    assert len(checker.splitlines()) <= 10
