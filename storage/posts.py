"""The messages that belong to one seat of a table, such as its hand or its ping."""

from typing import NamedTuple

from storage.database import Queries, Statement

HAND = "hand"
PING = "ping"

_BEING_EDITED = "being edited"
"""In place of a digest, since an edit that is under way, or was cut short, may yet land."""
_THIS_MESSAGE = "table_id = ? AND kind = ? AND seat = ?"


class SeatMessage(NamedTuple):
    channel_id: int
    message_id: int | None
    """None when it could not be sent, and is not to be tried again."""
    topic: str
    """What it is about, such as a round. A new topic takes a new message."""
    digest: str = ""
    """Of what it shows, so that an edit that would change nothing is not sent."""


async def load(db: Queries, table_id: int, kind: str) -> dict[int, SeatMessage]:
    rows = await db.all(
        "SELECT seat, channel_id, message_id, topic, digest FROM seat_messages"
        " WHERE table_id = ? AND kind = ?",
        *(table_id, kind),
    )
    return {seat: SeatMessage(*rest) for seat, *rest in rows}


async def save(
    db: Queries, table_id: int, guild_id: int, kind: str, seat: int, message: SeatMessage
) -> None:
    await db.run(
        "INSERT INTO seat_messages"
        " (table_id, guild_id, kind, seat, channel_id, message_id, topic, digest)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, kind, seat) DO UPDATE SET"
        " channel_id = excluded.channel_id, message_id = excluded.message_id,"
        " topic = excluded.topic, digest = excluded.digest",
        *(table_id, guild_id, kind, seat, *message),
    )


async def begin_edit(db: Queries, table_id: int, kind: str, seat: int) -> None:
    sql = f"UPDATE seat_messages SET digest = ? WHERE {_THIS_MESSAGE}"
    await db.run(sql, _BEING_EDITED, table_id, kind, seat)


async def end_edit(db: Queries, table_id: int, kind: str, seat: int, digest: str) -> None:
    """If the digest was forgotten meanwhile, it stays unknown."""
    await db.run(
        "UPDATE seat_messages SET digest = CASE digest WHEN ? THEN ? ELSE '' END"
        f" WHERE {_THIS_MESSAGE}",
        *(_BEING_EDITED, digest, table_id, kind, seat),
    )


def note_reply(table_id: int, kind: str, seat: int, read: SeatMessage, digest: str) -> Statement:
    """Conflicts if an edit overlapped the reply, as nobody knows which of them landed last."""
    return Statement(
        f"UPDATE seat_messages SET digest = ? WHERE {_THIS_MESSAGE}"
        " AND message_id = ? AND digest = ? AND digest <> ?",
        (digest, table_id, kind, seat, read.message_id, read.digest, _BEING_EDITED),
        must_change=True,
    )


def forget_digest(table_id: int, kind: str, seat: int) -> Statement:
    sql = f"UPDATE seat_messages SET digest = '' WHERE {_THIS_MESSAGE}"
    return Statement(sql, (table_id, kind, seat))


def forget_digests(table_id: int, kind: str) -> Statement:
    sql = "UPDATE seat_messages SET digest = '' WHERE table_id = ? AND kind = ?"
    return Statement(sql, (table_id, kind))


async def delete(db: Queries, table_id: int, kind: str, seat: int) -> None:
    await db.run(f"DELETE FROM seat_messages WHERE {_THIS_MESSAGE}", table_id, kind, seat)
