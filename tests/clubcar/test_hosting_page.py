"""docs/hosting.md says what the code does."""

import re
from pathlib import Path

from clubcar.config import settings, word_list
from delivery.permissions import NEEDED, label
from league.tournaments import limits as tournaments
from tables import limits
from tests.clubcar.conftest import SETTINGS

PAGE = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


def rows_under(heading):
    section = PAGE.split(f"\n## {heading}")[1].split("\n## ")[0]
    return [row.split(" | ") for row in re.findall(r"^\| (.*) \|$", section, re.MULTILINE)[1:]]


def test_the_limits_are_the_real_ones():
    stated = [int(most.replace(",", "")) for _, most in rows_under("Limits")]

    assert stated == [
        *(limits.TABLES_PER_MEMBER, limits.TABLES_PER_SERVER, limits.COMMANDS_PER_MINUTE),
        *(limits.TYPED_MOVE_LENGTH, limits.TYPED_WORDS_LENGTH, limits.GAME_CHANNELS),
        *(limits.WORD_CHANGES_PER_SERVER, limits.WORD_LENGTH),
        *(tournaments.OPEN_PER_ORGANISER, tournaments.OPEN_PER_SERVER, tournaments.PLAYERS),
        *(tournaments.ROUND_ROBIN_PLAYERS, tournaments.SWISS_ROUNDS),
        *(tournaments.NAME_LENGTH, tournaments.OPTIONS_LENGTH),
        *(word_list.MAX_MEGABYTES, settings.MAX_SHARDS),
    ]


def test_every_setting_is_listed():
    assert [row[0].strip("`") for row in rows_under("Settings")] == list(SETTINGS)


def test_the_permissions_are_those_that_the_invite_asks_for():
    listed = {name for names, _ in rows_under("From a new") for name in names.split(", ")}

    assert listed == {label(name) for name, needed in NEEDED if needed}
