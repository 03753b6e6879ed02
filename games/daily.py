"""The puzzle of each numbered day, which is Word Square's and Four's by turns."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.errors import Refusal
from games.four import puzzle as four
from games.lexicon import Lexicon, WordList
from games.wordsquare import puzzle as wordsquare

Puzzle: TypeAlias = wordsquare.Puzzle | four.Puzzle

PUZZLES: dict[str, type[Puzzle]] = {"wordsquare": wordsquare.Puzzle, "four": four.Puzzle}


class Outcome(NamedTuple):
    """How one try stands."""

    score: int
    best: int
    over: bool

    @property
    def solved(self) -> bool:
        return self.score >= self.best


def puzzle_for(day: int, words: Lexicon) -> Puzzle:
    """The board is the same for all. A server's word changes only alter what can be made of it."""
    puzzle = _set_for(day, words.base)
    if isinstance(puzzle, wordsquare.Puzzle) and (words.added or words.removed):
        return wordsquare.solve(puzzle.faces, puzzle.swaps, words)
    return puzzle


def game_of(puzzle: Puzzle) -> str:
    return next(key for key, kind in PUZZLES.items() if isinstance(puzzle, kind))


def outcome(puzzle: Puzzle, words: Lexicon, actions: Sequence[str]) -> Outcome:
    """Raises `IllegalAction` for an action that can't be played."""
    if isinstance(puzzle, four.Puzzle):
        played = four.attempt(puzzle, actions)
        return Outcome(int(played.solved), 1, played.over)
    swapped = wordsquare.attempt(puzzle, words, actions)
    over = swapped.score >= puzzle.best or not swapped.swaps_left
    # With a server's own words a crude line may beat the best, and earns nothing more for it.
    return Outcome(min(swapped.score, puzzle.best), puzzle.best, over and bool(actions))


@lru_cache(maxsize=4)
def _set_for(day: int, base: WordList) -> Puzzle:
    if day % 2:
        with suppress(Refusal):  # A word list too small for a puzzle leaves every day to Four.
            return wordsquare.generate(str(day), Lexicon(base))
    return four.generate(str(day))
