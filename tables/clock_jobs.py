"""The jobs that keep time at every table."""

from dataclasses import dataclass

from jobs.durations import Clock
from jobs.kinds import CATCH_UP
from jobs.scheduler import Scheduler
from storage import tables as rows
from storage.database import Database
from storage.jobs import Job
from tables import clocks, deadlines
from tables.errors import NoSuchTable
from tables.service import TableService

_TABLES_A_SECOND = 20


@dataclass(frozen=True)
class ClockJobs:
    _db: Database
    _now: Clock
    _tables: TableService
    _scheduler: Scheduler

    async def run_clock(self, job: Job) -> float | None:
        try:
            due = clocks.next_due(await self._tables.load(job.subject))
            if due is None or due > self._now():
                return due
            due = clocks.next_due(await self._tables.change(job.subject, deadlines.enforce))
        except NoSuchTable:
            return None
        # While a shard is down its deadlines keep receding, and must not be chased in a spin.
        return None if due is None else max(due, self._now() + 1)

    async def after_outage(self) -> None:
        await self._scheduler.put(self._db, Job(CATCH_UP, 0, None, self._now()))

    async def catch_up(self, job: Job) -> None:
        """Have the open tables after `job.subject` show their new deadlines, a few at a time.

        This is only for show: any change to a table gives back lost time first.
        """
        table_ids = await rows.open_after(self._db, job.subject, _TABLES_A_SECOND)
        for table_id in table_ids:
            await self._tables.change(table_id, deadlines.enforce)
        if len(table_ids) == _TABLES_A_SECOND:
            await self._scheduler.put(self._db, Job(CATCH_UP, table_ids[-1], None, self._now() + 1))
