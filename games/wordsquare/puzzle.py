"""The daily puzzle of Word Square: the most words, across and down, in three swaps."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cells import CELLS
from games.chance import Dice
from games.errors import IllegalAction, Refusal
from games.grid import exchanged
from games.lexicon import Lexicon
from games.wordsquare.crude import CRUDE_LINES, crude_lines
from games.wordsquare.dice import shake
from games.wordsquare.lines import LineWord, line_words, standing
from games.wordsquare.rules import SWAPS, read_swap

SWAPS_ALLOWED = 3

_WORTH_SETTING = 4
_MOST_SHAKES = 20


@dataclass(frozen=True, slots=True)
class Puzzle:
    faces: str
    swaps: int
    best: int
    """The most words that can stand at once, of every way that spells no crude word."""
    solution: tuple[str, ...]
    """One way to reach it, as actions such as `swap a1 c3`."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """Where a list of swaps has led. Any two dice may be swapped, and swaps may go unused."""

    faces: str
    across: tuple[LineWord, ...]
    down: tuple[LineWord, ...]
    swaps_left: int

    @property
    def score(self) -> int:
        return len(self.across) + len(self.down)

    def pickable(self) -> frozenset[int]:
        return frozenset(CELLS if self.swaps_left else ())

    def targets(self, cell: int) -> dict[int, str]:
        """Each cell that can be picked after this one, with the action that the two make."""
        swaps = SWAPS if self.swaps_left else {}
        return {sum(swap) - cell: action for swap, action in swaps.items() if cell in swap}


def generate(seed: str, words: Lexicon) -> Puzzle:
    """A board with no word on it yet, whose best is several words and takes every swap.

    No crude word is on it, and none would help to beat its answer.
    """
    from games.wordsquare.computer.batch import most_words

    dice = Dice(f"wordsquare puzzle {seed}")
    tried = []
    for _ in range(_MOST_SHAKES):
        puzzle = solve(shake(dice), SWAPS_ALLOWED, words)
        blank = not attempt(puzzle, words).score and not crude_lines(puzzle.faces)
        if (
            blank
            and len(puzzle.solution) == puzzle.swaps
            and most_words(puzzle.faces, puzzle.swaps, line_words(words))[0] == puzzle.best
        ):
            if puzzle.best >= _WORTH_SETTING:
                return puzzle
            tried.append(puzzle)
    if not tried:
        raise Refusal("The word list has too few four-letter words for a puzzle.")
    return max(tried, key=lambda puzzle: puzzle.best)


def solve(faces: str, swaps: int, words: Lexicon) -> Puzzle:
    """The puzzle that this board sets, with a shortest line to its best."""
    from games.wordsquare.computer.batch import most_words

    best, line = most_words(faces, swaps, line_words(words), CRUDE_LINES)
    return Puzzle(faces, swaps, best, tuple(SWAPS[swap] for swap in line))


def attempt(puzzle: Puzzle, words: Lexicon, actions: Sequence[str] = ()) -> Attempt:
    """Play the swaps so far. Raises `IllegalAction` for one that can't be played."""
    if len(actions) > puzzle.swaps:
        raise IllegalAction(f"You have used all {puzzle.swaps} swaps.")
    faces = puzzle.faces
    for action in actions:
        faces = exchanged(faces, *read_swap(action))
    valid = line_words(words)
    across, down = standing(faces, True, valid), standing(faces, False, valid)
    return Attempt(faces, across, down, puzzle.swaps - len(actions))
