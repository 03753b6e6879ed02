"""How a table stands, in words: its terms, what just happened, and whom it waits for."""

from typing import Any

from games.record import Step
from tables import story
from tables.facts import Line
from tables.model import Pace, Proposal, Table
from ui.games.presenter import Scene
from ui.kit.emoji import facts
from ui.kit.text import escape, lines, listed, ordinal, small, timestamp
from ui.table import wording
from ui.table.scene import names, presenter_of

PACES: dict[Pace, str] = {"live": "2 minutes a move", "relaxed": "48 hours a move"}
_OFFERS: dict[Proposal, str] = {
    "draw": "a draw",
    "pause": "to pause",
    "resume": "to play on",
    "live": "to play live, at 2 minutes a move",
}
_MOST_LINES = 8


def terms_line(table: Table) -> str:
    """The options that are worth a mention, the pace, and whether it is rated."""
    terms = table.terms
    options = terms.options_for(terms.size or len(table.seats))
    parts = [
        option.describe(options.get(option.name, option.default))
        for place, option in enumerate(terms.rules.declared_options)
        if options.get(option.name, option.default) != option.default
        or (place == 0 and table.match is None and not isinstance(option.default, bool))
    ]
    if levels := [seat.level for seat in table.seats if seat.level and seat.user_id is None]:
        parts.append(f"{levels[0].capitalize()} computer{'s' if len(levels) > 1 else ''}")
    if not (table.solo and table.match):
        parts += (PACES[terms.pace], "Rated" if terms.rated and not levels else "Casual")
    return " · ".join(parts)


def heading(table: Table) -> str:
    stage = table.terms.stage
    event = facts(escape(stage.tournament), wording.round_name(stage)) if stage else ""
    return small(facts(event, terms_line(table)))


def recent_moves(table: Table) -> str:
    """Every move since the seat to act last played."""
    known = names(table)
    parts = [(part, text) for part in story.recent(table) if (text := wording.told(part, known))]
    start = -2
    if table.is_open:
        waiting = [seat for seat in table.prompted if seat in table.people] or table.people
        last_moves = {
            part.event.actor: at
            for at, (part, _) in enumerate(parts)
            if isinstance(part, Step) and _is_move(part)
        }
        own = min((last_moves.get(seat, -1) for seat in waiting), default=-1)
        # A computer answers at once, so its opponent has had no time to read their own move.
        start = max(own, 0) if table.has_computers else own + 1
    recent = parts[start:] or parts[-1:]
    if table.terms.rules.deals_hands:  # Its board already shows who has done what.
        recent = [(part, text) for part, text in recent if not _is_move(part)]
    return lines(*(text for _, text in recent[-_MOST_LINES:]))


def _is_move(part: Step | Line) -> bool:
    """As against what the board itself can't show, such as a miss or a resignation."""
    return isinstance(part, Step) and part.after.state is not part.before.state


def status(table: Table, scene: Scene[Any]) -> str:
    if not table.is_open:
        return outcome(table)
    return lines(pause_line(table) or _turn(table, scene), offer(table))


def pause_line(table: Table) -> str:
    """Why nobody may move just now, if so."""
    if table.halted and table.pause:
        if table.pause.until is None:
            return "⏸️ **Paused** until the organiser resumes the tournament."
        return f"⏸️ **Paused.** Play goes on when all agree, or {timestamp(table.pause.until)}."
    if table.waiting:
        return lines(f"👉 {_bold(table, table.prompted)}, press **Ready**.", clock(table))
    return ""


def clock(table: Table, seat: int | None = None) -> str:
    """The next deadline of one seat, or of anyone."""
    prompts = [each.prompt for number, each in table.numbered if seat in (None, number)]
    deadlines = [prompt.deadline for prompt in prompts if prompt and prompt.deadline]
    parts = [f"Time runs out {timestamp(min(deadlines))}."] if deadlines else []
    if table.timer and table.timer.ends:
        parts.append(f"This round ends {timestamp(table.timer.ends)}.")
    return f"⏳ {lines(*parts)}" if parts and not table.pause else ""


def time_used(table: Table) -> str:
    """A tournament game that outlasts its round goes to whoever used the least."""
    if table.terms.tournament_id is None or not table.is_open or table.waiting == "start":
        return ""
    known = names(table)
    used = (f"{known[n - 1]} {wording.time_spent(table.seat(n).used)}" for n in table.people)
    return small(f"Time used: {facts(*used)}")


def offer(table: Table) -> str:
    if table.offer is None:
        return ""
    verb = "offers" if len(table.offer.agreed) == 1 else "offer"
    return f"🤝 {_bold(table, table.offer.agreed)} {verb} {_OFFERS[table.offer.proposal]}."


def outcome(table: Table) -> str:
    """Who won and what it did for each member, or why there is no result."""
    places = table.places
    if places is None:
        return wording.close_reason(table)
    first = [seat for seat, place in enumerate(places, 1) if place == 1]
    if len(first) == 1:
        headline = f"🏆 {_bold(table, first)} wins!"
    elif len(first) == len(places):
        headline = "🤝 **It's a draw.**"
    else:
        headline = f"🤝 {_bold(table, first)} share first place."
    ranked = len(set(places)) > 2
    awards = [wording.award(table, seat.award) for seat in table.seats]
    rows = [
        (f"{ordinal(place)} " if ranked else "") + name + (f": {award}" if award else "")
        for place, name, award in sorted(
            zip(places, names(table), awards, strict=True), key=lambda row: row[0]
        )
        if ranked or award
    ]
    return lines(headline, *rows, small(wording.unrated_reason(table)))


def _turn(table: Table, scene: Scene[Any]) -> str:
    people = [seat for seat in table.prompted if table.seat(seat).level is None]
    if not people:
        verb = "is" if len(table.prompted) == 1 else "are"
        return f"💭 {_bold(table, table.prompted)} {verb} thinking…"
    return lines(f"👉 {_bold(table, people)}, {presenter_of(table).task(scene)}", clock(table))


def _bold(table: Table, seats: list[int]) -> str:
    return listed([f"**{names(table)[seat - 1]}**" for seat in seats])
