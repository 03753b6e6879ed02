"""The jobs that keep time at every table."""

from contextlib import suppress
from dataclasses import dataclass

from jobs.durations import Clock
from jobs.kinds import BOARD, COMPUTER, HANDS, SCREENS
from jobs.scheduler import Handler, NotYet, Scheduler
from jobs.uptime import NOTICEABLE_OUTAGE, Uptime
from storage import jobs
from storage.database import Database
from storage.jobs import Job
from tables import clocks, deadlines
from tables.errors import Missing, NoSuchTable
from tables.model import Table
from tables.service import TableService

_WHILE_DOWN = 2


@dataclass(frozen=True)
class ClockJobs:
    _db: Database
    _now: Clock
    _tables: TableService
    _scheduler: Scheduler
    _uptime: Uptime

    async def run_clock(self, job: Job) -> float | None:
        with suppress(NoSuchTable):
            table, now = await self._tables.load(job.subject), self._now()
            if job.behind and table.computer_to_move:  # Its job may have been lost.
                await self._scheduler.put(self._db, Job(COMPUTER, table.id, table.guild_id, now))
            if (due := clocks.next_due(table)) is None:
                return None
            lost = self._uptime.lost(table.guild_id, table.clocked, now)
            if self._uptime.is_down(table.guild_id):
                raise NotYet(max(due + lost, now + _WHILE_DOWN))
            if due + lost > now and lost < NOTICEABLE_OUTAGE:
                return due + lost
            # While this job was failing, nobody was called or warned.
            forgiven = job.failing or await self._ran_out_unseen(table, now - lost)
            edit = clocks.restart if forgiven else deadlines.enforce
            return clocks.next_due(await self._tables.change(table.id, edit))
        return None

    async def _ran_out_unseen(self, table: Table, now: float) -> bool:
        """While its posts can't be drawn, they show neither the deadline nor a tapped card."""
        return clocks.turn_has_run_out(table, now) and await jobs.any_failing(
            self._db, (BOARD, HANDS, SCREENS), table.id
        )

    async def run_drawing(self, draw: Handler, job: Job) -> float | None:
        """Run a board's or the hands' job. If a turn has landed late, its clock starts now."""
        again = await draw(job)
        with suppress(Missing):
            if job.turn and (await self._tables.load(job.subject)).late_by > clocks.IN_TIME:
                await self._tables.change(job.subject, _start_clocks)
        return again


def _start_clocks(table: Table, now: float) -> None:
    clocks.hold_unshown(table, now)
    # What has just landed has the new time on it, but with hands, other posts show it too.
    table.looks_the_same = not (table.terms.rules.deals_hands and table.late_by > clocks.REPLIED)
