"""Who stands where, worked out afresh from the results so that a correction always carries."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from games.base import rank
from league.tournaments import bracket
from league.tournaments.model import Format, Pairing, Tournament

Points = Mapping[int, int]


class Tiebreak(NamedTuple):
    name: str
    meaning: str
    from_game: Callable[[int, Pairing, Points], float]


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    tiebreaks: tuple[float, ...] = ()
    out_in: int | None = None
    """The round in which they left a bracket."""


def _share(player: int, rival: int, pairing: Pairing) -> float:
    """1 for finishing above a rival and a half for level, but nothing for not playing."""
    mine, theirs = pairing.place(player), pairing.place(rival)
    return 0 if player not in (pairing.places or {}) else (mine < theirs) + (mine == theirs) / 2


def _buchholz(player: int, pairing: Pairing, points: Points) -> float:
    rivals = [rival for rival in pairing.players if rival != player] or [player]
    return sum(points[rival] for rival in rivals) / len(rivals)


def _sonneborn_berger(player: int, pairing: Pairing, points: Points) -> float:
    rivals = [rival for rival in pairing.players if rival != player]
    if not rivals:
        return points[player] * (player in pairing.firsts)
    return sum(points[rival] * _share(player, rival, pairing) for rival in rivals) / len(rivals)


def _head_to_head(player: int, pairing: Pairing, points: Points) -> float:
    level = [r for r in pairing.players if r != player and points[r] == points[player]]
    return sum(_share(player, rival, pairing) for rival in level)


_SB = Tiebreak("Sonneborn-Berger", "points of those you beat, half if drawn", _sonneborn_berger)
TIEBREAKS: dict[Format | None, Sequence[Tiebreak]] = {
    "swiss": (Tiebreak("Buchholz", "your opponents' points", _buchholz), _SB),
    "round-robin": (
        Tiebreak("Head to head", "wins over those on your points", _head_to_head),
        _SB,
    ),
}


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Those who are level share a place, and anyone removed comes last."""
    in_bracket = tournament.plan.format == "elimination"
    lines = _by_progress(tournament) if in_bracket else _by_points(tournament)
    last = len(tournament.rounds) + 1
    places = rank(
        [
            (
                tournament.entrants[line.player].presence != "removed",
                line.out_in or last,
                line.points,
                *line.tiebreaks,
            )
            for line in lines
        ]
    )
    placed = (line._replace(place=place) for line, place in zip(lines, places, strict=True))
    return sorted(placed, key=lambda line: line.place)


def winners(tournament: Tournament) -> list[int]:
    """Of a tournament whose last round is over. Nobody wins without a result to show."""
    if tournament.plan.format == "elimination":
        champion = bracket.winner(tournament, tournament.pairings[0])
        best = [champion] if champion and len(tournament.pairings) == 1 else []
    else:
        best = [line.player for line in standings(tournament) if line.place == 1 and line.points]
    return [player for player in best if tournament.entrants[player].presence != "removed"]


def results_by_player(tournament: Tournament) -> dict[int, list[Pairing]]:
    results: dict[int, list[Pairing]] = defaultdict(list)
    for played in tournament.rounds:
        for pairing in played.pairings:
            for player in pairing.players if pairing.decided else ():
                results[player].append(pairing)
    return results


def _by_points(tournament: Tournament) -> list[Standing]:
    results = results_by_player(tournament)
    points = {n: sum(game.points(n) for game in results[n]) for n in tournament.seeded}

    def tiebreaks(player: int) -> tuple[float, ...]:
        # Rounded as they are shown, so that what looks level is level.
        return tuple(
            round(sum(tiebreak.from_game(player, game, points) for game in results[player]), 1)
            for tiebreak in TIEBREAKS[tournament.plan.format]
        )

    return [Standing(player, 0, scored, tiebreaks(player)) for player, scored in points.items()]


def _by_progress(tournament: Tournament) -> list[Standing]:
    out_in: dict[int, int | None] = dict.fromkeys(tournament.seeded)
    for number, played in enumerate(tournament.rounds, 1):
        alive: set[int | None] = set()
        for pairing in played.pairings:
            alive |= (
                {bracket.winner(tournament, pairing)} if pairing.decided else {*pairing.players}
            )
        for player in out_in.keys() - alive:
            out_in[player] = out_in[player] or number
    return [Standing(player, 0, 0, out_in=number) for player, number in out_in.items()]
