"""Emoji boards, and the short lines that go with them."""

from collections.abc import Iterable, Sequence

TARGET = "🎯"
WINNER = "🏆"

_TILE_OFFSET = ord("🇦") - ord("A")


def letter_emoji(letter: str) -> str:
    """A capital letter as an emoji."""
    return chr(ord(letter) + _TILE_OFFSET)


def emoji_row(cells: Iterable[str]) -> str:
    """Tiles touch. Unicode emoji are spaced, since two letters that touched would be a flag."""
    row = list(cells)
    return ("" if row and row[0].startswith("<") else " ").join(row)


def emoji_grid(cells: Sequence[str], width: int) -> str:
    return "\n".join(emoji_row(cells[at : at + width]) for at in range(0, len(cells), width))


def facts(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
