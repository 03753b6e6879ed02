"""Discord tells of an event once, so what it calls for is tried until the database takes it."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeAlias

from jobs.durations import Clock
from jobs.scheduler import AFTER_A_FAULT, Scheduler
from storage.database import StorageError

log = logging.getLogger(__name__)

Write: TypeAlias = Callable[[], Awaitable[None]]


class EventWrites:
    """These are not jobs, as a job is itself a write. After a crash, start-up looks afresh."""

    def __init__(self, now: Clock, scheduler: Scheduler) -> None:
        self._now = now
        self._scheduler = scheduler
        self._latest: dict[Hashable, Write] = {}
        self._failed: set[Hashable] = set()

    async def make(self, about: Hashable, write: Write) -> None:
        """`write` must be safe to run twice. It replaces an earlier one about the same thing."""
        self._latest[about] = write
        self._failed.discard(about)
        try:
            await write()
        except StorageError as error:
            log.warning("An event could not be saved yet: %s", error)
            if self._latest.get(about) is write:
                self._failed.add(about)
                self._scheduler.wake(self._now() + AFTER_A_FAULT)
        finally:
            if about not in self._failed and self._latest.get(about) is write:
                del self._latest[about]

    async def retry(self) -> None:
        for about in list(self._failed):
            if about in self._failed:
                await self.make(about, self._latest[about])
                if about in self._failed:
                    return
