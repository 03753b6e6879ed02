"""Playing cards."""

from dataclasses import dataclass

from games.poker.cards import DECK

BACK = "card_back"

_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


@dataclass(frozen=True, slots=True)
class Card:
    code: str | None
    """In notation, such as `AS`. None is a card face down."""
    new: bool = False


def card(code: str, *, new: bool = False) -> str:
    """`AS` is `ace_spades`, or `new_ace_spades` if it was just received."""
    name = f"{_RANKS.get(code[0], code[0])}_{_SUITS[code[1]]}"
    return f"new_{name}" if new else name


TILES = {
    **{card(code, new=new): Card(code, new) for new in (False, True) for code in DECK},
    BACK: Card(None),
}
