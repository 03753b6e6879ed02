"""Ids for new rows."""

from storage.database import Queries


async def next_id(db: Queries, name: str) -> int:
    rows = await db.run(
        "INSERT INTO counters (name, value) VALUES (?, 1)"
        " ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value",
        name,
    )
    return int(rows[0][0])
