"""Runs due jobs, sleeping until the next one. Any process may take any job."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import NamedTuple, Protocol, TypeAlias

from jobs.durations import DAY, HOUR, MINUTE
from jobs.kinds import REDRAWS
from jobs.making_way import on_making_way
from jobs.uptime import NOTICEABLE_OUTAGE, Uptime
from storage import jobs
from storage.database import Conflict, Database, Queries, Statement, StorageUnavailable
from storage.jobs import ATTEMPTS, Job

log = logging.getLogger(__name__)

Handler: TypeAlias = Callable[[Job], Awaitable[float | None]]
"""Does a job, and returns when to run it again, if ever. It must be safe to run twice."""

current_job: ContextVar[Job | None] = ContextVar("current_job", default=None)

AT_ONCE = 6
"""That are loading, drawing or saving. While presses wait, it is one."""
UNDER_WAY = 64
"""With those that have made way, and wait for Discord or a worker."""
CATCHING_UP_AT_ONCE = 4
"""Few enough that a move never waits long for the database."""
LEASE = 30
LEAST_WAIT = 0.5
"""Before a job runs again. While a shard is down its times keep receding, and it must not spin."""
PARKED_FOR = HOUR
"""Between tries, once the wait has doubled from 2 seconds for `ATTEMPTS` tries."""
AFTER_A_FAULT = 10
SHARED_POLL = 2
"""How often to look for jobs that another process added or dropped."""


class Duties(NamedTuple):
    handlers: Mapping[str, Handler]
    """By the job's kind."""
    before_jobs: Sequence[Callable[[], Awaitable[None]]] = ()
    after_outage: Sequence[Callable[[], Awaitable[None]]] = ()
    spare_at: Callable[[], float] = lambda: 0
    """When there is next room for catching up."""
    presses_wait: Callable[[], bool] = lambda: False


class TryLater(Exception):
    """A passing fault, such as a 503. The job is tried again, and no traceback is logged."""


class NotYet(Exception):
    """Nothing failed, but the job has to wait. It keeps its place, and no attempt is counted."""

    def __init__(self, until: float) -> None:
        self.until = until


class _Outcome(NamedTuple):
    again: float | None
    attempts: int = 0
    behind: float = 0
    failing: float = 0


class Alarm(Protocol):
    async def wait(self, seconds: float) -> None:
        """Return after this long, or as soon as `ring` is called."""

    def ring(self) -> None: ...


