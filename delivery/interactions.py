"""Every command and press passes through here, so that each is answered whatever goes wrong."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import Interaction

from delivery import permissions, reply
from delivery.caller import require_guild
from delivery.errors import DELIVERY_ERRORS
from games.errors import Refusal
from storage import members, servers
from storage.database import StorageError
from tables import limits
from tables.errors import NoSuchTable, TooLate
from tables.model import Table
from tables.services import Services
from ui.kit.screen import Screen
from ui.kit.text import clip, escape, listed
from ui.table.private import personal_screen

log = logging.getLogger(__name__)


class InteractionRunner:
    def __init__(self, services: Services) -> None:
        self._db = services.db
        self._now = services.now
        self._tables = services.tables
        self._tasks: set[asyncio.Task[object]] = set()
        self._closing = False
        self._minute = 0
        self._commands: Counter[int] = Counter()
        self.on_answered: list[Callable[[float], None]] = []
        """Each is told how many seconds an interaction took."""

    async def run(self, interaction: Interaction, work: Callable[[], Awaitable[None]]) -> None:
        began = time.perf_counter()
        if not self.admit():
            reply.abandon(interaction)
            return
        reply.defer_when_slow(interaction)
        try:
            await work()
        except Exception as error:
            await self.report_error(interaction, error)
        finally:
            if self._closing:
                reply.abandon(interaction)
        for callback in self.on_answered:
            callback(time.perf_counter() - began)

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
        with suppress(*DELIVERY_ERRORS):
            if isinstance(error, TooLate):
                await reply.update_or_send_private(
                    interaction, await self._position(interaction, error)
                )
            else:
                await reply.send_private(interaction, screen)

    def explain(self, error: Exception) -> Screen:
        """What to tell the member. A fault of ours is logged under a reference they can quote."""
        if isinstance(error, Refusal):
            return Screen(clip(escape(str(error)), 2000))
        if isinstance(error, StorageError):
            log.warning("The database is unavailable: %s", error)
            return Screen(
                "I couldn't save that: my database is busy, full or out of reach."
                " No game is harmed. Try again in a moment."
            )
        if isinstance(error, DELIVERY_ERRORS):
            log.warning("Discord did not take a reply: %r", error)
            return Screen(
                "Discord wouldn't take my answer, but any move you made is saved."
                " `/tables` shows where your games stand."
            )
        reference = secrets.token_hex(3)
        log.error("Unexpected error, reference %s.", reference, exc_info=error)
        return Screen(
            "That failed on my side. Try again, and if it keeps happening, give the bot's"
            f" operator the reference `{reference}`."
        )

    def count_command(self, user_id: int) -> None:
        minute = int(self._now() // 60)
        if minute != self._minute:
            self._minute, self._commands = minute, Counter()
        self._commands[user_id] += 1
        if self._commands[user_id] > limits.COMMANDS_PER_MINUTE:
            raise Refusal(
                f"That's more than {limits.COMMANDS_PER_MINUTE} commands in a minute."
                " Wait a minute, then try again."
            )

    def discount_move(self, user_id: int) -> None:
        """A move that was played is not held against the limit: nobody should lose on time."""
        self._commands[user_id] -= 1

    async def check_channel(self, interaction: Interaction) -> None:
        """Refuse unless a game may be opened here."""
        allowed = await servers.game_channels(self._db, require_guild(interaction))
        channel = interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        if allowed and interaction.channel_id not in allowed and parent_id not in allowed:
            known = map(interaction.client.get_channel, allowed)
            places = [f"#{each}" for each in known if each is not None]
            # With all of them deleted, the list would leave nowhere to play.
            if places:
                raise Refusal(f"Games here are played in {listed(places, 'or')}. Try again there.")
        held = interaction.app_permissions
        if missing := permissions.missing_for_tables(held, in_thread=parent_id is not None):
            raise Refusal(
                f"I need {listed(missing)} in this channel to run a game."
                " Ask a server manager for that, or try another channel."
            )

    async def theme(self, interaction: Interaction) -> str:
        return (await servers.load(self._db, interaction.guild_id or 0)).theme

    async def table(self, interaction: Interaction, table_id: int) -> Table:
        table = await self._tables.load(table_id)
        require_in_reach(table, interaction)
        return table

    async def _position(self, interaction: Interaction, late: TooLate) -> Screen:
        user_id, in_words = interaction.user.id, False
        with suppress(StorageError):
            in_words = (await members.preferences(self._db, user_id)).text_view
        screen = personal_screen(late.table, user_id, in_words=in_words)
        return screen.with_lead_line(escape(str(late)))


def require_in_reach(table: Table, interaction: Interaction) -> None:
    """A table is seen from its own server, and from the DMs of those who sit at it."""
    if interaction.guild_id is None:
        if interaction.user.id not in table.members:
            raise NoSuchTable
    elif interaction.guild_id != table.guild_id:
        raise NoSuchTable
