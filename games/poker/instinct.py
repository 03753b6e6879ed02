"""Passing by rule of thumb: keep what matches, and otherwise what is high."""

from itertools import combinations

from games.poker.cards import RANK, Cards


def plain_pass(hand: Cards, size: int) -> Cards:
    def worth(kept: Cards) -> tuple[int, int]:
        matches = sum(a[0] == b[0] for a, b in combinations(kept, 2))
        return matches, sum(RANK[card] for card in kept)

    kept = max(combinations(hand, len(hand) - size), key=worth)
    return tuple(card for card in hand if card not in kept)
