"""What a result is worth: its points, and what it adds to records."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from storage.league.results import Outcome, Placing, Result
from tables.facts import Award

POINTS: dict[Outcome, int] = {"win": 3, "draw": 1, "loss": 0}


def outcome(place: int, places: Sequence[int]) -> Outcome:
    if place > 1:
        return "loss"
    return "win" if places.count(1) == 1 else "draw"


def earns_points(result: Result, placings: Sequence[Placing]) -> bool:
    """Not for a cut-off, nor for a walkover, where nobody but the winner ever moved or resigned."""
    return not result.cut_off and any(
        placing.acted and (result.computers or result.ruled or placing.outcome != "win")
        for placing in placings
    )


def counted(result: Result, placings: Sequence[Placing]) -> Sequence[Placing]:
    return placings if result.scored else ()


def head_to_head(
    result: Result, before: Sequence[Placing], after: Sequence[Placing]
) -> dict[tuple[int, int], Counter[Outcome]]:
    """How the record of each member against each other one changes."""
    changes: dict[tuple[int, int], Counter[Outcome]] = defaultdict(Counter)
    if not result.computers:
        for sign, placings in ((-1, before), (1, after)):
            for mine, theirs in permutations(placings, 2):
                changes[mine.user_id, theirs.user_id][_against(mine, theirs)] += sign
    return changes


def award(result: Result, placing: Placing) -> Award:
    return Award(POINTS[placing.outcome] * result.scored, placing.rating, placing.rating_change)


def _against(mine: Placing, theirs: Placing) -> Outcome:
    if mine.place == theirs.place:
        return "draw"
    return "win" if mine.place < theirs.place else "loss"
