"""What happens at a table when a time comes."""

from games.base import CHANCE, TIME_UP, Event
from tables import clocks, play
from tables.model import Table

DESERTED = "Nobody turned up, so this table closed without a result."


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
        play.close(table, "I couldn't show this table for a day, so it ended without a result.")
        return
    clocks.resume(table, now)
    clocks.restart(table, now)
    table.offer = None
    play.remark(table, "The pause has run its three days, so play goes on.")


def _lapse_reason(table: Table) -> str:
    if table.status == "playing":
        return "Nobody played for a week, so this table closed without a result."
    if table.invited:
        return "The challenge wasn't answered in time, so it lapsed."
    return "Not enough players came, so this table lapsed."


def _run_out(table: Table, now: float, late: list[int]) -> None:
    if _deserted(table, late):
        play.close(table, DESERTED)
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
    who = f"{{{number}}}"
    notice = f"Time ran out, so I moved for {who}."
    if table.timer is None:
        table.seat(number).misses += 1
        notice += f" {who}, play your next turn or you forfeit."
    play.act(table, now, Event(number, match.game.timeout_action(match.state, number)))
    play.remark(table, notice if table.is_open else f"Time ran out, so I moved for {who}.", number)
