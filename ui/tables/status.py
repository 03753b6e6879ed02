"""How a table stands, in words: its terms, whom it waits for, and how it ended."""

from typing import Any

from language import _, labelled, listed, ngettext, ordinal, span
from tables import clocks
from tables.house_rules import PACES, Proposal
from tables.model import Table
from ui.games.presenter import Scene
from ui.kit.emoji import facts
from ui.kit.text import escape, lines, small, timestamp
from ui.tables import levels, news, wording
from ui.tables.scene import names, presenter_of


def terms_line(table: Table) -> str:
    """The options that are worth a mention, the pace, and whether it is rated."""
    terms = table.terms
    options = terms.options_for(terms.size or len(table.seats))
    parts = [
        str(option.describe(options.get(option.name, option.default)))
        for place, option in enumerate(terms.rules.declared_options)
        if options.get(option.name, option.default) != option.default
        or (place == 0 and table.match is None and not isinstance(option.default, bool))
    ]
    if computers := [seat.level for seat in table.seats if seat.level and seat.user_id is None]:
        parts.append(levels.computers(computers[0], len(computers)))
    game = terms.rules(terms.size or max(len(table.seats), terms.rules.seat_counts[0]), options)
    if seconds := presenter_of(table).turn_seconds(game) or table.house_rules.turn:
        parts.append(wording.time_a_move(seconds))
    if not table.house_rules.practice:
        parts.append(_("Rated") if terms.rated and not computers else _("Casual"))
    return " · ".join(parts)


def event_line(table: Table) -> str:
    stage = table.terms.stage
    return facts(escape(stage.tournament), wording.round_name(stage)) if stage else ""


def status(table: Table, scene: Scene[Any]) -> str:
    if not table.is_open:
        return outcome(table, scene)
    return lines(pause_line(table) or _turn(table, scene), _holidays(table), offer(table))


def pause_line(table: Table) -> str:
    """Why nobody may move just now, if so."""
    if table.halted and table.pause:
        if table.pause.until is None:
            return "⏸️ " + _("**Paused** until the organiser resumes the tournament.")
        until = timestamp(table.pause.until)
        return "⏸️ " + _(
            "**Paused.** Play goes on when all agree, or {in_a_while}.", in_a_while=until
        )
    if table.waiting:
        return facts(_press_ready(table, table.prompted), clock(table))
    return ""


def clock(table: Table, seat: int | None = None, *, in_full: bool = False) -> str:
    """The next deadline of one seat, or of anyone. Discord shows it as `in 2 minutes`."""
    if table.pause:
        return ""
    due = {
        number: each.prompt.deadline
        for number, each in table.numbered
        if seat in (None, number) and each.prompt and each.prompt.deadline
    }
    turn = timestamp(min(due.values())) if due else ""
    ends = table.timer.ends if table.timer else None
    return facts(
        _("time runs out {in_a_while}", in_a_while=turn) if turn and in_full else turn,
        _("round ends {in_a_while}", in_a_while=timestamp(ends)) if ends else "",
    )


def time_used(table: Table) -> str:
    """A tournament game that outlasts its round goes to whoever came, and used the least."""
    stage = table.terms.stage
    if not (stage and stage.has_cut_off and table.is_open) or table.waiting == "start":
        return ""
    known = names(table)
    if absent := [known[n - 1] for n in table.people if not table.seat(n).showed_up]:
        return small(_("Yet to play: {names}. A no-show loses.", names=absent))
    times = facts(*(_time_of(table, n, known[n - 1]) for n in table.people))
    return small(_("Time used: {times}", times=times))


def _time_of(table: Table, number: int, name: str) -> str:
    """A board stands still while a clock runs, so it says since when. Discord keeps that true."""
    seat = table.seat(number)
    if seat.prompt is None or table.pause:
        return f"{name} {wording.time_spent(clocks.time_used(table, number, table.clocked))}"
    used, began = wording.time_spent(seat.used), timestamp(seat.prompt.began)
    # Translators: a clock that is running, such as "Ada 1:05 + since 2 minutes ago".
    return _("{name} {time} + since {a_while_ago}", name=name, time=used, a_while_ago=began)


def offer(table: Table) -> str:
    if table.offer is None:
        return ""
    agreed = table.offer.agreed
    return f"🤝 {_offering(table.offer.proposal, _bold(table, agreed), len(agreed))}"


def _offering(proposal: Proposal, who: str, count: int) -> str:
    match proposal:
        case "draw":
            return ngettext("{names} offers a draw.", "{names} offer a draw.", count, names=who)
        case "pause":
            return ngettext("{names} offers to pause.", "{names} offer to pause.", count, names=who)
        case "resume":
            return ngettext(
                "{names} offers to play on.", "{names} offer to play on.", count, names=who
            )
        case "live":
            return ngettext(
                "{names} offers to play live, at {span} a move.",
                "{names} offer to play live, at {span} a move.",
                count,
                names=who,
                span=span(PACES["live"].turn or 0),
            )


