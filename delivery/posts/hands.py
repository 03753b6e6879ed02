"""Gets each private hand to its owner: one DM a round, edited as the round goes on."""

import asyncio
from contextlib import suppress

from discord import Interaction

from delivery import reply
from delivery.errors import DELIVERY_ERRORS, NeedsNewMessage, Unreachable
from delivery.posts.locks import MessageLock, MessageLocks
from delivery.sender import MessageSender
from storage import jobs, members, posts
from storage import tables as rows
from storage.database import Conflict
from storage.jobs import Job
from storage.posts import HAND, SeatMessage
from tables import play
from tables.errors import NoSuchTable
from tables.model import Table
from tables.service import HANDS, REPLY_SECONDS
from tables.services import Services
from ui.games.presenter import HandPresenter
from ui.kit.screen import Screen
from ui.table.private import hand_screen, last_hand_screen, personal_screen
from ui.table.scene import presenter_of

HAND_REPLY = "hand-reply"
"""Does for a pressed DM what `BOARD_REPLY` does for a pressed board."""
_MOST_PANELS = 500


class HandPosts:
    def __init__(self, services: Services, sender: MessageSender) -> None:
        self._db = services.db
        self._now = services.now
        self._tables = services.tables
        self._scheduler = services.scheduler
        self._sender = sender
        self._locks = MessageLocks()
        # A private reply can be edited only through its interaction, whose token is not for
        # storing. Where that is lost, the panel's Refresh button does the same.
        self._panels: dict[tuple[int, int], tuple[Interaction, str]] = {}
        self._shared = services.uptime.shared
        self._scheduler.handle(HANDS, self._deliver)
        self._scheduler.handle(HAND_REPLY, self._doubt_reply)

    def lock(self, table: Table, user_id: int) -> MessageLock:
        """Hold this to get a word in before the member's hand is next drawn."""
        return self._locks[table.id, user_id]

    async def show(self, interaction: Interaction, table: Table, picked: str = "") -> None:
        """Answer with what this member alone may see of a table."""
        user_id, message = interaction.user.id, interaction.message
        seat = table.seat_of(user_id)
        async with self.lock(table, user_id):
            in_words = (await members.preferences(self._db, user_id)).text_view
            if seat and message and interaction.guild_id is None:
                sent = (await posts.load(self._db, table.id, HAND)).get(seat)
                if sent and sent.message_id == message.id:
                    await self._redraw_dm(interaction, table, seat, sent, in_words, picked)
                    return
            screen = personal_screen(table, user_id, in_words=in_words, picked=picked)
            await reply.update_or_send_private(interaction, screen)
            if seat and table.terms.rules.deals_hands:
                plain = personal_screen(table, user_id, in_words=in_words) if picked else screen
                self._keep_panel(table, interaction, plain.digest)

    async def _redraw_dm(
        self,
        interaction: Interaction,
        table: Table,
        seat: int,
        sent: SeatMessage,
        in_words: bool,
        picked: str,
    ) -> None:
        newest = await self._tables.load(table.id)  # It may have moved on while this one queued.
        if newest.seat(seat).prompt != table.seat(seat).prompt:
            picked = ""
        plain = _dm(newest, seat, sent, in_words)
        screen = _dm(newest, seat, sent, in_words, picked) if picked else plain
        doubt = Job(HAND_REPLY, table.id, table.guild_id, self._now() + REPLY_SECONDS)
        if self._shared:
            await self._scheduler.put(self._db, doubt)
        try:
            await reply.update(interaction, screen)
        except DELIVERY_ERRORS:
            await self._doubt_reply(doubt)
            raise
        call_off_doubt = jobs.cancel_unstarted(HAND_REPLY, table.id, doubt.stamp)
        try:
            await self._db.write(
                posts.note_reply(table.id, HAND, seat, sent, plain.digest),
                # Another process may have found a newer hand current, which this has just covered.
                rows.job_if_past(HANDS, table.id, newest.version, self._now()),
                call_off_doubt,
            )
        except Conflict:
            # This hand alone, as redrawing the others would undo the cards that they have picked.
            await self._scheduler.put(
                self._db,
                Job(HANDS, table.id, table.guild_id, self._now()),
                along_with=[posts.forget_digest(table.id, HAND, seat), call_off_doubt],
            )

    async def _doubt_reply(self, job: Job) -> None:
        """Nobody knows what the DM shows now, so no hand at this table is taken for current."""
        await self._scheduler.put(
            self._db,
            Job(HANDS, job.subject, job.guild_id, self._now()),
            along_with=[posts.forget_digests(job.subject, HAND)],
        )

    def _keep_panel(self, table: Table, interaction: Interaction, digest: str) -> None:
        key = (table.id, interaction.user.id)
        self._panels.pop(key, None)
        if table.is_open and reply.can_edit(interaction):
            self._panels[key] = (interaction, digest)
        if len(self._panels) > _MOST_PANELS:
            del self._panels[next(iter(self._panels))]

    async def _deliver(self, job: Job) -> None:
        with suppress(NoSuchTable):
            table = await self._tables.load(job.subject)
            deliveries = [self._deliver_to(table, user) for user in table.members if user > 0]
            # One member's fault must not cut short the others' deliveries.
            for outcome in await asyncio.gather(*deliveries, return_exceptions=True):
                if outcome is not None:
                    raise outcome

    async def _deliver_to(self, table: Table, user_id: int) -> None:
        async with self.lock(table, user_id):
            table = await self._tables.load(table.id)
            seat = table.seat_of(user_id)
            if seat is None or not table.events:
                return
            wishes = await members.preferences(self._db, user_id)
            await self._refresh_panel(table, user_id, wishes.text_view)
            sent = (await posts.load(self._db, table.id, HAND)).get(seat)
            if not wishes.dms or (sent and sent.message_id is None):
                return
            try:
                await self._update_dm(table, seat, user_id, sent, wishes.text_view)
            except Unreachable:
                await self._save(table, seat, SeatMessage(0, None, ""))
                await self._tables.change(table.id, _point_to_my_hand, seat)

    async def _refresh_panel(self, table: Table, user_id: int, in_words: bool) -> None:
        if panel := self._panels.pop((table.id, user_id), None):
            interaction, digest = panel
            screen = personal_screen(table, user_id, in_words=in_words)
            with suppress(*DELIVERY_ERRORS):
                if screen.digest != digest and reply.can_edit(interaction):
                    await reply.update(interaction, screen)
                self._keep_panel(table, interaction, screen.digest)

    async def _update_dm(
        self, table: Table, seat: int, user_id: int, sent: SeatMessage | None, in_words: bool
    ) -> None:
        topic = _topic(table, seat)
        if sent and sent.message_id:
            screen = _dm(table, seat, sent, in_words)
            with suppress(NeedsNewMessage):
                if screen.digest != sent.digest:
                    await posts.begin_edit(self._db, table.id, HAND, seat)
                    await self._sender.edit(sent.channel_id, sent.message_id, screen)
                    await posts.end_edit(self._db, table.id, HAND, seat, screen.digest)
                if sent.topic == topic:
                    return
        if seat in table.begun.left or (sent is None and not table.is_open):
            return
        screen = hand_screen(table, seat, in_words=in_words)
        channel_id = await self._sender.dm_channel(user_id)
        purpose = f"hand/{table.id}/{sent and sent.message_id}"
        message_id = await self._sender.send(channel_id, screen, purpose)
        await self._save(table, seat, SeatMessage(channel_id, message_id, topic, screen.digest))

    async def _save(self, table: Table, seat: int, message: SeatMessage) -> None:
        await posts.save(self._db, table.id, table.guild_id, HAND, seat, message)


def _topic(table: Table, seat: int) -> str:
    presenter = presenter_of(table)
    assert isinstance(presenter, HandPresenter)
    return presenter.hand_topic(table.begun.view(seat))


def _dm(table: Table, seat: int, sent: SeatMessage, in_words: bool, picked: str = "") -> Screen:
    """What a DM that was already sent should show now."""
    if sent.topic == _topic(table, seat) or seat in table.begun.left:
        return hand_screen(table, seat, in_words=in_words, picked=picked)
    return last_hand_screen(table, seat)


def _point_to_my_hand(table: Table, now: float, seat: int) -> None:
    if table.is_open:
        play.remark(table, f"I can't DM {{{seat}}}. Press My hand to see your cards here.")
