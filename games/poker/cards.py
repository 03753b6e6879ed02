"""Cards in notation (`AS`, `TD`, `2C`), as people see them, and as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from games.errors import IllegalAction, quoted

Cards: TypeAlias = tuple[str, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
"""The deck before a shuffle: clubs, diamonds, hearts, spades, each from 2 up to ace."""

RANK = {card: RANKS.index(card[0]) + 2 for card in DECK}
"""Each card's rank, from 2 to 14 for an ace."""

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"

_RANK_WORDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_SPELLINGS = {
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    **dict(zip(("CLUBS", "DIAMONDS", "HEARTS", "SPADES"), SUITS, strict=True)),
    **dict(zip(("CLUB", "DIAMOND", "HEART", "SPADE"), SUITS, strict=True)),
    **dict(zip("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "H", strict=True)),
    "10": "T",
    "OF": "",
    "AND": "",
}
_SPELLING = re.compile(
    "|".join(rf"(?<![A-Z]){word}(?![A-Z])" if word.isalpha() else word for word in _SPELLINGS)
)
_TYPED_CARD = re.compile(f"([{RANKS}]) ?([{SUITS}]) ?|([{SUITS}]) ?([{RANKS}]) ?")
_LONGEST_TEXT = 200


def show_cards(cards: Iterable[str]) -> str:
    """Cards as players see them, such as `A♠️ 10♥️`."""
    return " ".join(
        f"{rank.replace('T', '10')}{_SYMBOLS[suit]}{_EMOJI_STYLE}"
        for rank, suit in map(tuple, cards)
    )


def sort_cards(cards: Iterable[str]) -> Cards:
    """From the highest rank down, spades first within a rank."""
    return tuple(sorted(cards, key=lambda card: (RANK[card], card), reverse=True))


def check_cards(cards: Cards) -> None:
    """Refuse anything but distinct cards in strict notation."""
    for card, count in Counter(cards).items():
        if card not in RANK:
            raise IllegalAction(
                f"{quoted(card)} is not a card. Give rank then suit, like AS or TD."
            )
        if count > 1:
            raise IllegalAction(f"{show_cards([card])} is there twice. Name each card once.")


def read_cards(text: str) -> Cards:
    """The cards that a person means by `as kd 10h`, `A♠️, K♦️` or `pass ace of spades`."""
    if len(text) > _LONGEST_TEXT:
        raise IllegalAction("That is too long. Name just the cards, like as kd 10h.")
    plain = unicodedata.normalize("NFKC", text).upper()
    plain = re.sub(r"^\W*(POKER\W+)?PASS", "", plain)
    plain = _SPELLING.sub(lambda found: f" {_SPELLINGS[found[0]]} ", plain)
    plain = " ".join("".join(char if char.isalnum() else " " for char in plain).split())
    cards = []
    while found := _TYPED_CARD.match(plain):
        cards.append(found[1] + found[2] if found[1] else found[4] + found[3])
        plain = plain[found.end() :]
    if plain or not cards:
        raise IllegalAction(
            f"I can't read {quoted(text.strip())} as cards. "
            "Give each card's rank and suit, like as kd 10h."
        )
    check_cards(tuple(cards))
    return tuple(cards)
