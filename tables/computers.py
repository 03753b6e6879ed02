"""Computer turns. A computer is handed its seat's view and nothing else."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from games.base import Event, Level
from games.errors import Refusal
from jobs.workers import WorkerLost, Workers
from storage.jobs import Job
from tables import play
from tables.errors import NoSuchTable, TooLate
from tables.model import Table
from tables.service import TableService

log = logging.getLogger(__name__)


def hints_allowed(table: Table) -> bool:
    return table.status == "playing" and table.solo


@dataclass(frozen=True)
class Computers:
    _tables: TableService
    _workers: Workers

    async def hint(self, table: Table, user_id: int) -> Event:
        """What hard would play in this member's seat."""
        number = play.deciding_seat(table, user_id, None)
        if not hints_allowed(table):
            raise Refusal("Hints are only for games against computers.")
        return Event(number, await self._think(table, number, "hard"))

    async def take_turn(self, job: Job) -> None:
        """Make one move. Its commit adds the job again if another computer is to act."""
        with suppress(NoSuchTable, TooLate):
            table = await self._tables.load(job.subject)
            for number, seat in table.numbered:
                if seat.prompt and seat.level and not table.pause:
                    event = Event(number, await self._choose(table, number, seat.level))
                    await self._tables.change(table.id, _move, seat.prompt.number, event)
                    return

    async def _choose(self, table: Table, number: int, level: Level) -> str:
        match = table.begun
        try:
            action = await self._think(table, number, level)
            match.apply(Event(number, action))
        except WorkerLost:
            log.warning("A worker was lost at table %s, which gets a weaker move.", table.id)
        except Exception:
            log.exception("The computer failed at table %s, which gets a weaker move.", table.id)
        else:
            return action
        return match.game.timeout_action(match.state, number)

    async def _think(self, table: Table, number: int, level: Level) -> str:
        match = table.begun
        # Not from the table's seed, which would be knowledge of the dice and cards to come.
        rng = Random(f"{table.id}/{table.events}/{number}")
        return await self._workers.run(
            match.game.choose, match.view(number), number, level, rng, self._workers.effort
        )


def _move(table: Table, now: float, prompt: int, event: Event) -> None:
    owed = table.seat(event.actor).prompt
    if table.pause or owed is None or owed.number != prompt:
        raise TooLate("That turn is over.", table)
    play.act(table, now, event)
