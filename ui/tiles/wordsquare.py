"""Letter dice."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, TypeAlias, get_args

from games.wordsquare.dice import spell

Mark: TypeAlias = Literal["plain", "across", "down", "both", "swapped"]

ACROSS = "words_across"
DOWN = "words_down"


@dataclass(frozen=True, slots=True)
class LetterDie:
    face: str | None
    """A capital, `Q` for Qu. None is an arrow in the mark's direction, for the legend."""
    mark: Mark


def die(face: str, *, across: bool = False, down: bool = False, swapped: bool = False) -> str:
    """A die, and the words that it stands in. Only one in no word shows that it was swapped.

    A locked die is one that stands in a word (W11), so the word's mark is its mark.
    """
    if across or down:
        return _name(face, "both" if across and down else "across" if across else "down")
    return _name(face, "swapped" if swapped else "plain")


def _name(face: str, mark: Mark) -> str:
    return f"letter_{spell(face)}" if mark == "plain" else f"{spell(face)}_{mark}"


TILES = {
    **{
        _name(face, mark): LetterDie(face, mark)
        for mark in get_args(Mark)
        for face in ascii_uppercase
    },
    ACROSS: LetterDie(None, "across"),
    DOWN: LetterDie(None, "down"),
}
