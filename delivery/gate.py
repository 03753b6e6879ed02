"""The one way in for calls to Discord that are not replies. It keeps under the rate limits.

A job that finds no room does not wait, holding what others need: it ends, and is run again.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from jobs.durations import MINUTE, Clock
from jobs.scheduler import Alarm, NotYet, current_job
from storage.database import Conflict
from storage.delivery.call_slots import LocalSlots, SharedSlots, Slot

Route: TypeAlias = Literal[
    "post", "edit", "old edit", "delete", "thread", "dm", "tile", "role", "event"
]


class Limit(NamedTuple):
    calls: int
    seconds: float
    kept: int = 0
    """Of those calls, how many are not for catching up."""


# Each is under Discord's own. A bucket's last call is left unused, as discord.py sleeps after it,
# and a window is longer, as calls do not arrive as evenly as they leave.
LIMITS: Mapping[str, Limit] = {
    "any": Limit(10, 0.26, kept=3),
    "post": Limit(4, 5.5, kept=2),
    "edit": Limit(4, 5.5, kept=2),
    "old edit": Limit(3, 6.5, kept=1),
    "delete": Limit(4, 1.5, kept=2),
    "thread": Limit(49, 305),
    "dm": Limit(10, 2, kept=5),
    "tile": Limit(4, 2),
    "role": Limit(4, 5.5),
    "event": Limit(4, 65),
}
_LONGEST_QUEUE = {False: 5, True: 10 * MINUTE}
"""How far past a limit's next free call retries are spread, by whether they are catching up."""


class Gate:
    def __init__(self, slots: LocalSlots | SharedSlots, now: Clock, alarm: Alarm) -> None:
        self._slots = slots
        self._now = now
        self._alarm = alarm
        self._turn = asyncio.Lock()
        self._queue_ends: dict[tuple[str, bool], float] = {}
        self._tidied = self._spare_at = 0.0

    def spare_at(self) -> float:
        """When there is next room for catching up, as far as this process has seen."""
        return min(self._spare_at, self._now() + LIMITS["any"].seconds)

    async def enter(self, *routes: Route, channel_id: int = 0, wait: bool = False) -> None:
        """Count one call, under the global limit and these routes'.

        For a route that is counted by server, `channel_id` is the server's id.
        With no room, a job gets `NotYet`, unless it asks to `wait`. Any other caller waits.
        """
        job = current_job.get()
        buckets = {f"{route}/{channel_id}": LIMITS[route] for route in routes}
        buckets["any"] = LIMITS["any"]
        while later := await self._take(buckets, catching_up=bool(job and job.behind)):
            if job and not wait:
                raise NotYet(later)
            await self._alarm.wait(later - self._now())

    async def is_full(self, route: Route, channel_id: int) -> bool:
        bucket = f"{route}/{channel_id}"
        times = _free_times(bucket, LIMITS[route], await self._slots.read([bucket]), self._now())
        return times[0][0] > self._now()

    async def _take(self, buckets: Mapping[str, Limit], catching_up: bool) -> float | None:
        """Gives when to try again, if there is no room."""
        async with self._turn:
            await self._tidy()
            while True:
                read, now, taken = await self._slots.read(buckets), self._now(), {}
                for bucket, limit in buckets.items():
                    times = _free_times(bucket, limit, read, now)
                    if bucket == "any":
                        self._spare_at = times[limit.kept + 1][0]
                    if (free := times[limit.kept if catching_up else 0][0]) > now:
                        return self._place_in_queue(bucket, limit, free, catching_up)
                    taken[times[0][1]] = now + limit.seconds
                with suppress(Conflict):
                    await self._slots.take(taken, read)
                    return None

    def _place_in_queue(self, bucket: str, limit: Limit, free: float, catching_up: bool) -> float:
        """Those turned away come back one by one, or they would all be turned away again."""
        after = self._queue_ends.get((bucket, catching_up), 0) + limit.seconds / limit.calls
        place = min(max(free, after), free + _LONGEST_QUEUE[catching_up])
        self._queue_ends[bucket, catching_up] = place
        return place

    async def _tidy(self) -> None:
        if abs((now := self._now()) - self._tidied) > MINUTE:
            self._tidied = now
            self._queue_ends = {key: end for key, end in self._queue_ends.items() if end > now}
            await self._slots.forget(now)


def _free_times(
    bucket: str, limit: Limit, read: Mapping[Slot, float], now: float
) -> list[tuple[float, Slot]]:
    """The soonest first. A time that is too far off is from before the clock was set back."""
    times = ((read.get((bucket, n), 0), (bucket, n)) for n in range(limit.calls))
    return sorted((free if free < now + limit.seconds + 5 else 0, slot) for free, slot in times)
