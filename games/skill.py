"""The skill, from 0 to 1, that a matched computer plays a member at, and how results move it."""

from collections.abc import Sequence
from itertools import pairwise

STARTING_SKILL = 0.2
"""A little above easy, so that a newcomer's first game is gentle."""

EASY_SKILL = 0.1
MEDIUM_SKILL = 0.55
"""Where the dial plays about as these levels do. At 1 it is a quick version of hard."""

_FIRST_STEP = 0.2
_SMALLEST_STEP = 0.05
_SETTLING_GAMES = 8


def next_skill(skill: float, games_played: int, places: Sequence[int], seat: int) -> float:
    """The skill for a member's next game, after one that ended with these places.

    `games_played` counts their earlier results, as the first few move the skill most. A win
    raises it and a loss lowers it, by amounts that cancel for someone who wins their share of
    the games. A draw among all the seats leaves it alone.
    """
    first = min(places)
    points = (places[seat - 1] == first) / places.count(first)
    share = 1 / len(places)
    step = max(_SMALLEST_STEP, _FIRST_STEP / (1 + games_played / _SETTLING_GAMES))
    return min(1.0, max(0.0, skill + step * (points - share) / (share * (1 - share)) ** 0.5))


def by_skill(skill: float, lowest: float, easy: float, medium: float) -> float:
    """A trait that changes evenly between its values at 0, at easy's skill and at medium's."""
    points = ((0.0, lowest), (EASY_SKILL, easy), (MEDIUM_SKILL, medium))
    for (start, before), (end, after) in pairwise(points):
        if skill < end:
            return before + (after - before) * (skill - start) / (end - start)
    return medium
