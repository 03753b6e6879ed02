"""Pairs that leave a small Swiss a way through its later rounds without a rematch."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain

LARGEST_FIELD = 12
"""Twelve can be paired in 10,395 ways, and fourteen in 135,135."""

Pair = tuple[int, int]
Pairs = frozenset[Pair]


def cheapest(size: int, unmet: Mapping[Pair, int], rounds_ahead: int) -> Pairs | None:
    """Of the rounds after which the most can follow, the cheapest. None if none can.

    Players are numbered from 0, and `unmet` has the cost of each pair that may meet, lower first.
    """
    if not 0 < size <= LARGEST_FIELD or not rounds_ahead:
        return None
    players, allowed = tuple(range(size)), frozenset(unmet)

    @cache
    def lasts(left: Pairs, rounds: int) -> bool:
        return not rounds or any(lasts(left - one, rounds - 1) for one in _rounds(players, left))

    options = sorted(_rounds(players, allowed), key=lambda one: sum(unmet[pair] for pair in one))
    fewest_rivals = min(Counter(chain(*allowed)).values(), default=0)
    for rounds in range(min(rounds_ahead, fewest_rivals - 1), 0, -1):
        for option in options:
            if lasts(allowed - option, rounds):
                return option
    return None


def _rounds(players: tuple[int, ...], allowed: Pairs) -> Iterator[Pairs]:
    if not players:
        yield frozenset()
        return
    first, *others = players
    for rival in others:
        if (first, rival) in allowed:
            for rest in _rounds(tuple(each for each in others if each != rival), allowed):
                yield rest | {(first, rival)}