class Scheduler:
    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        alarm: Alarm,
        uptime: Uptime,
        owner: str,
    ) -> None:
        """`owner` names this process across restarts."""
        self._db = db
        self._now = now
        self._alarm = alarm
        self._uptime = uptime
        self._owner = owner
        self._shared = uptime.shared
        self._duties = Duties({})
        self._running: dict[asyncio.Task[None], Job] = {}
        self._working: set[asyncio.Task[None]] = set()
        self._backlog = False
        self._chain: asyncio.Task[None] | None = None
        self._stopping = False
        self._wakes_at = 0.0
        self._renewed = self._catch_up_at = 0.0
        self._lapsing_lease = math.inf

    @property
    def running(self) -> bool:
        return self._chain is not None and not self._chain.done()

    async def put(self, db: Queries, *new: Job, along_with: list[Statement] | None = None) -> None:
        """Add or replace jobs, in the same commit as `along_with`."""
        if (cause := current_job.get()) and cause.behind:
            new = tuple(replace(j, behind=cause.behind) if j.kind in REDRAWS else j for j in new)
        try:
            await db.write(*along_with or (), *map(jobs.put, new))
        except StorageUnavailable:
            self.wake(self._now() + AFTER_A_FAULT)  # Only the commit's answer may have been lost.
            raise
        if any(job.behind for job in new):
            db.after_commit(self.catch_up)
        elif new:
            db.after_commit(lambda: self.wake(min(job.due for job in new)))

    def wake(self, by: float = 0) -> None:
        if by < self._wakes_at:
            self._wakes_at = by
            self._alarm.ring()

    def catch_up(self) -> None:
        """Look at the queue for catching up, which is otherwise taken to be as it was."""
        self._catch_up_at = 0
        self.wake()

    async def start(self, duties: Duties) -> None:
        self._duties, self._stopping = duties, False
        # Whatever we held before a crash need not wait for its lease to run out.
        await jobs.release_all(self._db, self._owner)
        self._chain = asyncio.create_task(self._work())

    async def stop(self, grace: float) -> None:
        """Take no more jobs, and give those under way a moment. The rest stay in the database."""
        if self._chain is None or self._chain.done():
            return
        self._stopping = True
        self._chain.cancel()
        if self._running:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()
        await asyncio.gather(self._chain, *self._running, return_exceptions=True)

    # Working and napping are separate tasks that each end, which is how a simulated clock can
    # tell that the bot has gone idle.

    async def _work(self) -> None:
        self._wakes_at = math.inf
        try:
            planned = await self._start_due_jobs()
        except Exception as error:
            self._note_fault("Looking for due jobs", error)
            planned = self._now() + AFTER_A_FAULT
        self._wakes_at = min(self._wakes_at, planned)
        self._go_on_to(self._nap)

    async def _nap(self) -> None:
        if (seconds := self._wakes_at - self._now()) > 0:
            await self._alarm.wait(seconds)
        self._go_on_to(self._work)

    def _go_on_to(self, step: Callable[[], Coroutine[None, None, None]]) -> None:
        # Python 3.11's `wait_for` swallows a cancellation that comes just as the alarm rings.
        if not self._stopping:
            self._chain = asyncio.create_task(step())

    async def _start_due_jobs(self) -> float:
        """Returns when to look again."""
        for hook in self._duties.before_jobs:
            await hook()
        due = await self._next_due()
        next_beat = await self._keep_heartbeat(due)
        now = self._now()
        if self._running and abs(now - self._renewed) >= LEASE / 3:
            await jobs.renew(self._db, self._owner, list(self._running.values()), now + LEASE)
            self._renewed = now
        if due <= now and (room := self._room()) > 0:
            self._start(await jobs.claim(self._db, self._owner, now, now + LEASE, room))
            due = await self._next_due()
        self._backlog = due <= now
        if self._lapsing_lease <= now:
            self._lapsing_lease, self._catch_up_at = math.inf, 0
        return min(
            due if due > now or self._room() > 0 else math.inf,
            await self._start_catching_up(now),
            next_beat,
            self._lapsing_lease,
            now + LEASE / 3 if self._running else math.inf,
            now + SHARED_POLL if self._shared else math.inf,
        )

    def _room(self) -> int:
        at_once = 1 if self._duties.presses_wait() else AT_ONCE
        return min(at_once - len(self._working), UNDER_WAY - len(self._running))

    def _start(self, claimed: Sequence[Job]) -> None:
        for job in claimed:
            task = asyncio.create_task(self._run(job))
            self._running[task] = job
            self._working.add(task)

    async def _start_catching_up(self, now: float) -> float:
        """Returns when to look again. The end of each such job is a time to look, too."""
        room = CATCHING_UP_AT_ONCE - sum(job.behind > 0 for job in self._running.values())
        if room < CATCHING_UP_AT_ONCE / 2:  # A claim is a commit, so they are taken together.
            return math.inf
        if self._duties.presses_wait():
            return now + LEAST_WAIT
        if (at := max(self._catch_up_at, self._duties.spare_at())) > now:
            return at
        self._catch_up_at = now + SHARED_POLL if self._shared else math.inf
        try:
            claimed = await jobs.claim(self._db, self._owner, now, now + LEASE, room, behind=True)
            self._start(claimed)
            if not claimed and (due := await jobs.next_due(self._db, now, behind=True)):
                self._catch_up_at = min(self._catch_up_at, due)
        except Exception:
            self._catch_up_at = 0
            raise
        return self._catch_up_at

    async def _next_due(self) -> float:
        due = await jobs.next_due(self._db, self._now())
        return math.inf if due is None else due

    async def _keep_heartbeat(self, due: float) -> float:
        # The time since the last beat is given back after a crash. That matters little while
        # every deadline is far off, so an idle bot beats rarely.
        wait = min(due - self._now(), 30 * DAY)
        interval = 5 if self._shared else max(10, min(wait / 12, 30 * MINUTE), wait / 12 - 4 * HOUR)
        if (
            self._now() >= self._uptime.next_beat(interval)
            and await self._uptime.beat(interval) >= NOTICEABLE_OUTAGE
        ):
            for hook in self._duties.after_outage:
                await hook()
        return self._uptime.next_beat(interval)

    async def _run(self, job: Job) -> None:
        task = asyncio.current_task()
        assert task is not None

        def make_way() -> None:
            if task in self._working:
                self._working.remove(task)
                if self._backlog:
                    self.wake()

        current_job.set(job)
        on_making_way.set(make_way)
        try:
            await jobs.finish(self._db, self._owner, job, *await self._attempt(job))
        except Exception as error:
            self._note_fault(f"Closing the {job.kind} job for {job.subject}", error)
            self._lapsing_lease = self._now() + LEASE + 1
        finally:
            self._working.discard(task)
            del self._running[task]
        if job.behind:
            self._catch_up_at = 0
        self.wake()

    async def _attempt(self, job: Job) -> _Outcome:
        try:
            again = await self._duties.handlers[job.kind](job)
            return _Outcome(None if again is None else max(again, self._now() + LEAST_WAIT))
        except NotYet as wait:
            return _Outcome(wait.until, job.attempts - 1, job.behind, job.failing)
        except StorageUnavailable as error:
            self._note_fault(f"The {job.kind} job for {job.subject}", error)
            again = self._now() + AFTER_A_FAULT
            return _Outcome(again, min(job.attempts, 2), job.behind, job.failing)
        except Exception as error:
            self._note_fault(f"The {job.kind} job for {job.subject}", error)
            if job.attempts == ATTEMPTS:
                log.warning("Parked the %s job for %s.", job.kind, job.subject)
            now, rest = self._now(), PARKED_FOR if job.attempts >= ATTEMPTS else 2**job.attempts
            return _Outcome(now + rest, job.attempts, job.behind, job.failing or now)

    def _note_fault(self, deed: str, error: Exception) -> None:
        if isinstance(error, StorageUnavailable):
            self._uptime.database_failed()
        if isinstance(error, TryLater | StorageUnavailable | Conflict):
            log.warning("%s failed for now: %r", deed, error)
        else:
            log.error("%s failed.", deed, exc_info=error)
