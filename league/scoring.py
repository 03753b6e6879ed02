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


def was_played(result: Result, placings: Sequence[Placing]) -> bool:
    """False for a walkover, where nobody but the winner ever moved or resigned."""
    return any(
        placing.acted and (result.computers or placing.outcome != "win") for placing in placings
    )


def counted(result: Result, placings: Sequence[Placing]) -> Sequence[Placing]:
    return placings if was_played(result, placings) else ()


def head_to_head(
    result: Result, before: Sequence[Placing], after: Sequence[Placing]
) -> dict[tuple[int, int], Counter[Outcome]]:
    """How the record of each member against each other one changes."""
    changes: dict[tuple[int, int], Counter[Outcome]] = defaultdict(Counter)
    if not result.computers:
        for sign, placings in ((-1, before), (1, after)):
            for mine, theirs in permutations(counted(result, placings), 2):
                changes[mine.user_id, theirs.user_id][_against(mine, theirs)] += sign
    return changes


def award(result: Result, placings: Sequence[Placing], placing: Placing) -> Award:
    points = POINTS[placing.outcome] if was_played(result, placings) else 0
    return Award(points, placing.rating, placing.rating_change)


def _against(mine: Placing, theirs: Placing) -> Outcome:
    if mine.place == theirs.place:
        return "draw"
    return "win" if mine.place < theirs.place else "loss"
