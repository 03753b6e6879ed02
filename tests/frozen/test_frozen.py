"""What each release stored and posted still works."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from storage import schema
from tests.frozen.freeze import HERE, NAMES, commands_of, ids_of
from tests.harness import text_of
from ui.kit.screen import Screen

FROZEN = sorted(HERE.glob("format-*.sql"))


def test_the_present_format_is_frozen():
    assert HERE / f"format-{schema.LATEST}.sql" in FROZEN


@pytest.mark.parametrize("dump", FROZEN, ids=lambda path: path.stem)
async def test_a_frozen_database_opens_whole_and_its_games_finish(club, monkeypatch, dump):
    posted = json.loads(dump.with_suffix(".json").read_text())
    ada, *_ = club.members(*NAMES)
    now = dict(zip(posted["ids"], ids_of(club), strict=True))
    for _, old, _ in posted["presses"]:
        now[old] = await club.bot.services.sender.send(club.channel.id, Screen("Posted"), str(old))
    # Any other message has since been deleted, and its id must not meet a new one.
    script = re.sub(
        r"\b\d{19}\b",
        lambda found: str(now.get(int(found[0]), found[0][1:])),
        dump.read_text("utf-8"),
    )
    with closing(sqlite3.connect("frozen.db")) as database:
        database.executescript(script)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///frozen.db")

    await club.restart(down_for=3600)

    assert set(posted["commands"]) <= set(commands_of(club))
    assert "Pings: off" in text_of(await ada.slash(club.channel, "settings"))
    assert "Ada" in text_of(await ada.slash(club.channel, "leaderboard", by="rating"))
    members = {member.id: member for member in club.everyone}
    messages = {message.id: message for message in club.messages()}
    for user, message, button in posted["presses"]:
        (shown,) = await club.press_together((members[now[user]], messages[now[message]], button))
        assert shown.response.embeds, text_of(shown)  # A refusal has no card.
    for table_id in await club.open_tables():
        assert "Review" in str((await club.play_out(table_id)).components)
    assert "Winner" in text_of(await ada.slash(club.channel, "tournament show"))
