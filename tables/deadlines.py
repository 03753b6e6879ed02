"""What happens at a table when a time comes."""

from games.base import CHANCE, TIME_UP, Event
from tables import clocks, play
from tables.facts import CloseReason, Happening
from tables.model import Table


def enforce(table: Table, now: float) -> None:
    """Do whatever is due. Calling it early or twice does nothing."""

    def passed(time: float | None) -> bool:
        return time is not None and time <= now

    if table.pause:
        if passed(table.pause.until):
            _end_pause(table, now)
    elif passed(table.lapses):
        play.close(table, _lapse_reason(table))
    elif table.timer and passed(table.timer.ends):
        play.act(table, now, Event(CHANCE, TIME_UP))
    elif late := [n for n, seat in table.numbered if seat.prompt and passed(seat.prompt.deadline)]:
        _run_out(table, now, late)
    else:
        table.looks_the_same = True


def raise_pings(table: Table, now: float) -> None:
    if table.pause:
        return
    for seat in table.seats:
        if prompt := seat.prompt:
            if prompt.call_at is not None and prompt.call_at <= now:
                prompt.call_at, prompt.ping = None, "call"
            if prompt.warn_at is not None and prompt.warn_at <= now:
                prompt.warn_at, prompt.ping = None, "warning"


def _end_pause(table: Table, now: float) -> None:
    if table.pause and table.pause.cause == "unseen":
        play.close(table, CloseReason.UNSEEN)
        return
    clocks.resume(table, now)
    clocks.restart(table, now)
    table.offer = None
    play.remark(table, Happening.PAUSE_RAN_OUT)


def _lapse_reason(table: Table) -> CloseReason:
    if table.status == "playing":
        return CloseReason.IDLE
    if table.invited:
        return CloseReason.UNANSWERED
    return CloseReason.UNFILLED


def _run_out(table: Table, now: float, late: list[int]) -> None:
    if _deserted(table, late):
        play.close(table, CloseReason.DESERTED)
        return
    prompts = {number: table.seat(number).prompt for number in late}
    for number in late:
        seat = table.seat(number)
        # An earlier seat's miss may have ended the game or moved it on.
        if seat.prompt is not prompts[number]:
            continue
        if table.waiting == "timer":
            play.stop_waiting_for(table, now, number)
        elif table.waiting == "start" or (seat.misses and not table.timer):
            play.forfeit(table, now, number)
        else:
            _move_for(table, now, number)


def _deserted(table: Table, late: list[int]) -> bool:
    """Whether a seat is about to forfeit to others who have never been there either."""
    forfeiting = table.waiting == "start" or any(table.seat(number).misses for number in late)
    return forfeiting and not any(seat.showed_up for seat in table.seats)


def _move_for(table: Table, now: float, number: int) -> None:
    match = table.begun
    counts = table.timer is None
    table.seat(number).misses += counts
    play.act(table, now, Event(number, match.game.timeout_action(match.state, number)))
    play.remark(
        table, Happening.MISSED if counts and table.is_open else Happening.MOVED_FOR, number
    )
