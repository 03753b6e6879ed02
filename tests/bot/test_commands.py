"""The slash commands as Discord is given them."""

import re

from scripts import write_commands_page

CHANNEL_TYPES = {*range(6), *range(10, 16)}
"""Those in Discord's description of its API, which lacks media channels (16)."""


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


def broken_by_command(command):
    """Discord refuses all of the commands if one of them breaks any of these."""
    entries = [*walk([command])]
    lists = [entry.get("options", []) for entry in entries]
    choices = [choice for entry in entries for choice in entry.get("choices", [])]
    numbers = [
        entry[end] for entry in entries for end in ("min_value", "max_value") if end in entry
    ]
    words = [
        str(each.get(part, ""))
        for each in (*entries, *choices)
        for part in ("name", "description", "value")
    ]
    kept = {
        "25 options": all(len(options) <= 25 for options in lists),
        "unique names": all(len({o["name"] for o in each}) == len(each) for each in lists),
        "required options first": all(
            each == sorted(each, key=lambda option: not option.get("required")) for each in lists
        ),
        "25 choices": all(len(entry.get("choices", [])) <= 25 for entry in entries),
        "choices or suggestions": not any(
            entry.get("choices") and entry.get("autocomplete") for entry in entries
        ),
        "100 characters of a choice": all(
            1 <= len(choice["name"]) <= 100 and len(str(choice["value"])) <= 100
            for choice in choices
        ),
        "6,000 characters typed": all(1 <= entry.get("max_length", 1) <= 6000 for entry in entries),
        "numbers of 53 bits": all(abs(number) < 2**53 for number in numbers),
        "known types of channel": all(
            {*entry.get("channel_types", [])} <= CHANNEL_TYPES for entry in entries
        ),
        "some place to be used": [] not in (command["contexts"], command["integration_types"]),
        "8,000 characters in all": sum(map(len, words)) <= 8000,
    }
    return [f"/{command['name']}: {limit}" for limit, holds in kept.items() if not holds]


async def test_discord_would_accept_the_commands(club):
    tree = club.bot.tree
    commands = [command.to_dict(tree) for command in tree.get_commands()]

    assert len(commands) <= 100
    assert [limit for command in commands for limit in broken_by_command(command)] == []
