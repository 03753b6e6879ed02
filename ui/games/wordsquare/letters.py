"""A board of letter dice, as emoji and as text."""

from collections.abc import Collection
from typing import NamedTuple

from games.cells import NAMES, ROWS
from games.wordsquare.dice import spell
from ui.kit.emoji import emoji_row, tile
from ui.kit.text import lines, small


class Pointers(NamedTuple):
    across: str
    down: str
    word: str


POINTERS = {
    "classic": Pointers("👉", "👇", "✅"),
    "garden": Pointers("🐛", "🥕", "🌻"),
    "contrast": Pointers("➡️", "🔻", "⭐"),
}


def die(face: str) -> str:
    return spell(face).title()


def rows_of(faces: str, between: str = "") -> list[str]:
    return [between.join(die(faces[cell]) for cell in row) for row in ROWS]


def framed(faces: str, pointers: Pointers, rows: Collection[int], columns: Collection[int]) -> str:
    """The dice, with a pointer before each line, or a mark if that line is a word."""
    heads = (pointers.word if column in columns else pointers.down for column in range(4))
    body = (
        emoji_row(
            [pointers.word if number in rows else pointers.across, *(tile(faces[c]) for c in row)]
        )
        + f" `{NAMES[row[0]]}→{NAMES[row[-1]]}`"
        for number, row in enumerate(ROWS)
    )
    return lines(emoji_row(["🔤", *heads]), *body, _qu_note(faces))


def unframed(faces: str) -> str:
    return lines(*(emoji_row(tile(faces[cell]) for cell in row) for row in ROWS), _qu_note(faces))


def _qu_note(faces: str) -> str:
    return small(f"{tile('Q')} reads as Qu") if "Q" in faces else ""
