"""Sends, edits and deletes by stored ids, so that any process can do it without a cache."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

import discord

from delivery import permissions, render
from delivery.errors import NeedsNewMessage, Unreachable, classify_errors
from delivery.gate import Gate, Route
from delivery.tile_fallback import deliver
from jobs.durations import HOUR, MINUTE
from jobs.scheduler import TryLater
from storage import members
from storage.database import Database
from ui.kit.screen import Screen

T = TypeVar("T")

_OLD = HOUR - MINUTE
"""Discord takes fewer edits of messages that are over an hour old."""
_NOT_IN_SERVER = {10004, 50001}


class MessageSender:
    """Every method raises only `delivery.errors.DELIVERY_ERRORS` for what Discord does wrong.

    In a job, each may also raise the gate's `NotYet`.
    """

    def __init__(self, client: discord.Client, db: Database, gate: Gate) -> None:
        self._gate = gate
        self._client = client
        self._db = db

    async def send(
        self, channel_id: int, screen: Screen, purpose: str, *, wait: bool = False
    ) -> int:
        """Post a message and give its id.

        Discord drops a second message with the same `purpose` for a few minutes, which covers a
        crash between sending one and noting its id. The first is then brought up to date.
        """
        nonce = sha256(f"{channel_id}/{purpose}".encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(channel_id)
        try:
            with classify_errors():
                message = await self._deliver(
                    ["post"],
                    channel_id,
                    screen,
                    lambda each: channel.send(nonce=nonce, **render.to_send(each)),
                    wait,
                )
                if not render.shows(message, screen):
                    await self._edit(channel_id, message.id, screen, wait=True)
        except NeedsNewMessage as fault:
            raise Unreachable(str(fault)) from fault
        return int(message.id)

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        await self._edit(channel_id, message_id, screen, wait=False)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """A message that is already gone, or out of reach, counts as deleted."""
        await self._gate.enter("delete", channel_id=channel_id)
        with suppress(NeedsNewMessage, Unreachable), classify_errors():
            await self._message(channel_id, message_id).delete()

    async def dm_channel(self, user_id: int, *, wait: bool = False) -> int:
        # Stored because discord.py remembers only 128, and opening them fast is punished.
        channel_id = (await members.preferences(self._db, user_id)).dm_channel_id
        if channel_id is None:
            await self._gate.enter("dm", wait=wait)
            with classify_errors():
                channel_id = (await self._client.create_dm(discord.Object(user_id))).id
            await members.change(self._db, user_id, "dm_channel_id", channel_id)
        return channel_id

    async def is_in_server(self, guild_id: int) -> bool:
        """Asks Discord. Anything but a plain yes or no raises `TryLater`."""
        await self._gate.enter()
        try:
            with classify_errors():
                await self._client.fetch_guild(guild_id, with_counts=False)
        except Unreachable as fault:
            if getattr(fault.__cause__, "code", None) in _NOT_IN_SERVER:
                return False
            raise TryLater(str(fault)) from fault
        return True

    def missing_permissions(self, channel_id: int) -> list[str]:
        """What a table lacks in a channel, as far as this process knows."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return []
        held = channel.permissions_for(channel.guild.me)
        return permissions.missing_for_tables(held, in_thread=isinstance(channel, discord.Thread))

    async def _edit(self, channel_id: int, message_id: int, screen: Screen, wait: bool) -> None:
        message = self._message(channel_id, message_id)
        old = (discord.utils.utcnow() - message.created_at).total_seconds() > _OLD
        with classify_errors():
            await self._deliver(
                ["old edit", "edit"] if old else ["edit"],
                channel_id,
                screen,
                lambda each: message.edit(**render.to_edit(each)),
                wait,
            )

    async def _deliver(
        self,
        routes: list[Route],
        channel_id: int,
        screen: Screen,
        call: Callable[[Screen], Awaitable[T]],
        wait: bool,
    ) -> T:
        async def through_gate(each: Screen) -> T:
            nonlocal wait
            await self._gate.enter(*routes, channel_id=channel_id, wait=wait)
            wait = True  # Or a refused tile could start its tries afresh for ever.
            return await call(each)

        return await deliver(screen, through_gate)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
