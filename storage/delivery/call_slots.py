"""When each call that a rate limit allows may next be made."""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from storage import bulk
from storage.database import Queries, Statement

Slot: TypeAlias = tuple[str, int]
"""A limit's bucket, and one of its calls."""


class LocalSlots:
    """For a process that is alone, and so need not spend a commit on a call."""

    def __init__(self) -> None:
        self._free: dict[str, dict[Slot, float]] = {}

    async def read(self, buckets: Collection[str]) -> dict[Slot, float]:
        return {slot: free for each in buckets for slot, free in self._free.get(each, {}).items()}

    async def take(self, slots: Mapping[Slot, float], read: Mapping[Slot, float]) -> None:
        for slot, free in slots.items():
            self._free.setdefault(slot[0], {})[slot] = free

    async def forget(self, before: float) -> None:
        self._free = {k: each for k, each in self._free.items() if max(each.values()) >= before}


class SharedSlots:
    def __init__(self, db: Queries) -> None:
        self._db = db

    async def read(self, buckets: Collection[str]) -> dict[Slot, float]:
        sql = (
            f"SELECT bucket, slot, free FROM call_slots WHERE bucket IN ({bulk.marks([*buckets])})"
        )
        return {(bucket, slot): free for bucket, slot, free in await self._db.all(sql, *buckets)}

    async def take(self, slots: Mapping[Slot, float], read: Mapping[Slot, float]) -> None:
        """Raises `Conflict`, and takes none, if another process has taken one since `read`."""
        sql = (
            "INSERT INTO call_slots (bucket, slot, free) VALUES (?, ?, ?)"
            " ON CONFLICT (bucket, slot)"
            " DO UPDATE SET free = excluded.free WHERE call_slots.free = ?"
        )
        await self._db.write(
            *(
                Statement(sql, (*slot, free, read.get(slot, 0.0)), must_change=True)
                for slot, free in sorted(slots.items())
            )
        )

    async def forget(self, before: float) -> None:
        await self._db.run("DELETE FROM call_slots WHERE free < ?", before)
