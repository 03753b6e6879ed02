"""Decides a game that outlasts its round, as a chess clock would: the least time used wins.

Any rule that looked at the score or the board would pay whoever it favoured to stall. Under
this one, every second that a player waits counts against that player alone.
"""

from collections.abc import Callable
from functools import partial
from itertools import chain

from games.base import Event
from games.match import DRAW, FORFEIT
from league.tournaments.model import Pairing, Tournament
from tables import play
from tables.facts import CloseReason, Happening
from tables.model import Table

_WARNING_SHARE = 1 / 6
_FAIR_CHANCE = 1 / 10
"""Someone who has had this share of a round to act, and never has, did not turn up."""


def next_due(tournament: Tournament, pairing: Pairing) -> float:
    warn_at, ends = _times(tournament, pairing)
    return warn_at if tournament.clocked < warn_at else ends


def due_call(
    table: Table, tournament: Tournament, pairing: Pairing
) -> Callable[[Table, float], None] | None:
    warn_at, ends = _times(tournament, pairing)
    if tournament.clocked >= ends:
        return partial(call_time, round_seconds=tournament.plan.round_seconds)
    warned = any(line.happening is Happening.ROUND_ENDING for line in table.story)
    if tournament.clocked >= warn_at and not warned:
        return lambda table, now: play.remark(table, Happening.ROUND_ENDING)
    return None


def call_time(table: Table, now: float, round_seconds: int) -> None:
    if table.pause:
        play.close(table, CloseReason.UNSEEN)
        return
    used = {number: round(_time_used(table, number, now)) for number in table.people}
    if not any(seat.showed_up for seat in table.seats) and (
        table.waiting or min(used.values()) >= round_seconds * _FAIR_CHANCE
    ):
        play.close(table, CloseReason.DESERTED)
        return
    for number in sorted(used, key=used.__getitem__, reverse=True):
        if used[number] > min(used.values()):
            play.act(table, now, Event(number, FORFEIT))
    if table.is_open:
        play.act(table, now, DRAW)
    play.remark(table, Happening.TIME_DECIDED, *chain(*used.items()))


def _times(tournament: Tournament, pairing: Pairing) -> tuple[float, float]:
    assert pairing.ends is not None, "a pairing gets its end together with its table"
    return pairing.ends - tournament.plan.round_seconds * _WARNING_SHARE, pairing.ends


def _time_used(table: Table, number: int, now: float) -> float:
    seat = table.seat(number)
    return seat.used + (now - seat.prompt.began if seat.prompt else 0)
