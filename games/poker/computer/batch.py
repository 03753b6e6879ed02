"""Many possible versions of one round, played side by side in arrays for the hard player.

A card is its index in `DECK`, and a set of cards is a bit mask. An array has a row per world.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from games.poker.cards import DECK, RANK
from games.poker.computer.styles import CARD_KINDS, Appeal, Array
from games.poker.hands import ACE, HAND_SIZE, strength_of_ranks
from games.poker.state import PASS_SIZES, taker

INDEX = {card: index for index, card in enumerate(DECK)}

_SLOTS = range(HAND_SIZE)
GIVEN = {size: np.array(list(combinations(_SLOTS, size))) for size in PASS_SIZES}
"""By the size of a pass, the places in a hand that each way of passing gives up."""
_KEPT = {
    size: np.array([[slot for slot in _SLOTS if slot not in given] for given in ways])
    for size, ways in GIVEN.items()
}
_FIRST, _SECOND = GIVEN[2].T


def _counted(kept: Array) -> Array:
    """For each way of passing: the places kept, the pairs of places kept, and the pairs given."""
    keeps = np.array([[slot in way for slot in _SLOTS] for way in kept])
    first, second = keeps[:, _FIRST], keeps[:, _SECOND]
    return np.hstack((keeps, first & second, ~first & ~second), dtype=np.float32)


_COUNTED = {size: _counted(kept) for size, kept in _KEPT.items()}


def mask_of(cards: Iterable[str]) -> int:
    return sum(1 << INDEX[card] for card in cards)


_BIT = np.array([mask_of([card]) for card in DECK])
_SAME_RANK = np.array([mask_of(other for other in DECK if other[0] == card[0]) for card in DECK])
_RANK = np.array([RANK[card] - 2 for card in DECK], np.int16)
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
    styles: dict[int, Array]
    gave: dict[tuple[int, int], Array]
    """By giver and taker, the cards passed that have not come back."""
    appeals: list[Appeal]
    """For each pass of the round."""

    def take(self, rows: Array) -> "Worlds":
        return Worlds(
            {seat: hands.take(rows, axis=0) for seat, hands in self.hands.items()},
            {seat: styles[rows] for seat, styles in self.styles.items()},
            {pair: cards[rows] for pair, cards in self.gave.items()},
            self.appeals,
        )

    def pass_worth(self, seat: int, passes_done: int) -> Array:
        """The log odds of each way in `GIVEN` that this seat may pass, with a row for each way."""
        hands, appeal = np.ascontiguousarray(self.hands[seat].T), self.appeals[passes_done]
        ranks, to = _RANK.take(hands), taker(tuple(self.hands), seat, passes_done)
        matches = from_taker = 0
        if (seat, to) in self.gave:
            matches = np.bitwise_count(self.gave[seat, to] & _SAME_RANK.take(hands))
        if (to, seat) in self.gave:
            from_taker = self.gave[to, seat] >> hands & 1
        kinds = (self.styles[seat] * CARD_KINDS[0] + ranks) * CARD_KINDS[1] + matches
        kinds = kinds * CARD_KINDS[2] + from_taker
        pairs = ranks[_FIRST] == ranks[_SECOND]
        parts = (
            appeal.kept.take(kinds),
            appeal.pair_kept.take(kinds)[_FIRST] * pairs,
            appeal.pair_given.take(kinds)[_FIRST] * pairs,
        )
        return np.asarray(_COUNTED[PASS_SIZES[passes_done]] @ np.concatenate(parts))

    def pass_odds(self, seat: int, passes_done: int) -> Array:
        """The chance of each way in `GIVEN` that this seat may pass."""
        worth = self.pass_worth(seat, passes_done)
        # The floor keeps clear of denormal numbers, which are very slow.
        odds = np.exp(np.maximum(worth - worth.max(axis=0), -20))
        return np.asarray((odds / odds.sum(axis=0)).T)

    def exchange(self, ways: dict[int, Array], passes_done: int) -> None:
        """Make a pass, in which each seat uses these rows of `GIVEN`."""
        size, before = PASS_SIZES[passes_done], dict(self.hands)
        for seat, hands in before.items():
            to = taker(tuple(before), seat, passes_done)
            starts = HAND_SIZE * np.arange(len(hands))[:, None]
            given = hands.take(starts + GIVEN[size].take(ways[seat], axis=0))
            kept = before[to].take(starts + _KEPT[size].take(ways[to], axis=0))
            self.hands[to] = np.hstack((kept, given))
            moved = masks(given)
            self.gave[seat, to] = self.gave.get((seat, to), 0) | moved
            if (to, seat) in self.gave:
                self.gave[to, seat] = self.gave[to, seat] & ~moved


def pick(odds: Array, luck: Array) -> Array:
    """A column of each row, in proportion to its odds, given a number in [0, 1) for each row."""
    running = np.tri(odds.shape[1], dtype=np.float32) @ odds.T  # Far quicker than cumsum.
    return np.asarray((running[:-1] <= luck * running[-1]).sum(axis=0))
