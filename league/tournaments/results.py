"""What the commit that ends a tournament's table does for the tournament."""

from jobs.scheduler import Scheduler
from storage.database import Queries
from storage.jobs import Job
from tables.model import Table

REFEREE = "tournament-table"
"""The job that looks after one table of a tournament. Its subject is the table."""


class Results:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    async def take(self, transaction: Queries, table: Table, now: float) -> None:
        """Only call the referee, so that no fault in a tournament can undo a move."""
        await self._scheduler.put(transaction, Job(REFEREE, table.id, table.guild_id, now))
