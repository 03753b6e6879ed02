"""How long everything may take, and how a table's times move when its clock stands still."""

from dataclasses import replace

from jobs.durations import DAY, HOUR, MINUTE
from tables.model import Pace, Pause, Prompt, Seat, Table

DECISION: dict[Pace, int] = {"live": 2 * MINUTE, "relaxed": 48 * HOUR}
WARNING: dict[Pace, int] = {"live": 30, "relaxed": 6 * HOUR}
LOBBY: dict[Pace, int] = {"live": 15 * MINUTE, "relaxed": 48 * HOUR}
OPENER_IN_CHARGE = 2 * MINUTE
READY = 5 * MINUTE
SOLO_TABLE = 7 * DAY
AGREED_PAUSE = 3 * DAY
UNSEEN = DAY
PLAINLY_THERE = 2 * MINUTE
"""Someone who moved this recently is still looking, and is not pinged yet."""


def new_prompt(table: Table, seat: Seat, now: float) -> Prompt:
    table.prompts += 1
    prompt = Prompt(table.prompts, now)
    if seat.level is not None:
        return prompt
    timer = table.begun.timer
    if timer and not table.waiting:
        prompt.deadline = now + timer.turn_seconds if timer.turn_seconds else None
    elif not table.solo:
        pace = table.terms.pace
        prompt.deadline = now + (READY if table.waiting == "start" else DECISION[pace])
        prompt.warn_at = prompt.deadline - WARNING[pace]
        call_at = max(now, seat.seen + PLAINLY_THERE)
        if _needs_calling(table, seat, now) and call_at < prompt.warn_at:
            prompt.call_at = call_at
    return prompt


def _needs_calling(table: Table, seat: Seat, now: float) -> bool:
    if table.terms.pace == "relaxed" or table.waiting == "start":
        return True
    # Someone who sat down a while ago may not have noticed the game begin.
    return not seat.showed_up and not seat.misses and now - table.opened > MINUTE


def next_due(table: Table) -> float | None:
    """When the clock next has something to do."""
    if not table.is_open:
        return None
    if table.pause:
        return table.pause.until
    times = [table.lapses, table.timer.ends if table.timer else None]
    for seat in table.seats:
        if seat.prompt:
            times += (seat.prompt.deadline, seat.prompt.call_at, seat.prompt.warn_at)
    return min((time for time in times if time is not None), default=None)


def shift(table: Table, seconds: float) -> None:
    """Move every time on the table later, as if these seconds had not passed."""

    def later(time: float | None) -> float | None:
        return None if time is None else time + seconds

    table.lapses = later(table.lapses)
    if table.timer:
        table.timer.ends = later(table.timer.ends)
    if table.pause:
        table.pause.since += seconds
        table.pause.until = later(table.pause.until)
    for seat in table.seats:
        if prompt := seat.prompt:
            prompt.began += seconds
            prompt.deadline = later(prompt.deadline)
            prompt.call_at = later(prompt.call_at)
            prompt.warn_at = later(prompt.warn_at)


def pause(table: Table, new: Pause) -> None:
    """Stop the clocks. A pause that was already on gives way, and its time still counts."""
    resume(table, new.since)
    table.pause = new


def resume(table: Table, now: float) -> None:
    if table.pause:
        seconds = now - table.pause.since
        table.pause = None
        shift(table, seconds)


def mark_unseen(table: Table, now: float) -> None:
    """Stop the clocks of a table whose board can't be shown, and forgive its misses."""
    table.looks_the_same = True
    if table.is_open and not table.pause:
        table.pause = Pause("unseen", now, now + UNSEEN)
        for seat in table.seats:
            seat.misses = 0


def mark_seen(table: Table, now: float) -> None:
    if table.pause and table.pause.cause == "unseen":
        resume(table, now)


def restart(table: Table, now: float) -> None:
    """Give everyone who owes a decision a full clock. Their buttons stay good."""
    for seat in table.seats:
        if old := seat.prompt:
            seat.used += now - old.began
            seat.prompt = replace(new_prompt(table, seat, now), number=old.number)
