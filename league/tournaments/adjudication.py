"""Decides a game that outlasts its round, as a chess clock would: the least time used wins.

Any rule that looked at the score or the board would pay whoever it favoured to stall. Under
this one, every second that a player waits counts against that player alone.
"""

from collections.abc import Callable
from functools import partial

from games.base import Event
from games.match import DRAW, FORFEIT
from league.tournaments.model import Pairing, Tournament
from tables import play
from tables.deadlines import DESERTED
from tables.model import Table

WARNING = "The round is nearly over. If this game isn't, the least time used wins."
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
    if tournament.clocked >= warn_at and all(line.text != WARNING for line in table.story):
        return lambda table, now: play.remark(table, WARNING)
    return None


def call_time(table: Table, now: float, round_seconds: int) -> None:
    if table.pause:
        play.close(table, "I couldn't show this table, so it ended without a result.")
        return
    used = {number: round(_time_used(table, number, now)) for number in table.people}
    if not any(seat.showed_up for seat in table.seats) and (
        table.waiting or min(used.values()) >= round_seconds * _FAIR_CHANCE
    ):
        play.close(table, DESERTED)
        return
    times = ", ".join(f"{{{number}}} {_spoken(seconds)}" for number, seconds in used.items())
    for number in sorted(used, key=used.__getitem__, reverse=True):
        if used[number] > min(used.values()):
            play.act(table, now, Event(number, FORFEIT))
    if table.is_open:
        play.act(table, now, DRAW)
    play.remark(table, f"The round is over, so the least time used decides: {times}.")


def _times(tournament: Tournament, pairing: Pairing) -> tuple[float, float]:
    assert pairing.ends is not None, "a pairing gets its end together with its table"
    return pairing.ends - tournament.plan.round_seconds * _WARNING_SHARE, pairing.ends


def _time_used(table: Table, number: int, now: float) -> float:
    seat = table.seat(number)
    return seat.used + (now - seat.prompt.began if seat.prompt else 0)


def _spoken(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}h {minutes}m" if hours else f"{minutes}m {seconds % 60}s"
