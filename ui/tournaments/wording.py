"""The lines that a tournament's screens are made of. Each aims to fit one line of a phone."""

from collections import Counter
from collections.abc import Mapping, Sequence

from jobs.durations import DAY, HOUR, MINUTE
from league.tournaments import bracket, limits, plans
from league.tournaments.control import FEWEST_PLAYERS
from league.tournaments.facts import CancelReason
from league.tournaments.model import Format, Pairing, Plan, Tournament
from league.tournaments.standings import TIEBREAKS, Standing, standings
from ui.kit.text import clip, counted, escape, lines, ordinal, small
from ui.table.wording import round_name

Links = Mapping[int, str]
"""By table id, the address of each game that is going on."""

FORMATS: dict[Format, str] = {
    "round-robin": "Round robin",
    "swiss": "Swiss",
    "elimination": "Single elimination",
}
CANCELLED = {
    CancelReason.BY_ORGANISER: "This tournament was cancelled.",
    CancelReason.NEVER_STARTED: (
        f"Cancelled, as nobody started it within {limits.SIGN_UP // DAY} days."
    ),
    CancelReason.TOO_FEW: f"Cancelled, as fewer than {FEWEST_PLAYERS} players had joined.",
    CancelReason.UNSEEN: (
        f"Cancelled, as I couldn't post in its channel for {limits.UNSEEN // DAY} days."
    ),
    CancelReason.BOT_REMOVED: "The bot was removed from the server.",
}
_NAME_LENGTH = 16


def title(tournament: Tournament) -> str:
    return f"🏆 {escape(tournament.plan.name)}"


def name(tournament: Tournament, player: int) -> str:
    return escape(clip(tournament.people[player].name, _NAME_LENGTH))


def names(tournament: Tournament, players: Sequence[int], between: str = ", ") -> str:
    return between.join(name(tournament, player) for player in players)


def some_names(tournament: Tournament, players: Sequence[int], most: int) -> str:
    more = f" and {len(players) - most} more" if len(players) > most else ""
    return names(tournament, players[:most]) + more


def span(seconds: int) -> str:
    for unit, noun in ((DAY, "day"), (HOUR, "hour")):
        if seconds % unit == 0:
            return counted(seconds // unit, noun)
    return counted(round(seconds / MINUTE), "minute")


def options(plan: Plan) -> list[str]:
    """Those that differ from the plain rules."""
    shown = [f"{plan.seats} at a table"] if plan.seats and plan.seats > 2 else []
    for number in range(1, len(plan.games) + 1):
        terms = plan.terms_in(number)
        chosen = terms.options_for(plan.seats_in(number))
        shown += (
            option.describe(chosen[option.name])
            for option in terms.rules.declared_options
            if chosen.get(option.name, option.default) != option.default
        )
    return shown


def format_line(tournament: Tournament) -> str:
    """During sign-up, what it would be with the players so far."""
    plan, players = tournament.plan, len(tournament.active)
    if tournament.rounds or players < 2:
        format, rounds = plan.format, plan.rounds
    else:
        format, rounds = plans.format_for(plan, players), plans.rounds_for(plan, players)
    if format is None:
        return "The format will suit the turnout"
    settled = tournament.rounds or plan.rounds or not rounds
    length = f", {counted(rounds, 'round')}" if rounds else ""
    return f"{FORMATS[format]}{length}{'' if settled else ' as it stands'}"


def game_line(tournament: Tournament, game: Pairing, links: Links) -> str:
    if not game.decided:
        who = names(tournament, tournament.contenders(game), " v ")
        again = " (replay)" if game.replayed else ""
        if url := links.get(game.table_id or 0):
            return f"▶️ [Game {game.label}]({url}) {who}{again}"
        return f"⏳ {who}{again}"
    return _result(tournament, game) + (" (ruled)" if game.how == "ruled" else "")


def _result(tournament: Tournament, game: Pairing) -> str:
    firsts = game.firsts
    others = sorted((player for player in game.players if player not in firsts), key=game.place)
    if not firsts:
        return f"✖️ {names(tournament, others, ' v ')}: not played"
    if game.how in ("bye", "walkover"):
        return f"⏭️ **{names(tournament, firsts)}**: {game.how}"
    if len(firsts) == 1:
        by_default = " by no-show" if others and set(others) <= set(game.no_shows) else ""
        return f"✅ **{names(tournament, firsts)}** beat {names(tournament, others)}{by_default}"
    line = f"🤝 {names(tournament, firsts, ' = ')}"
    if others:
        line += f", ahead of {names(tournament, others)}"
    if tournament.plan.format == "elimination" and (through := bracket.winner(tournament, game)):
        line += f": **{name(tournament, through)}** by seeding"
    return line


def ranking(tournament: Tournament) -> list[Standing]:
    """The standings, without those who have asked to be forgotten."""
    return [line for line in standings(tournament) if tournament.people[line.player].user_id > 0]


def standing_lines(
    tournament: Tournament, shown: Sequence[Standing], everyone: Sequence[Standing]
) -> str:
    """Tiebreaks are shown where they matter: under those who are level on points."""
    on_place = Counter(line.place for line in everyone)
    on_points = Counter(line.points for line in everyone)
    return lines(
        *(
            lines(
                _standing(tournament, line, shared=on_place[line.place] > 1),
                _tiebreaks(tournament, line) if on_points[line.points] > 1 else "",
            )
            for line in shown
        )
    )


def legend(tournament: Tournament) -> str:
    if tournament.plan.format == "elimination":
        return small("Those who go out in the same round share a place.")
    order = ", then ".join(
        f"{each.name} ({each.meaning})" for each in TIEBREAKS[tournament.plan.format]
    )
    return small(f"Tiebreaks: {order}. Those still level share a place.")


def _standing(tournament: Tournament, line: Standing, *, shared: bool) -> str:
    entrant = tournament.entrants[line.player]
    parts = [f"{'=' * shared}{ordinal(line.place)} **{name(tournament, line.player)}**"]
    if tournament.plan.format == "elimination":
        stage = (
            round_name(tournament.stage(line.out_in)).partition(" of ")[0] if line.out_in else ""
        )
        parts.append(f"out in {stage.lower()}" if stage else f"seed {entrant.seed}")
    else:
        parts.append(counted(line.points, "pt"))
    if entrant.presence != "in":
        parts.append(entrant.presence)
    return " · ".join(parts)


def _tiebreaks(tournament: Tournament, line: Standing) -> str:
    values = zip(TIEBREAKS.get(tournament.plan.format, ()), line.tiebreaks, strict=True)
    return small(" · ".join(f"{tiebreak.name} {value:g}" for tiebreak, value in values))
