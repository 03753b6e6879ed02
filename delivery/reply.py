"""Answering an interaction. A slow answer is deferred by itself, so no handler has to."""

import asyncio
from contextlib import suppress

import discord
from discord import Interaction

from delivery import render
from delivery.errors import DELIVERY_ERRORS, classify_errors
from ui.kit.screen import Form, Screen

PATIENCE = 1.5
"""Discord gives up after 3 seconds, and the deferral itself has to get there."""


def defer_when_slow(interaction: Interaction) -> None:
    """Acknowledge this interaction if nothing else has within `PATIENCE`."""
    if "timer" not in interaction.extras:
        interaction.extras["timer"] = asyncio.get_running_loop().call_later(
            PATIENCE, _start_deferring, interaction
        )


async def stop_watching(interaction: Interaction) -> None:
    if timer := interaction.extras.pop("timer", None):
        timer.cancel()
    if deferring := interaction.extras.pop("deferring", None):
        await deferring


def abandon(interaction: Interaction) -> None:
    """Send no deferral after all: the bot is shutting down, and its connection is about to go."""
    for pending in ("timer", "deferring"):
        if handle := interaction.extras.pop(pending, None):
            handle.cancel()


async def send_private(interaction: Interaction, screen: Screen | str) -> None:
    """A new message that only this member sees."""
    message = render.to_send(Screen(screen) if isinstance(screen, str) else screen)
    await stop_watching(interaction)
    with classify_errors():
        if interaction.response.is_done():
            await interaction.followup.send(ephemeral=True, **message)
        else:
            await interaction.response.send_message(ephemeral=True, **message)


async def send_public(interaction: Interaction, screen: Screen | str) -> int:
    """A new message in the channel. Returns its id."""
    message = render.to_send(Screen(screen) if isinstance(screen, str) else screen)
    await stop_watching(interaction)
    with classify_errors():
        if not interaction.response.is_done():
            sent = await interaction.response.send_message(**message)
            return int(sent.message_id or (await interaction.original_response()).id)
        # A first follow-up would take the place of the private "thinking" note, and be private.
        thinking = (
            interaction.response.type is discord.InteractionResponseType.deferred_channel_message
        )
        if thinking:
            await interaction.edit_original_response(content="Here it is.")
        posted: discord.WebhookMessage = await interaction.followup.send(wait=True, **message)
    if thinking:
        with suppress(*DELIVERY_ERRORS), classify_errors():
            await interaction.delete_original_response()
    return posted.id


async def update(interaction: Interaction, screen: Screen | str) -> None:
    """Redraw the message that was pressed, or the reply that was already given."""
    message = render.to_edit(Screen(screen) if isinstance(screen, str) else screen)
    await stop_watching(interaction)
    with classify_errors():
        if interaction.response.is_done():
            await interaction.edit_original_response(**message)
        else:
            await interaction.response.edit_message(**message)


async def update_or_send_private(interaction: Interaction, screen: Screen | str) -> None:
    """Redraw the pressed message if it is this member's alone, else answer with a private one."""
    if interaction.message is not None and interaction.message.flags.ephemeral:
        await update(interaction, screen)
    else:
        await send_private(interaction, screen)


def pressed_in_public(interaction: Interaction) -> bool:
    return (
        interaction.type is discord.InteractionType.component
        and interaction.guild_id is not None
        and interaction.message is not None
        and not interaction.message.flags.ephemeral
    )


def can_edit(interaction: Interaction) -> bool:
    """Whether `update` would still reach the private message that `update_or_send_private` left."""
    pressed = interaction.message
    # After a deferred press on a public message, it would draw over that one.
    return not interaction.is_expired() and (
        pressed is None
        or pressed.flags.ephemeral
        or interaction.response.type is discord.InteractionResponseType.channel_message
    )


async def open_form(interaction: Interaction, form: Form) -> None:
    """Open a form. Discord allows that only as the first answer, so do nothing slow before it."""
    await stop_watching(interaction)
    if interaction.response.is_done():
        await send_private(interaction, "I was too slow to open the form. Try again.")
        return
    with classify_errors():
        await interaction.response.send_modal(render.to_modal(form))


def _start_deferring(interaction: Interaction) -> None:
    if not interaction.response.is_done():
        interaction.extras["deferring"] = asyncio.create_task(_defer(interaction))


async def _defer(interaction: Interaction) -> None:
    with suppress(*DELIVERY_ERRORS), classify_errors():
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
