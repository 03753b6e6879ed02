"""When each shard was last known to be up, and when it was down."""

from typing import NamedTuple

from storage.database import Queries, Statement


class Heartbeat(NamedTuple):
    shard: int
    beat: float
    promised: float
    """When the next beat is to come at the latest."""


class Outage(NamedTuple):
    shard: int
    began: float
    ended: float


async def heartbeats(db: Queries) -> dict[int, Heartbeat]:
    rows = await db.all("SELECT shard, beat, promised FROM heartbeats")
    return {row[0]: Heartbeat(*row) for row in rows}


async def outages(db: Queries) -> list[Outage]:
    """The latest to end comes first."""
    rows = await db.all("SELECT shard, began, ended FROM outages ORDER BY ended DESC")
    return [Outage(*row) for row in rows]


def put_heartbeat(heartbeat: Heartbeat) -> Statement:
    return Statement(
        "INSERT INTO heartbeats (shard, beat, promised) VALUES (?, ?, ?)"
        " ON CONFLICT (shard) DO UPDATE SET beat = excluded.beat, promised = excluded.promised",
        heartbeat,
    )


def put_outage(outage: Outage) -> Statement:
    return Statement(
        "INSERT INTO outages (shard, began, ended) VALUES (?, ?, ?)"
        " ON CONFLICT (shard, began) DO UPDATE SET ended = excluded.ended",
        outage,
    )


def forget_outages(ended_before: float) -> Statement:
    return Statement("DELETE FROM outages WHERE ended < ?", (ended_before,))
