"""The real bot on a simulated Discord. See `Club` for what a test can do with it."""

from tests.harness.club import Club, pass_cards, tap
from tests.harness.reading import (
    answer,
    button_id,
    buttons,
    cards_in,
    cards_shown,
    controls,
    labels,
    menu,
    picked_in,
    text_of,
)

__all__ = [
    "Club",
    "answer",
    "button_id",
    "buttons",
    "cards_in",
    "cards_shown",
    "controls",
    "labels",
    "menu",
    "pass_cards",
    "picked_in",
    "tap",
    "text_of",
]