def outcome(table: Table, scene: Scene[Any] | None = None) -> str:
    """Who won, why, and what it did for each member. Or why there is no result."""
    places = table.places
    if places is None:
        return wording.close_reason(table)
    first = [seat for seat, place in enumerate(places, 1) if place == 1]
    if len(first) == 1:
        headline = "🏆 " + _("{name} wins!", name=_bold(table, first))
    elif len(first) == len(places):
        headline = "🤝 " + _("**It's a draw.**")
    else:
        headline = "🤝 " + _("{names} share first place.", names=_bold(table, first))
    ranked = len(set(places)) > 2
    by_place = table.house_rules.points == "place"  # Two sorts of points would confuse.
    awards = ["" if by_place else wording.award(table, seat.award) for seat in table.seats]
    rows = [
        (f"{ordinal(place)} " if ranked else "") + (labelled(name, award) if award else name)
        for place, name, award in sorted(
            zip(places, names(table), awards, strict=True), key=lambda row: row[0]
        )
        if ranked or award
    ]
    text = lines(f"## {headline}", _why(table, scene), series_line(table), *rows)
    if by_place:
        return text
    return lines(text, wording.skill_line(table), small(wording.unrated_reason(table)))


def series_line(table: Table) -> str:
    """Such as `Ben leads 2–1`, in a rematch."""
    if not table.series:
        return ""
    known = dict(zip((seat.user_id or 0 for seat in table.seats), names(table), strict=True))
    known |= zip(
        (guest.user_id for guest in table.invited), map(escape, table.invited_names), strict=True
    )
    if 0 in known:  # Computers' wins are counted together.
        known[0] = _("The computer")
    wins = table.series_so_far
    ranked = sorted(((name, wins.get(who, 0)) for who, name in known.items()), key=lambda e: -e[1])
    if len(ranked) < 2 or not ranked[0][1]:
        return ""
    if len(ranked) > 2:
        so_far = ", ".join(f"{name} {count}" for name, count in ranked if count)
        return _("Wins so far: {wins}", wins=so_far)
    (leader, most), (_other, fewest) = ranked
    if most == fewest:
        # Translators: both have won equally often, such as 1–1.
        return _("Level at {score}", score=f"{most}–{fewest}")
    return _("{name} leads {score}", name=leader, score=f"{most}–{fewest}")


def _why(table: Table, scene: Scene[Any] | None) -> str:
    match = table.match
    if covered := [number for number, seat in table.numbered if seat.covered]:
        return ngettext(
            "{names} was away at the end.",
            "{names} were away at the end.",
            len(covered),
            names=_bold(table, covered),
        )
    if table.ruling and not table.cut_off:
        return _("By the tournament's ruling.")
    if table.cut_off or match is None:
        return news.cut_off() if table.cut_off else ""
    if match.cut_short:
        return news.leavers(table) or _("By agreement.")
    # The game's own reason may be about a seat that had left, and is placed last.
    own = match.game.places(match.state) or ()
    fits = scene and all(own[seat - 1] > 1 for seat in match.left)
    return lines(presenter_of(table).ending(scene) if scene and fits else "", news.leavers(table))


def _turn(table: Table, scene: Scene[Any]) -> str:
    people = [seat for seat in table.prompted if table.seat(seat).level is None]
    if not people:
        who, count = _bold(table, table.prompted), len(table.prompted)
        return "💭 " + ngettext("{names} is thinking…", "{names} are thinking…", count, names=who)
    in_full = scene.viewer.text_view
    if table.timer and table.timer.own_ends is not None:
        return lines(
            *(
                facts(
                    _press_ready(table, [seat])
                    if seat in table.unready
                    else _call(table, [seat], scene),
                    clock(table, seat, in_full=in_full),
                )
                for seat in people
            )
        )
    return facts(_call(table, people, scene), clock(table, in_full=in_full))


def _call(table: Table, seats: list[int], scene: Scene[Any]) -> str:
    task = presenter_of(table).task(scene, len(seats))
    # Translators: {task} is a command in lower case, such as "move any pawn".
    return "👉 " + _("{names}, {task}", names=_bold(table, seats), task=task)


def _press_ready(table: Table, seats: list[int]) -> str:
    who, count = _bold(table, seats), len(seats)
    return "👉 " + ngettext(
        "{names}, press **Ready**", "{names}, press **Ready**", count, names=who
    )


def _holidays(table: Table) -> str:
    return lines(
        *(
            "🏖️ "
            + _(
                "{name} is away until {date}.",
                name=_bold(table, [number]),
                date=timestamp(seat.holiday_ends, "D"),
            )
            for number, seat in table.numbered
            if seat.holiday_ends > table.clocked and table.house_rules.holidays
        )
    )


def _bold(table: Table, seats: list[int]) -> str:
    return listed([f"**{names(table)[seat - 1]}**" for seat in seats])
