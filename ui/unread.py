"""Spares discord.py from building objects that nothing here reads: a quarter of a press's cost.

This uses its private names, which is why pyproject.toml holds it to one minor version.
"""

from typing import Any

import discord
from discord.webhook.async_ import async_context, interaction_message_response_params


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


async def edit_pressed(interaction: discord.Interaction, message: dict[str, Any]) -> None:
    """As `interaction.response.edit_message`, without building a Message from Discord's answer."""
    update = discord.InteractionResponseType.message_update
    await async_context.get().create_interaction_response(
        interaction.id,
        interaction.token,
        session=interaction._session,
        params=interaction_message_response_params(type=update.value, **message),
    )
    interaction.response._response_type = update
