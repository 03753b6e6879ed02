"""Spares discord.py from building objects that nothing here reads.

This uses its private names, which is why pyproject.toml holds it to one minor version.
"""

from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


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
    """As `interaction.response.edit_message`, without asking Discord to send the message back."""
    update = discord.InteractionResponseType.message_update
    body = interaction_message_response_params(type=update.value, **message)
    await async_context.get().request(
        Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token),
        interaction._session,
        payload=body.payload,
        multipart=body.multipart,
        files=body.files,
    )
    interaction.response._response_type = update
