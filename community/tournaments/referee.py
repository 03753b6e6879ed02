"""Keeps one table in step with its tournament, and reports how it ended."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from community.snapshots import NoSnapshot
from community.tournaments import adjudication, progress
from community.tournaments.model import Pairing, Tournament
from community.tournaments.service import TournamentService
from games.base import CHANCE, rank
from jobs.durations import Clock
from jobs.kinds import BOARD
from jobs.scheduler import Scheduler
from scores.results import set_result
from storage.database import Database
from storage.jobs import Job, new_stamp
from tables import clocks, play
from tables.errors import NoSuchTable
from tables.facts import CloseReason, Happening, Line
from tables.model import Pause, Table
from tables.service import TableService


@dataclass(frozen=True)
class Referee:
    _db: Database
    _now: Clock
    _scheduler: Scheduler
    _tables: TableService
    _tournaments: TournamentService

    async def run(self, job: Job) -> float | None:
        with suppress(NoSuchTable, NoSnapshot):
            table = await self._tables.load(job.subject)
            tournament = await self._tournaments.load(table.terms.tournament_id or 0)
            if not table.is_open:
                await self._report(table, tournament)
            elif _next_call(table, tournament):
                await self._tables.change(table.id, _make_call, tournament)
                await self._scheduler.put(self._db, replace(job, stamp=new_stamp()))
            elif (pairing := tournament.pairing_at(table.id)) and not tournament.pause:
                if pairing.extension != (extension := adjudication.extension(table, tournament)):
                    await self._tournaments.change(
                        tournament.id, progress.note_extension, table.id, extension
                    )
                if table.pause:  # Its board could not be shown, but may be by now.
                    redraw = Job(BOARD, table.id, table.guild_id, self._now())
                    await self._scheduler.put(self._db, redraw)
                return adjudication.next_due(table, tournament, pairing)
        return None

    async def _report(self, table: Table, tournament: Tournament) -> None:
        if tournament.status == "running" and tournament.pairing_at(table.id):
            await self._tournaments.change(tournament.id, progress.take_result, table)
        for played in tournament.rounds:
            for pairing in played.pairings:
                if pairing.table_id == table.id and pairing.how == "ruled":
                    await self._carry_through(table, tournament, pairing)

    async def _carry_through(self, table: Table, tournament: Tournament, ruled: Pairing) -> None:
        merits = [-ruled.place(tournament.number_of(user_id) or 0) for user_id in table.members]
        places = dict(zip(table.members, rank(merits), strict=True))
        async with self._db.transaction() as transaction:
            await set_result(transaction, table, places, self._now())
        await self._tables.change(table.id, _show_ruling, table, places)
        if ruled.idle:
            await self._tournaments.change(tournament.id, progress.note_who_came, table)


def _make_call(table: Table, now: float, tournament: Tournament) -> None:
    if table.is_open and (call := _next_call(table, tournament)):
        call(table, now)


def _next_call(table: Table, tournament: Tournament) -> Callable[[Table, float], None] | None:
    """The edit that an open table needs next, if any."""
    if tournament.status == "cancelled":
        return _closing(CloseReason.TOURNAMENT_CANCELLED)
    pairing = tournament.pairing_at(table.id)
    if pairing is None:
        return _closing(CloseReason.RULED)
    playing = {tournament.people[player].user_id for player in tournament.contenders(pairing)}
    if gone := [seat for seat in table.people if table.seat(seat).user_id not in playing]:
        if gone == table.people:  # Forfeiting one by one would hand the game to the last seat.
            return _closing(CloseReason.EMPTIED)
        return partial(play.forfeit, seats=gone)
    paused = tournament.pause is not None and tournament.pause.cause == "organiser"
    if paused != table.halted:
        return _pause if paused else clocks.resume
    if tournament.pause:
        return None
    if table.pause and table.terms.home_channel_id != tournament.channel_id:
        return _closing(CloseReason.TOURNAMENT_MOVED)
    return adjudication.due_call(table, tournament, pairing)


def _closing(reason: CloseReason) -> Callable[[Table, float], None]:
    return partial(play.close_if_open, reason=reason)


def _pause(table: Table, now: float) -> None:
    clocks.pause(table, Pause("organiser", now, None))


def _show_ruling(table: Table, now: float, rerated: Table, places: dict[int, int]) -> None:
    for seat, same in zip(table.seats, rerated.seats, strict=True):
        seat.award = same.award
    table.ruling, table.cut_off = rerated.ruling, rerated.cut_off
    table.terms.rated, table.unrated_reason = rerated.terms.rated, rerated.unrated_reason
    first = [number for number, seat in table.numbered if places.get(seat.user_id or 0) == 1]
    winner = tuple(first) if len(first) == 1 else ()
    if table.story[-1:] != [Line(CHANCE, Happening.RULED, winner)]:
        play.remark(table, Happening.RULED, *winner)
