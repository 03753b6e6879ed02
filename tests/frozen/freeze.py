"""Freezes a small database of the present format: scripts/test tests/frozen/freeze.py

Beside it go the commands, a button from each message that was waiting for a press, and words
that some commands must answer Ada with.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from storage import schema
from tests.bot.party.evening import Evening
from tests.bot.tournaments.night import Night
from tests.harness import button_id, buttons

HERE = Path(__file__).parent
LAST_RELEASED = 6
NAMES = ("Ada", "Ben", "Cy", "Dee")


def command_options(entries, path=""):
    """Each command, option and choice as one line, such as `four play computer easy`."""
    for entry in entries:
        name = f"{path} {entry.get('value', entry['name'])}".strip()
        yield name
        yield from command_options([*entry.get("options", []), *entry.get("choices", [])], name)


def commands_of(club):
    tree = club.bot.tree
    return sorted(command_options(command.to_dict(tree) for command in tree.get_commands()))


def ids_of(club):
    members = [(member.id, member.user.dm_channel.id) for member in club.everyone]
    return [club.guild.id, club.channel.id, *(each for pair in members for each in pair)]


async def test_freeze(club, monkeypatch, tmp_path):
    stem = HERE / f"format-{schema.LATEST}"
    assert schema.LATEST > LAST_RELEASED, "A released format is never frozen again."
    (tmp_path / "words.txt").write_text("tone\nquite\ntons\n")
    monkeypatch.setenv("WORD_LIST", "words.txt")
    await club.restart()
    ada, ben, cy, dee = club.members(*NAMES)

    finished = await club.start("bishop", ada, ben)
    for _ in range(4):
        await club.move(finished)
    await club.resign(finished, ben)
    presses = [(ada, finished, button_id(finished, "Review"))]
    for game, players, options in [
        ("poker", (ada, ben), {"betting": True}),
        ("bishop", (cy,), {"computer": "easy"}),
        ("wordsquare", (ada, ben), {"goal": 1, "boggle": True}),
        ("four", (ada, ben, cy, dee), {"two_moves": True, "turn_limit": 20}),
    ]:
        table = await club.start(game, *players, pace="relaxed", **options)
        for _ in range(3):
            await club.move(table)
        presses.append(((await club.to_act(table))[0], table, buttons(table)[0]["custom_id"]))
    challenge = await club.start("bishop", ada, opponent=dee)
    presses.append((dee, challenge, button_id(challenge, "Decline")))
    await ada.slash(club.channel, "settings", pings=False)
    await Night.start(club, [cy, dee], organiser=ada, pace="relaxed", name="Frozen Cup")
    matched = await club.start("four", dee, computer="matched")
    presses.append((dee, matched, buttons(matched)[0]["custom_id"]))
    evening = Evening(club, [ada, ben], club.channel)
    await ada.slash(club.channel, "party start")
    await ben.click(evening.stage, label="Join")
    await evening.next_game("four")
    presses.append((cy, evening.stage, button_id(evening.stage, "Join")))
    await ada.slash(club.channel, "party schedule", when="every friday 20:00 London")
    await ada.slash(club.channel, "block", member=dee)
    await ada.slash(club.channel, "settings", away=3)
    await club.wait(6)

    with closing(sqlite3.connect(club.bot.services.db.path)) as database:
        stem.with_suffix(".sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
    posted = {
        "ids": ids_of(club),
        "presses": [(member.id, message.id, button) for member, message, button in presses],
        "commands": commands_of(club),
        "answers": {"party cancel": "Friday", "block": "Dee", "settings": "I'm back"},
    }
    stem.with_suffix(".json").write_text(json.dumps(posted, indent=0) + "\n")
