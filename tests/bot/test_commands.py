"""The slash commands as Discord is given them."""

import re

from scripts import write_commands_page


def walk(entries):
    for entry in entries:
        yield entry
        yield from walk(entry.get("options", []))


async def test_the_commands_page_is_true(club):
    assert write_commands_page.PAGE.read_text(encoding="utf-8") == write_commands_page.page(), (
        "Run python -m scripts.write_commands_page"
    )


async def test_every_command_and_option_is_named_and_described_as_discord_requires(club):
    tree = club.bot.tree
    for entry in walk(command.to_dict(tree) for command in tree.get_commands()):
        assert re.fullmatch(r"[a-z_-]{1,32}", entry["name"])
        assert 5 <= len(entry["description"]) <= 100, entry
        assert not entry["description"].endswith("…"), entry


async def test_no_intent_is_privileged(club):
    intents = club.bot.intents
    assert not any([intents.members, intents.presences, intents.message_content])
