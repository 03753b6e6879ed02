"""Every command and press passes through here, so that each is answered whatever goes wrong."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from discord import Interaction

from delivery import reply
from delivery.caller import server_of
from delivery.errors import DELIVERY_ERRORS
from delivery.party.screens import GuestScreens
from delivery.press_queue import PressQueue, TooManyPresses
from delivery.readers import Readers
from delivery.tables.token_boards import TokenBoards
from delivery.viewers import Viewers
from games.errors import Refusal
from jobs.making_way import on_making_way
from jobs.scheduler import TryLater
from jobs.uptime import Uptime
from language import language_of, reading_in
from storage.database import StorageError, StorageUnavailable, Unreadable
from tables.errors import TooLate
from ui import errors
from ui.kit.screen import Screen
from ui.kit.text import escape
from ui.tables.private import personal_screen

log = logging.getLogger(__name__)

_SAYING_BUSY_AT_ONCE = 32
"""Past this, saying so would take the moves' time. Discord then shows that the press failed."""


class InteractionRunner:
    def __init__(
        self,
        readers: Readers,
        viewers: Viewers,
        screens: GuestScreens,
        token_boards: TokenBoards,
        uptime: Uptime,
    ) -> None:
        self.queue = PressQueue()
        self._uptime = uptime
        self._saying_busy = 0
        self._readers = readers
        self._viewers = viewers
        self._screens = screens
        self._token_boards = token_boards
        self._tasks: set[asyncio.Task[object]] = set()
        self._closing = False
        self.on_answered: list[Callable[[float], None]] = []
        """Each is told how many seconds an interaction took."""

    async def run(self, interaction: Interaction, work: Callable[[], Awaitable[None]]) -> None:
        began = time.perf_counter()
        if not self.admit():
            reply.abandon(interaction)
            return
        reply.defer_when_slow(interaction)
        if (leave := await self._wait_for_a_turn(interaction)) is None:
            return
        on_making_way.set(leave)
        try:
            await self._answer(interaction, work)
            await self._token_boards.catch_up(interaction)
        except Exception as error:
            await self.report_error(interaction, error)
        finally:
            leave()
            if self._closing:
                reply.abandon(interaction)
        for callback in self.on_answered:
            callback(time.perf_counter() - began)
        await self._readers.remember(interaction)

    async def _answer(self, interaction: Interaction, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await self._readers.begin(interaction)
            await self._token_boards.arrive(interaction)
            await work()
        except Exception as error:
            await self.report_error(interaction, error)

    async def _wait_for_a_turn(self, interaction: Interaction) -> Callable[[], None] | None:
        with suppress(TooManyPresses):
            if leave := await self.queue.enter(interaction.guild_id or 0, interaction.user.id):
                return leave
            self._uptime.turned_away(server_of(interaction))
        if self._saying_busy >= _SAYING_BUSY_AT_ONCE:
            reply.abandon(interaction)
            return None
        self._saying_busy += 1
        try:
            with suppress(*DELIVERY_ERRORS), reading_in(language_of(interaction.locale.value)):
                await reply.send_private(interaction, errors.too_busy())
        finally:
            self._saying_busy -= 1
        return None

    def admit(self) -> bool:
        """Have `drain` wait for the calling task. False once it is too late to begin anything."""
        if self._closing:
            return False
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return True

    async def drain(self, grace: float) -> None:
        """Let the answers under way go out before the bot shuts down."""
        self._closing = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()

    async def report_error(self, interaction: Interaction, error: Exception) -> None:
        screen = self.explain(error)
        if isinstance(error, TryLater) and (guild_id := server_of(interaction)):
            self._uptime.turned_away(guild_id)  # Half a move is lost with the reply that shows it.
        with suppress(*DELIVERY_ERRORS):
            if isinstance(error, TooLate):
                await self._show_position(interaction, error)
            else:
                await reply.send_private(interaction, screen)

    def explain(self, error: Exception) -> Screen:
        """What to tell the member. A fault of ours is logged under a reference they can quote."""
        if isinstance(error, Refusal):
            return errors.refusal_screen(error)
        if isinstance(error, Unreadable):
            log.error("The database is damaged: %s", error)
            return errors.database_damaged()
        if isinstance(error, StorageError):
            if isinstance(error, StorageUnavailable):
                self._uptime.database_failed()
            log.warning("The database is unavailable: %s", error)
            return errors.database_unavailable()
        if isinstance(error, DELIVERY_ERRORS):
            log.warning("Discord did not take a reply: %r", error)
            return errors.reply_refused()
        reference = secrets.token_hex(3)
        log.error("Unexpected error, reference %s.", reference, exc_info=error)
        return errors.bug_screen(reference)

    async def _show_position(self, interaction: Interaction, late: TooLate) -> None:
        if self._screens.serves(interaction, late.table):
            with suppress(Refusal, StorageError):
                await self._screens.show_table(interaction, late.table, escape(str(late.words)))
                return
        await reply.update_or_send_private(interaction, await self._position(interaction, late))

    async def _position(self, interaction: Interaction, late: TooLate) -> Screen:
        user_id, viewer = interaction.user.id, self._viewers.public(late.table)
        with suppress(StorageError):
            viewer = await self._viewers.at(late.table, user_id)
        return personal_screen(late.table, viewer, user_id).with_lead_line(escape(str(late.words)))
