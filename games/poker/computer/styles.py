"""How the hard player expects seats to pass: each style is a weight for each trait of a pass."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.poker.cards import RANK
from games.poker.computer.heuristics import TASTES, height
from games.poker.hands import ACE

Array: TypeAlias = NDArray[Any]

EXPERT = {
    "keeps a card, by height": (5.4, 0.2, 1.8),
    "keeps a card, by height squared": (1.9, 3.6, 1.2),
    "keeps a card, by those of its rank shown": (-1.7, -1.0, -0.3),
    "keeps a card, by height and those shown": (-1.2, -0.3, -1.0),
    "keeps a match for the taker's card": (0.0, 3.2, 3.5),
    "keeps a match, by height": (0.0, 3.3, 6.9),
    "keeps a match for the taker's pair": (0.0, 2.4, 1.9),
    "keeps a card that came from the taker": (0.0, -0.2, -1.4),
    "keeps a card from the taker, by height": (0.0, -2.0, -0.5),
    "keeps a match that came from the taker": (0.0, 0.8, 1.6),
    "keeps a pair": (2.5, 4.0, 4.6),
    "keeps a pair, by height": (3.5, 1.9, -3.6),
    "keeps a pair, by those shown": (-1.5, -0.6, 0.0),
    "keeps a pair that the taker has a match for": (0.0, -0.1, 0.1),
    "gives a pair": (-4.3, -4.3, 0.0),
    "gives a pair, by height": (-0.8, 5.2, 0.0),
}
"""What each trait adds to the log odds of a pass of three cards, of two and of one. Fitted to
hard's own passes by `python -m benchmarks.computers.fit_poker`."""

OWN_STYLE = 0
STYLE_ODDS = (0, 0.5, 0.15, 0.2, 0.15)
"""How often another seat is imagined in each style of `style_weights`."""

CARD_KINDS = (ACE - 1, 4, 2)
"""A card in a hand has a rank, matches that the taker is known to hold, and may be from them."""


class Appeal(NamedTuple):
    """What each kind of card adds to a pass's log odds, in a flat table by style and then kind."""

    kept: Array
    pair_kept: Array
    pair_given: Array


def style_weights(passes_done: int, size: int) -> Array:
    """Hard's own later passes, an expert's, and three players by rule of thumb."""
    expert = np.array([weights[passes_done] for weights in EXPERT.values()])
    taste = TASTES[size]

    def by_taste(care: float, *, remembers: bool) -> list[float]:
        weights = {
            "keeps a card, by height": taste.high_card,
            "keeps a match for the taker's card": taste.match_given * remembers,
            "keeps a pair": 1,
            "keeps a pair, by height": taste.high_pair,
            "gives a pair": -taste.pair_given,
        }
        return [care * weights.get(trait, 0) for trait in EXPERT]

    thumbs = (
        by_taste(1, remembers=False),
        by_taste(12, remembers=False),
        by_taste(8, remembers=True),
    )
    return np.array([3 * expert, expert, *thumbs])


def appeal(weights: Array, shown: Iterable[str]) -> Appeal:
    """The tables for these styles, once these cards are out of the deck."""
    rank, matches, from_taker = np.indices(CARD_KINDS).reshape(3, -1)
    high = np.array([height(low + 2) for low in rank.tolist()])
    gone = np.bincount([RANK[card] - 2 for card in shown], minlength=CARD_KINDS[0])[rank]
    match, always = matches > 0, np.ones(len(rank))
    # In the order of `EXPERT`.
    kept = (
        *(high, high * high, gone, high * gone),
        *(match, match * high, matches > 1),
        *(from_taker, from_taker * high, from_taker * match),
    )
    pair_kept = (always, high, gone, match)
    pair_given = (always, high)
    parts = np.hsplit(weights, [len(kept), len(kept) + len(pair_kept)])
    tables = zip(parts, (kept, pair_kept, pair_given), strict=True)
    return Appeal(
        *((part @ np.array(traits)).astype(np.float32).ravel() for part, traits in tables)
    )
