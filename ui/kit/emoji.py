"""Emoji boards, and the short lines that go with them."""

from collections.abc import Iterable

from ui.kit.text import ZERO_WIDTH

TARGET = "🎯"
WINNER = "🏆"
DONE = "✅"
WAITING = "⏳"

_TILE_OFFSET = ord("🇦") - ord("A")


def tile(letter: str) -> str:
    """A capital letter as an emoji."""
    return chr(ord(letter) + _TILE_OFFSET)


def emoji_row(cells: Iterable[str]) -> str:
    """Emoji side by side. Two letters that touched would turn into a flag."""
    return ZERO_WIDTH.join(cells)


def facts(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
