import pytest

from games.errors import IllegalAction
from games.poker import DECK, read_cards, show_cards


@pytest.mark.parametrize(
    "typed",
    [
        "as kd 10h",
        "AS KD TH",
        "  As, Kd and 10H. ",
        "askd10h",
        "A♠️ K♦️ 10♥️",
        "♠A ♦K ♥10",
        "a s / k d / 10 h",
        "pass as kd 10h",
        "/poker pass as kd 10h",
        "ace of spades, king of diamonds, ten of hearts",
        "ＡＳ ＫＤ １０Ｈ",
        "as\u00a0kd\n10❤️",
        "`as kd 10h`",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert read_cards(typed) == ("AS", "KD", "TH")


def test_whatever_is_shown_can_be_typed_back():
    assert [read_cards(show_cards([card]))[0] for card in DECK] == list(DECK)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Give each card's rank and suit"),
        ("a k 10", "Give each card's rank and suit"),
        ("as kd 1h", "can't read “as kd 1h”"),
        ("good luck", "can't read"),
        ("as A♠", "A♠️ is there twice"),
        ("as " * 100, "too long"),
    ],
)
def test_anything_else_is_refused_with_the_cause(typed, reason):
    with pytest.raises(IllegalAction, match=reason):
        read_cards(typed)
