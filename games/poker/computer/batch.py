"""Many possible versions of one round, played side by side in arrays for the hard player.

A card is its index in `DECK`, and a set of cards is a bit mask. An array has a row per world.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.poker.cards import DECK, RANK
from games.poker.computer.heuristics import TASTES, height
from games.poker.hands import ACE, HAND_SIZE, strength_of_ranks
from games.poker.state import PASS_SIZES, taker

Array: TypeAlias = NDArray[Any]

INDEX = {card: index for index, card in enumerate(DECK)}

_SLOTS = range(HAND_SIZE)
GIVEN = {size: np.array(list(combinations(_SLOTS, size))) for size in PASS_SIZES}
"""By the size of a pass, the places in a hand that each way of passing gives up."""
_KEPT = {
    size: np.array([[slot for slot in _SLOTS if slot not in given] for given in ways])
    for size, ways in GIVEN.items()
}
_KEEPS = {
    size: np.array([[slot in kept for kept in ways] for slot in _SLOTS], np.float32)
    for size, ways in _KEPT.items()
}
_FIRST, _SECOND = GIVEN[2].T


def mask_of(cards: Iterable[str]) -> int:
    return sum(1 << INDEX[card] for card in cards)


_BIT = np.array([mask_of([card]) for card in DECK])
_SAME_RANK = np.array([mask_of(other for other in DECK if other[0] == card[0]) for card in DECK])
_HEIGHT = np.array([height(RANK[card]) for card in DECK], np.float32)
_SUIT = np.array([ord(card[1]) for card in DECK], np.uint8)
_RANK_KEY = np.array([5 ** RANK[card] for card in DECK])


def masks(cards: Array) -> Array:
    """The set of the cards along the last axis."""
    return np.asarray(_BIT[cards] @ np.ones(cards.shape[-1], int))


def strengths(hands: Array) -> Array:
    """A number for each hand that orders them as `strength` does."""
    keys, values = _strength_table()
    suits = _SUIT[hands.T]
    suited = (suits == suits[0]).all(axis=0)
    return np.asarray(values[np.searchsorted(keys, 2 * _RANK_KEY[hands.T].sum(axis=0) + suited)])


@cache
def _strength_table() -> tuple[Array, Array]:
    # A rank comes up at most four times, so base 5 gives each choice of ranks its own key.
    by_key = {
        2 * sum(5**rank for rank in ranks) + suited: strength_of_ranks(ranks, suited)
        for ranks in combinations_with_replacement(range(ACE, 1, -1), HAND_SIZE)
        for suited in (False, True)
        if len(set(ranks)) > (4 if suited else 1)
    }
    order = {strength: place for place, strength in enumerate(sorted(by_key.values()))}
    keys = sorted(by_key)
    return np.array(keys), np.array([order[by_key[key]] for key in keys])


@dataclass
class Worlds:
    """Everything is keyed by the seats that take part in the passing, ascending."""

    hands: dict[int, Array]
    care: dict[int, Array]
    """How strongly a seat prefers the better pass. Near 0 it passes at random."""
    memory: dict[int, Array]
    """1 where a seat minds the cards that it has passed before, else 0."""
    gave: dict[tuple[int, int], Array]
    """By giver and taker, the cards passed that have not come back."""

    def take(self, rows: Array) -> "Worlds":
        return Worlds(
            {seat: hands[rows] for seat, hands in self.hands.items()},
            {seat: care[rows] for seat, care in self.care.items()},
            {seat: memory[rows] for seat, memory in self.memory.items()},
            {pair: cards[rows] for pair, cards in self.gave.items()},
        )

    def pass_odds(self, seat: int, passes_done: int) -> Array:
        """The chance of each way in `GIVEN` that this seat may pass."""
        size = PASS_SIZES[passes_done]
        taste, keeps, hands = TASTES[size], _KEEPS[size], self.hands[seat]
        heights = _HEIGHT[hands]
        singles = taste.high_card * heights
        known = self.gave.get((seat, taker(tuple(self.hands), seat, passes_done)))
        if known is not None:
            matches = np.bitwise_count(known[:, None] & _SAME_RANK[hands])
            singles += taste.match_given * self.memory[seat][:, None] * matches
        pairs = (heights[:, _FIRST] == heights[:, _SECOND]).astype(np.float32)
        both_kept = keeps[_FIRST] * keeps[_SECOND]
        both_given = (1 - keeps[_FIRST]) * (1 - keeps[_SECOND])
        worth = (
            singles @ keeps
            + pairs @ (both_kept - taste.pair_given * both_given)
            + (taste.high_pair * pairs * heights[:, _FIRST]) @ both_kept
        )
        worth = np.ascontiguousarray(worth.T)  # Sums run far faster down the long axis.
        odds = np.exp((worth - worth.max(axis=0)) * self.care[seat])
        return np.asarray((odds / odds.sum(axis=0)).T)

    def exchange(self, ways: dict[int, Array], passes_done: int) -> None:
        """Make a pass, in which each seat uses these rows of `GIVEN`."""
        size, before = PASS_SIZES[passes_done], dict(self.hands)
        for seat, hands in before.items():
            to = taker(tuple(before), seat, passes_done)
            given = np.take_along_axis(hands, GIVEN[size][ways[seat]], axis=1)
            kept = np.take_along_axis(before[to], _KEPT[size][ways[to]], axis=1)
            self.hands[to] = np.hstack((kept, given))
            moved = masks(given)
            self.gave[seat, to] = self.gave.get((seat, to), 0) | moved
            if (to, seat) in self.gave:
                self.gave[to, seat] = self.gave[to, seat] & ~moved


def pick(odds: Array, luck: Array) -> Array:
    """A column of each row, in proportion to its odds, given a number in [0, 1) for each row."""
    running = np.cumsum(odds.T, axis=0)
    return np.asarray((running[:-1] <= luck * running[-1]).sum(axis=0))
