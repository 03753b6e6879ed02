"""Cards on the screen, and read aloud."""

from collections.abc import Iterable, Sequence

from games.poker import show_cards, sort_cards
from ui.kit.text import lines, listed

_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"


def drawn(cards: Iterable[str], theme: str) -> str:
    if theme != "contrast":
        return show_cards(cards)
    return " ".join(laid_down([card]) for card in cards)


def laid_down(cards: Iterable[str]) -> str:
    """In code a suit takes the text's colour, so a spade stands out on a dark background too."""
    return f"`{show_cards(cards).replace(_EMOJI_STYLE, '')}`"


def spoken(cards: Iterable[str]) -> str:
    return listed([f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}" for card in cards])


def typed(cards: Iterable[str]) -> str:
    """Cards as they are typed. The letters also tell dark suits apart on a dark screen."""
    return " ".join(cards).replace("T", "10").lower()


def by_suit(cards: Sequence[str]) -> str:
    """A line for each suit, from the ace down."""
    ranks = {
        name: [card[0].replace("T", "10") for card in sort_cards(cards) if card[1] == suit]
        for suit, name in _SUITS.items()
    }
    return lines(*(f"{name.title()}: {' '.join(held) or 'none'}" for name, held in ranks.items()))
