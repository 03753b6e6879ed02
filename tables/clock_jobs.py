"""The jobs that keep time at every table."""

from collections.abc import Callable

from jobs.scheduler import Scheduler
from storage import tables as rows
from storage.database import Database
from storage.jobs import Job
from tables import clocks, deadlines
from tables.errors import NoSuchTable
from tables.service import CLOCK, NOTICEABLE_OUTAGE, TableService

CATCH_UP = "catch-up"
_TABLES_A_SECOND = 20


class ClockJobs:
    def __init__(
        self, db: Database, now: Callable[[], float], tables: TableService, scheduler: Scheduler
    ) -> None:
        self._db = db
        self._now = now
        self._tables = tables
        self._scheduler = scheduler
        scheduler.handle(CLOCK, self._run_clock)
        scheduler.handle(CATCH_UP, self._catch_up)
        scheduler.after_outage.append(self._after_outage)

    async def _run_clock(self, job: Job) -> float | None:
        try:
            due = clocks.next_due(await self._tables.load(job.subject))
            if due is None or due > self._now():
                return due
            due = clocks.next_due(await self._tables.change(job.subject, deadlines.enforce))
        except NoSuchTable:
            return None
        # While a shard is down its deadlines keep receding, and must not be chased in a spin.
        return None if due is None else max(due, self._now() + 1)

    async def _after_outage(self, seconds: float) -> None:
        if seconds >= NOTICEABLE_OUTAGE:
            await self._scheduler.put(self._db, Job(CATCH_UP, 0, 0, self._now()))

    async def _catch_up(self, job: Job) -> None:
        """Have the open tables after `job.subject` show their new deadlines, a few at a time.

        This is only for show: any change to a table gives back lost time first.
        """
        table_ids = await rows.open_after(self._db, job.subject, _TABLES_A_SECOND)
        for table_id in table_ids:
            await self._tables.change(table_id, deadlines.enforce)
        if len(table_ids) == _TABLES_A_SECOND:
            await self._scheduler.put(self._db, Job(CATCH_UP, table_ids[-1], 0, self._now() + 1))
