"""How five-card hands rank (P5), what they are called, and why one beats another."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from games.poker.cards import RANK, Cards, sort_cards

HAND_SIZE = 5
ACE = 14


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class Strength(NamedTuple):
    """Greater is better, and equal is a tie."""

    category: Category
    ranks: tuple[int, ...]
    """Each rank once, in the order that they are compared. For a straight, its top card."""


_SHAPES = {
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}
_STRAIGHT_TOPS = {tuple(range(top, top - 5, -1)): top for top in range(6, ACE + 1)}
_STRAIGHT_TOPS[ACE, 5, 4, 3, 2] = 5
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)

_COURT = {11: "jack", 12: "queen", 13: "king", ACE: "ace"}
_NAMES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "pair of {0}",
    Category.TWO_PAIR: "two pair, {0} and {1}",
    Category.THREE_OF_A_KIND: "three {0}",
    Category.STRAIGHT: "straight to the {top}",
    Category.FLUSH: "flush, {top} high",
    Category.FULL_HOUSE: "full house, {0} over {1}",
    Category.FOUR_OF_A_KIND: "four {0}",
    Category.STRAIGHT_FLUSH: "straight flush to the {top}",
}
_WITHOUT_ARTICLE = (
    Category.HIGH_CARD,
    Category.TWO_PAIR,
    Category.THREE_OF_A_KIND,
    Category.FOUR_OF_A_KIND,
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def strength(cards: Sequence[str]) -> Strength:
    a, b, c, d, e = cards
    ranks = sorted((RANK[a], RANK[b], RANK[c], RANK[d], RANK[e]), reverse=True)
    return strength_of_ranks(tuple(ranks), a[1] == b[1] == c[1] == d[1] == e[1])


@cache
def strength_of_ranks(descending: tuple[int, ...], suited: bool) -> Strength:
    if top := _STRAIGHT_TOPS.get(descending):
        return Strength(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, (top,))
    ranks, shape = zip(*Counter(descending).most_common(), strict=True)
    return Strength(Category.FLUSH if suited else _SHAPES[shape], ranks)


def sort_hand(cards: Sequence[str]) -> Cards:
    """A hand as people lay it out: sets first, then high to low, with a low ace last."""
    category, ranks = strength(cards)
    ordered = sort_cards(cards)
    if category in _STRAIGHTS:
        return (*ordered[1:], ordered[0]) if ranks == (5,) else ordered
    return tuple(sorted(ordered, key=lambda card: ranks.index(RANK[card])))


def hand_name(cards: Sequence[str]) -> str:
    """Such as `Pair of kings` or `Straight to the 9`."""
    category, ranks = strength(cards)
    if (category, ranks) == (Category.STRAIGHT_FLUSH, (ACE,)):
        return "Royal flush"
    plurals = [f"{_rank_name(rank)}s" for rank in ranks]
    return _NAMES[category].format(*plurals, top=_rank_name(ranks[0])).capitalize()


def hand_phrase(cards: Sequence[str]) -> str:
    """The hand's name for the middle of a sentence, such as `a pair of kings`."""
    article = "" if strength(cards).category in _WITHOUT_ARTICLE else "a "
    return article + hand_name(cards).lower()


def why_it_beats(winner: Sequence[str], loser: Sequence[str]) -> str:
    """A sentence that compares two hands, down to the card that decides between them."""
    if hand_name(winner) != hand_name(loser):
        return f"{hand_phrase(winner).capitalize()} beats {hand_phrase(loser)}."
    category, ranks = strength(winner)
    others = strength(loser).ranks
    place = next(place for place, rank in enumerate(ranks) if rank != others[place])
    if category in (Category.HIGH_CARD, Category.FLUSH):
        decider = f"{_ORDINALS[place]} card"
    elif category == Category.PAIR and place > 1:
        decider = f"{_ORDINALS[place - 1]} kicker"
    else:
        decider = "kicker"
    return (
        f"Both have {hand_phrase(winner)}, so the {decider} decides: "
        f"{_rank_name(ranks[place])} beats {_rank_name(others[place])}."
    )


def _rank_name(rank: int) -> str:
    return _COURT.get(rank, str(rank))
