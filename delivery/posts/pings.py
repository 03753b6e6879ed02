"""An edit notifies nobody, so a waiting player gets a message, which goes once they have moved."""

from contextlib import suppress

from delivery.errors import Unreachable
from delivery.sender import MessageSender
from storage import members, posts
from storage.jobs import Job
from storage.posts import PING, SeatMessage
from tables.errors import NoSuchTable
from tables.model import Prompt, Seat, Table
from tables.service import PINGS
from tables.services import Services
from ui.kit.screen import Screen
from ui.kit.text import timestamp
from ui.table.scene import table_url

_WAIT_FOR_BOARD = 10


class PingPosts:
    def __init__(self, services: Services, sender: MessageSender) -> None:
        self._db = services.db
        self._now = services.now
        self._tables = services.tables
        self._sender = sender
        services.scheduler.handle(PINGS, self._bring_up_to_date)

    async def _bring_up_to_date(self, job: Job) -> float | None:
        try:
            table = await self._tables.load(job.subject)
        except NoSuchTable:
            return None
        if table.message_id is None and self._now() < table.opened + _WAIT_FOR_BOARD:
            return self._now() + 1  # So that the ping comes after the board, and links to it.
        standing = await posts.load(self._db, table.id, PING)
        for number, seat in table.numbered:
            prompt, old = seat.prompt, standing.get(number)
            topic = f"{prompt.number}/{prompt.ping}" if prompt and prompt.ping else None
            if old and old.topic != topic:
                if old.message_id:
                    await self._sender.delete(old.channel_id, old.message_id)
                await posts.delete(self._db, table.id, PING, number)
            if prompt and topic and not (old and old.topic == topic):
                message_id = await self._send(table, seat, prompt, topic)
                ping = SeatMessage(table.channel_id, message_id, topic)
                await posts.save(self._db, table.id, table.guild_id, PING, number, ping)
        return None

    async def _send(self, table: Table, seat: Seat, prompt: Prompt, topic: str) -> int | None:
        if seat.user_id and (await members.preferences(self._db, seat.user_id)).pings:
            ping = Screen(
                f"<@{seat.user_id}>, {_words(table, seat, prompt)}", notify=[seat.user_id]
            )
            with suppress(Unreachable):
                return await self._sender.send(table.channel_id, ping, f"ping/{table.id}/{topic}")
        return None


def _words(table: Table, seat: Seat, prompt: Prompt) -> str:
    game = f"[{table.terms.rules.title}]({table_url(table)})"
    when = timestamp(prompt.deadline or 0)
    if table.waiting:
        return f"press **Ready** in {game}. Time runs out {when}."
    if prompt.ping == "call":
        return f"it's your turn in {game}."
    return f"your time in {game} runs out {when}. " + (
        "Move now or you forfeit." if seat.misses else "Then I move for you."
    )
