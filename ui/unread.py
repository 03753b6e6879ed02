"""Spares discord.py from building objects that nothing here reads: a fifth of a press's cost."""

from typing import Any

import discord


def skip_unread(client: discord.Client) -> None:
    """After this no edit is dispatched, and `interaction.message` has no controls or embeds."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_the_picture(data: dict[str, Any]) -> None:
        if message := data.get("message"):
            data = {**data, "message": {**message, "components": [], "embeds": []}}
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = without_the_picture
    parsers["MESSAGE_UPDATE"] = lambda data: None  # Discord echoes each of our own edits.
