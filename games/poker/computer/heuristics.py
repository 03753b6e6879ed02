"""The easy and medium players, who go by rules of thumb."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from games.poker.cards import RANK, Cards
from games.poker.hands import ACE, Category, strength
from games.poker.view import PokerView, pass_action
from games.skill import by_skill


class Taste(NamedTuple):
    """What matters in a pass, where keeping a pair of 2s is worth 1."""

    high_card: float
    """Keeping an ace in place of a 2."""
    high_pair: float
    """What a pair of aces is worth beyond a pair of 2s."""
    pair_given: float
    """The harm in handing over two cards of one rank."""
    match_given: float
    """The harm in handing over a match for a card that the taker is known to hold."""


TASTES = {
    3: Taste(1.2, 0.5, 2.0, 0.0),
    2: Taste(0.6, 0.5, 0.8, 1.0),
    1: Taste(0.3, 0.5, 0.0, 0.6),
}
"""By the size of the pass. Tuned by self-play between two seats."""

_EASY_SLIPS = 0.5
_HANDS_BELOW = (0.0, 0.3, 0.83, 0.92, 0.99, 0.995, 0.997, 0.999, 1.0, 1.0)
"""By category, about what share of the hands at a showdown are of a lower one."""


def height(rank: int) -> float:
    """0 for a 2, up to 1 for an ace."""
    return (rank - 2) / (ACE - 2)


def sensible_pass(hand: Cards, size: int) -> Cards:
    """Keep what matches, then what is high, and try not to give a pair away."""
    taste = TASTES[size]

    def worth(given: Cards) -> float:
        kept = [RANK[card] for card in hand if card not in given]
        return (
            taste.high_card * sum(map(height, kept))
            + sum(1 + taste.high_pair * height(a) for a, b in combinations(kept, 2) if a == b)
            - taste.pair_given * sum(a[0] == b[0] for a, b in combinations(given, 2))
        )

    return max(combinations(hand, size), key=worth)


def easy(view: PokerView, rng: Random) -> str:
    """Often passes without thought, and pays to see any hand."""
    if view.betting:
        if view.to_call:
            return "call"
        return "bet" if rng.random() < _EASY_SLIPS else "check"
    if rng.random() < _EASY_SLIPS:
        return _thoughtless_pass(view, rng)
    return medium(view, rng)


def at_skill(view: PokerView, skill: float, rng: Random) -> str:
    """The lower the skill, the more often it passes without thought, or bets as easy does."""
    if view.betting:
        return (medium if rng.random() < by_skill(skill, 0, 0, 1) else easy)(view, rng)
    if rng.random() < by_skill(skill, 0.8, _EASY_SLIPS, 0):
        return _thoughtless_pass(view, rng)
    return medium(view, rng)


def _thoughtless_pass(view: PokerView, rng: Random) -> str:
    return pass_action(tuple(rng.sample(view.hand, view.pass_size)))


def medium(view: PokerView, rng: Random) -> str:
    """Plays the cards in its hand well, but remembers no others."""
    if not view.betting:
        return pass_action(sensible_pass(view.hand, view.pass_size))
    fair = 1 / len(view.still_in)
    category, ranks = strength(view.hand)
    if view.passes_done:
        low, high = _HANDS_BELOW[category : category + 2]
        chance = (low + (high - low) * height(ranks[0])) ** (len(view.still_in) - 1)
    else:
        chance = fair * (0.9 if category == Category.HIGH_CARD else 1.3)
    # The jitter keeps a bet from giving the hand away.
    chance *= rng.uniform(0.9, 1.1)
    if not view.to_call:
        return "bet" if chance > 1.1 * fair else "check"
    if view.raises_left and chance > (1 + fair) / 2:
        return "raise"
    return "call" if chance * (view.pot + view.to_call) > view.to_call else "fold"
