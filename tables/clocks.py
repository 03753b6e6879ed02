"""How long everything may take, and how a table's times move when its clock stands still.

A clock runs only while its player can see the turn, and the bot can take a move. `hold_unshown`
sees to the first, and `jobs/uptime.py` knows of the second.
"""

from dataclasses import replace

from jobs.durations import DAY, MINUTE
from tables.model import Pause, Prompt, Seat, Table

OPENER_IN_CHARGE = 2 * MINUTE
BEFORE_INVITING = 20
"""Time for someone who is looking to join, before others are pinged."""
LONELY = MINUTE
REMATCH = MINUTE
"""Once two have accepted, this long is left for the rest."""
READY = 5 * MINUTE
AGREED_PAUSE = 3 * DAY
UNSEEN = DAY
FORM_GRACE = 20
"""A form that was opened in time may be sent this much after it is up."""
IN_TIME = 1
"""A turn that lands this soon has been shown at once."""
REPLIED = 6
"""By then a reply that showed a turn has called off the job that would have."""
PANEL = 15 * MINUTE
"""How long Discord lets a private reply be edited."""
PLAINLY_THERE = 2 * MINUTE
"""Someone who moved this recently is still looking, and is not pinged yet."""


def new_prompt(table: Table, number: int, now: float) -> Prompt:
    seat, house = table.seat(number), table.house_rules
    table.prompts += 1
    prompt = Prompt(table.prompts, now, shown=seat.level is not None)
    if seat.level is not None:
        return prompt
    timer = table.begun.timer
    own_ends = table.timer.own_ends if table.timer else None
    if own_ends and number in own_ends:
        prompt.deadline = own_ends[number]
    elif timer and not table.waiting and own_ends is None:
        prompt.deadline = now + timer.turn_seconds if timer.turn_seconds else None
    elif house.turn:
        if house.holidays:
            now = prompt.began = max(now, seat.holiday_ends)
        if not seat.moved:
            now = prompt.began = max(now, seat.reads_until)
        if house.timed_from_first_move and not seat.moved:
            prompt.call_at = now
            return prompt
        prompt.deadline = now + (READY if table.waiting == "start" else house.turn)
        if house.warning:
            prompt.warn_at = prompt.deadline - house.warning
            call_at = max(now, seat.seen + PLAINLY_THERE)
            if _needs_calling(table, seat, now) and call_at < prompt.warn_at:
                prompt.call_at = call_at
    return prompt


def _needs_calling(table: Table, seat: Seat, now: float) -> bool:
    if not table.house_rules.together or table.waiting == "start":
        return True
    # Someone who sat down a while ago may not have noticed the game begin.
    return not seat.showed_up and not seat.misses and now - table.opened > MINUTE


def next_due(table: Table) -> float | None:
    """When the clock next has something to do."""
    if not table.is_open:
        return None
    if table.pause:
        return table.pause.until
    times = [table.lapses, table.lonely_at, timer_due(table)]
    for seat in table.seats:
        times.append(seat.holiday_ends or None)
        if seat.prompt:
            times += (prompt_due(seat.prompt), seat.prompt.call_at, seat.prompt.warn_at)
    return min((time for time in times if time is not None), default=None)


def timer_due(table: Table) -> float | None:
    writing = any(seat.prompt and seat.prompt.writing for seat in table.seats)
    return table.timer.ends + FORM_GRACE * writing if table.timer and table.timer.ends else None


def prompt_due(prompt: Prompt) -> float | None:
    return prompt.deadline and prompt.deadline + FORM_GRACE * prompt.writing


def turn_has_run_out(table: Table, now: float) -> bool:
    """On the table's clock. The rules' timers are not meant."""
    deadlines = (seat.prompt.deadline for seat in table.seats if seat.prompt)
    return not (table.pause or table.timer) and any(each and each <= now for each in deadlines)


def timer_ends(table: Table, number: int) -> float | None:
    """When the rules' timer is up for this seat, if it is running."""
    timer = table.timer
    return (timer.ends or (timer.own_ends or {}).get(number)) if timer else None


def time_used(table: Table, number: int, now: float) -> float:
    """With the decision that is owed, as far as any pause."""
    seat = table.seat(number)
    until = table.pause.since if table.pause else now
    return seat.used + (seat.prompt.taken(until) if seat.prompt else 0)


def count_from(table: Table, now: float) -> None:
    """Charge nobody for the time before now."""
    for seat in table.seats:
        seat.used = 0
        if seat.prompt:
            seat.prompt.began = max(seat.prompt.began, now)


def shift(table: Table, seconds: float) -> None:
    """Move every time on the table later, as if these seconds had not passed."""

    def later(time: float | None) -> float | None:
        return None if time is None else time + seconds

    table.lapses = later(table.lapses)
    if table.timer:
        table.timer.ends = later(table.timer.ends)
        if own_ends := table.timer.own_ends:
            table.timer.own_ends = {seat: ends + seconds for seat, ends in own_ends.items()}
    if table.pause:
        table.pause.since += seconds
        table.pause.until = later(table.pause.until)
    for seat in table.seats:
        if seat.prompt:
            shift_prompt(seat.prompt, seconds)


def unshown(table: Table) -> dict[int, Prompt]:
    """By seat."""
    prompts = enumerate((seat.prompt for seat in table.seats), 1)
    return {number: prompt for number, prompt in prompts if prompt and not prompt.shown}


def hold_unshown(table: Table, now: float) -> None:
    """Have each turn that its player has yet to be shown begin no sooner than now."""
    if table.pause:
        return
    waits = {number: max(0, now - prompt.began) for number, prompt in unshown(table).items()}
    for number, prompt in unshown(table).items():
        shift_prompt(prompt, waits[number])
        if table.timer and table.timer.own_ends and number in table.timer.own_ends:
            table.timer.own_ends[number] += waits[number]
    longest = max(waits.values(), default=0)
    table.held += longest
    if table.timer and table.timer.ends:
        table.timer.ends += longest


def note_showing(table: Table, now: float, *, being_drawn: bool) -> None:
    """For a table that has just been loaded. A turn is shown once no job has it still to draw."""
    for prompt in unshown(table).values():
        prompt.shown = not being_drawn
        if being_drawn and not table.pause:
            table.late_by = max(table.late_by, now - prompt.began)
    if table.late_by > REPLIED:
        hold_unshown(table, now)


def shift_prompt(prompt: Prompt, seconds: float) -> None:
    prompt.began += seconds
    prompt.deadline = prompt.deadline and prompt.deadline + seconds
    prompt.call_at = prompt.call_at and prompt.call_at + seconds
    prompt.warn_at = prompt.warn_at and prompt.warn_at + seconds


def pause(table: Table, new: Pause) -> None:
    """Stop the clocks. A pause that was already on gives way, and its time still counts."""
    resume(table, new.since)
    table.pause = new


def resume(table: Table, now: float) -> None:
    if table.pause:
        seconds = now - table.pause.since
        table.pause = None
        shift(table, seconds)


def keep_panels(table: Table, now: float) -> None:
    """Have private replies that show this table redrawn as it changes, while they can be."""
    table.panels_until = now + PANEL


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
    for number, seat in table.numbered:
        if old := seat.prompt:
            seat.used += old.taken(now)
            seat.prompt = replace(
                new_prompt(table, number, now),
                number=old.number,
                picked=old.picked,
                shown=old.shown,
            )
