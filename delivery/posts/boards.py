"""Keeps each table's public message current.

Every commit adds a board job. A press draws the board through its own reply and then calls that
job off, so the job runs only for clocks, computers, faults and crashes.
"""

import logging
from contextlib import suppress
from dataclasses import replace

from discord import Interaction

from delivery import reply
from delivery.errors import DELIVERY_ERRORS, ChannelGone, NeedsNewMessage, Unreachable
from delivery.posts.channel_activity import ChannelActivity
from delivery.posts.locks import MessageLocks
from delivery.sender import MessageSender
from storage import jobs, members
from storage import tables as rows
from storage.jobs import Job
from tables import clocks, play
from tables.errors import NoSuchTable
from tables.model import Table
from tables.service import BOARD, BOARD_REPLY, REPLY_SECONDS
from tables.services import Services
from ui.kit.screen import Screen
from ui.kit.text import listed
from ui.table.board import table_screen

log = logging.getLogger(__name__)

CHANNEL_GONE = "Its channel was deleted, so this table closed without a result."


class BoardPosts:
    def __init__(self, services: Services, sender: MessageSender) -> None:
        self._db = services.db
        self._now = services.now
        self._tables = services.tables
        self._scheduler = services.scheduler
        self._sender = sender
        self._locks = MessageLocks()
        self._shown: dict[int, int] = {}
        self.activity = ChannelActivity()
        self._called_off = (BOARD, BOARD_REPLY) if services.uptime.shared else (BOARD,)
        self._scheduler.handle(BOARD, self._draw)
        self._scheduler.handle(BOARD_REPLY, self._doubt_reply)
        self._scheduler.before_jobs.append(self.note_shown)

    async def show_new(self, interaction: Interaction, table: Table) -> None:
        """Post a table that this interaction has just opened."""
        async with self._locks[table.id]:
            screen = table_screen(table)
            pinged = [u for u in screen.notify if (await members.preferences(self._db, u)).pings]
            message_id = await reply.send_public(interaction, replace(screen, notify=pinged))
            await rows.set_message(self._db, table.id, table.channel_id, message_id)
        self._shown[table.id] = table.version

    async def show_pressed(self, interaction: Interaction, table: Table, picked: str = "") -> None:
        """Answer a press on the public message by redrawing it."""
        assert interaction.message is not None
        pressed_id = interaction.message.id
        lock = self._locks[table.id]
        async with lock:
            if lock.version > table.version or pressed_id != table.message_id:
                newest = await self._tables.load(table.id)
                table, picked = newest, picked if newest.version == table.version else ""
            try:
                await reply.update(interaction, table_screen(table, picked))
            except DELIVERY_ERRORS:
                await self.redraw(table)
                raise
            lock.version = table.version
            if pressed_id != table.message_id:  # A crash left two, and this one is in use.
                await self._move(table, interaction.message.channel.id, pressed_id)
        if not picked and self._is_buried(table):
            await self.redraw(table)
            return
        job_waits = table.id in self._shown
        self._shown[table.id] = table.version
        if picked and job_waits:
            await self.note_shown()  # After a crash, that job would wipe out the pick.

    async def redraw(self, table: Table) -> None:
        # A stamp of its own, so that no reply calls this job off.
        await self._scheduler.put(self._db, Job(BOARD, table.id, table.guild_id, self._now()))

    async def repost(self, table: Table) -> None:
        """Post the board afresh, below whatever has been said since."""
        async with self._locks[table.id]:
            table = await self._tables.load(table.id)
            await self._post(table, table.channel_id)
        self._shown[table.id] = table.version

    async def note_shown(self) -> None:
        """Call off the jobs of boards that replies have drawn, all in one commit."""
        shown, self._shown = self._shown, {}
        statements = [
            statement
            for table_id, version in sorted(shown.items())
            for statement in (
                *(jobs.cancel_unstarted(kind, table_id, version) for kind in self._called_off),
                rows.job_if_past(BOARD, table_id, version, self._now()),
            )
        ]
        if statements:
            await self._db.write(*statements)

    async def _doubt_reply(self, job: Job) -> None:
        await self._scheduler.put(self._db, Job(BOARD, job.subject, job.guild_id, self._now()))

    async def _draw(self, job: Job) -> float | None:
        lock = self._locks[job.subject]
        with suppress(NoSuchTable):
            async with lock:
                table = await self._tables.load(job.subject)
                reply_due = table.opened + REPLY_SECONDS
                if table.message_id is None and table.opener and self._now() < reply_due:
                    return reply_due  # Another process may still be posting it.
                try:
                    await self._show(table)
                except Unreachable as fault:
                    await self._lose_sight(table, fault)
                    return None
                lock.version = table.version
            if table.pause and not table.halted:
                await self._tables.change(table.id, clocks.mark_seen)
        return None

    async def _show(self, table: Table) -> None:
        try:
            if not await self._edit(table) and table.status != "closed":
                await self._post(table, table.channel_id)
        except Unreachable:
            home = table.terms.home_channel_id
            if home is None or home == table.channel_id or not table.is_open:
                raise
            await self._post(table, home)

    async def _edit(self, table: Table) -> bool:
        if table.message_id is not None and not self._is_buried(table):
            with suppress(NeedsNewMessage):
                await self._sender.edit(table.channel_id, table.message_id, table_screen(table))
                return True
        return False

    async def _post(self, table: Table, channel_id: int) -> None:
        screen = replace(table_screen(table), notify=())
        purpose = f"board/{table.id}/{table.message_id}"
        await self._move(table, channel_id, await self._sender.send(channel_id, screen, purpose))

    async def _move(self, table: Table, channel_id: int, message_id: int) -> None:
        await rows.set_message(self._db, table.id, channel_id, message_id)
        if table.message_id and table.message_id != message_id:
            with suppress(*DELIVERY_ERRORS):
                await self._sender.delete(table.channel_id, table.message_id)

    def _is_buried(self, table: Table) -> bool:
        return table.status == "playing" and self.activity.has_buried(
            table.channel_id, table.message_id or 0
        )

    async def _lose_sight(self, table: Table, fault: Unreachable) -> None:
        if not table.is_open:
            return
        log.info("Table %s can't be shown: %s", table.id, fault)
        if isinstance(fault, ChannelGone):
            await self._tables.change(table.id, play.close_if_open, CHANNEL_GONE)
        elif not table.pause:
            await self._tables.change(table.id, clocks.mark_unseen)
            await self._tell_players(table)

    async def _tell_players(self, table: Table) -> None:
        missing = self._sender.missing_permissions(table.channel_id)
        notice = Screen(
            f"I can't update your game of {table.terms.rules.title} in <#{table.channel_id}>, so"
            " its clock is stopped for a day. Ask a server manager to "
            + (f"give me **{listed(missing)}** there" if missing else "let me post there")
            + ", then use `/tables` to carry on."
        )
        for seat in table.people:
            user_id = table.seat(seat).user_id
            if user_id and (await members.preferences(self._db, user_id)).dms:
                with suppress(*DELIVERY_ERRORS):
                    channel_id = await self._sender.dm_channel(user_id)
                    await self._sender.send(channel_id, notice, f"unseen/{table.id}")
