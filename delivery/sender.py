"""Sends, edits and deletes by stored ids, so that any process can do it without a cache."""

from contextlib import suppress
from hashlib import sha256

import discord

from delivery import permissions, render
from delivery.errors import NeedsNewMessage, Unreachable, classify_errors
from delivery.tile_fallback import deliver
from storage import members
from storage.database import Database
from ui.kit.screen import Screen


class MessageSender:
    """Every method raises only `delivery.errors.DELIVERY_ERRORS` for what Discord does wrong."""

    def __init__(self, client: discord.Client, db: Database) -> None:
        self._client = client
        self._db = db

    async def send(self, channel_id: int, screen: Screen, purpose: str) -> int:
        """Post a message and give its id.

        Discord drops a second message with the same `purpose` for a few minutes, which covers a
        crash between sending one and noting its id. The first is then brought up to date.
        """
        nonce = sha256(f"{channel_id}/{purpose}".encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(channel_id)
        try:
            with classify_errors():
                message = await deliver(
                    screen, lambda each: channel.send(nonce=nonce, **render.to_send(each))
                )
                if not render.shows(message, screen):
                    await deliver(screen, lambda each: message.edit(**render.to_edit(each)))
        except NeedsNewMessage as fault:
            raise Unreachable(str(fault)) from fault
        return int(message.id)

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        message = self._message(channel_id, message_id)
        with classify_errors():
            await deliver(screen, lambda each: message.edit(**render.to_edit(each)))

    async def delete(self, channel_id: int, message_id: int) -> None:
        """A message that is already gone, or out of reach, counts as deleted."""
        with suppress(NeedsNewMessage, Unreachable), classify_errors():
            await self._message(channel_id, message_id).delete()

    async def dm_channel(self, user_id: int) -> int:
        # Stored because discord.py remembers only 128, and opening them fast is punished.
        channel_id = (await members.preferences(self._db, user_id)).dm_channel_id
        if channel_id is None:
            with classify_errors():
                channel_id = (await self._client.create_dm(discord.Object(user_id))).id
            await members.change(self._db, user_id, "dm_channel_id", channel_id)
        return channel_id

    def missing_permissions(self, channel_id: int) -> list[str]:
        """What a table lacks in a channel, as far as this process knows."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return []
        held = channel.permissions_for(channel.guild.me)
        return permissions.missing_for_tables(held, in_thread=isinstance(channel, discord.Thread))

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
