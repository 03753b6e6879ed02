"""Decides a game that outlasts its round. Whoever never came loses, and among the rest the least
time used wins, as on a chess clock.

Any rule that looked at the score or the board would pay whoever it favoured to stall. Under
this one, every second that a player waits counts against that player alone. It decides the
pairing, so that the round can end, and earns nothing outside the tournament.
"""

from collections.abc import Callable
from itertools import chain

from community.tournaments.model import Pairing, Tournament
from games.base import Event, rank
from tables import clocks, play
from tables.facts import CloseReason, Happening
from tables.model import Table

_WARNING_SHARE = 1 / 6
_LAST_CALL_SHARE = 1 / 4
"""Of a relaxed round. By then everyone must get a turn, or a die would say who had turned up."""


def extension(table: Table, tournament: Tournament) -> float:
    """How much later this game ends for its players' days away, and for turns shown late."""
    # With a limit, or one board that always fails would hold up the whole tournament.
    held = min(table.held, tournament.plan.round_seconds)
    return max(seat.holiday_seconds for seat in table.seats) + held


def next_due(table: Table, tournament: Tournament, pairing: Pairing) -> float | None:
    if pairing.ends is None:
        return None
    ends = pairing.ends + extension(table, tournament)
    times = (_warn_at(tournament, ends), _last_call_at(table, tournament, ends))
    return min((ends, *(time for time in times if time > tournament.clocked)))


def due_call(
    table: Table, tournament: Tournament, pairing: Pairing
) -> Callable[[Table, float], None] | None:
    if pairing.ends is None:
        return None
    now, ends = tournament.clocked, pairing.ends + extension(table, tournament)
    if now >= ends:
        return call_time
    if now >= _last_call_at(table, tournament, ends):
        return _make_way
    warned = any(line.happening is Happening.ROUND_ENDING for line in table.story)
    if now >= _warn_at(tournament, ends) and not warned:
        return lambda table, now: play.remark(table, Happening.ROUND_ENDING)
    return None


def call_time(table: Table, now: float) -> None:
    if table.pause:
        play.close(table, CloseReason.UNSEEN)
        return
    came = [number for number in table.people if table.seat(number).showed_up]
    if len(came) != 1 and not any(table.seat(number).moved for number in came):
        play.close(table, CloseReason.DESERTED)
        return
    # Someone who never came has held up the rest, whose times then say only where they sat.
    all_came = came == table.people
    used = {n: round(clocks.time_used(table, n, now)) if all_came else 0 for n in came}
    left = table.begun.left
    table.ruling = rank(
        [
            (2, -used[n]) if n in used else (0, left.index(n)) if n in left else (1, 0)
            for n, _ in table.numbered
        ]
    )
    absent = [number for number in table.people if number not in came]
    table.cut_off = True
    play.close(table, CloseReason.RULED)
    if all_came:
        play.remark(table, Happening.TIME_DECIDED, *chain(*used.items()))
    for number in absent:
        play.remark(table, Happening.NEVER_CAME, number)


def _warn_at(tournament: Tournament, ends: float) -> float:
    return ends - tournament.plan.round_seconds * _WARNING_SHARE


def _last_call_at(table: Table, tournament: Tournament, ends: float) -> float:
    """When a player who has never moved must stop holding up the others."""
    seats = [table.seat(number) for number in table.people]
    if any(seat.moved for seat in seats):
        held_up = len(seats) > 2 and not all(seat.moved for seat in seats)
    else:
        held_up = any(not (seat.used or seat.prompt) for seat in seats)  # They have had no turn.
    if table.house_rules.together or table.pause or not held_up:
        return ends
    last_call = tournament.plan.round_seconds * _LAST_CALL_SHARE
    holding = (seat.prompt.began for seat in seats if seat.prompt and not seat.moved)
    began = min(holding, default=tournament.clocked)
    return max(ends - last_call, began + last_call / len(seats))


def _make_way(table: Table, now: float) -> None:
    """A computer takes the seat of a pod that has begun. Otherwise the turn goes on to the next."""
    holding = [n for n in table.prompted if n in table.people and not table.seat(n).moved]
    if any(table.seat(number).moved for number in table.people):
        play.forfeit(table, now, holding)
        return
    for number in holding:
        while table.prompted == [number]:  # A turn may be several decisions.
            match = table.begun
            play.act(table, now, Event(number, match.game.timeout_action(match.state, number)))
        play.remark(table, Happening.MOVED_FOR, number)
