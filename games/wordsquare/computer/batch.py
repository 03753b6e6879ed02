"""Many arrangements of one shake at once, for searching.

The dice are numbered 0 to 15, so a line is 16 bits and a board is 64. Each board is held twice, by
rows and by columns, so that any line is one look-up in a table of 65,536.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.cells import CELLS, COLUMNS, ROWS
from games.wordsquare.rules import SWAPS, Swap

Bits: TypeAlias = NDArray[np.uint64]
Flags: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.int16]

PAIRS = (*SWAPS, (0, 0))
"""The cells that each move exchanges. The last move changes nothing: it is the pass."""
PASSING = len(SWAPS)

_BARRED = -100
_TRANSPOSED = np.array([cell for column in COLUMNS for cell in column], np.uint64)
_FIRST, _SECOND = np.array(PAIRS, np.uint64).T
_ROW_BITS = 1 << 4 * _FIRST ^ 1 << 4 * _SECOND
_COLUMN_BITS = 1 << 4 * _TRANSPOSED[_FIRST] ^ 1 << 4 * _TRANSPOSED[_SECOND]
_LINES_TOUCHED = np.array(
    [[a != b and (a in line or b in line) for a, b in PAIRS] for line in ROWS + COLUMNS], np.float32
)


class Boards(NamedTuple):
    rows: Bits
    columns: Bits

    @classmethod
    def of(cls, faces: str) -> "Boards":
        """One board, its dice numbered in the order of their faces."""
        dice = np.argsort(np.argsort(list(faces), kind="stable")).astype(np.uint64)
        shifts = 4 * np.array(CELLS, np.uint64)
        return cls(*((cells << shifts).sum(keepdims=True) for cells in (dice, dice[_TRANSPOSED])))

    def at(self, index: Any) -> "Boards":
        return Boards(self.rows[index], self.columns[index])

    def successors(self) -> "Boards":
        """For each board, a row of the boards after each of `PAIRS`."""
        rows, columns = self.rows[:, None], self.columns[:, None]
        differ = (rows >> 4 * _FIRST ^ rows >> 4 * _SECOND) & 15
        return Boards(rows ^ differ * _ROW_BITS, columns ^ differ * _COLUMN_BITS)

    def spells(self, is_word: Flags) -> Flags:
        """For one board, which of `PAIRS` would change a line into one of these words."""
        before = np.stack(self, axis=1).view(np.uint16)
        after = np.stack(self.successors(), axis=2)[0].view(np.uint16)
        return np.asarray((is_word[after] & (after != before)).any(axis=1))

    def breaks_a_word(self, is_word: Flags) -> Flags:
        """For each board, which of `PAIRS` would move a die out of a word."""
        lines = np.stack(self, axis=1).view(np.uint16)
        return np.asarray(is_word[lines].astype(np.float32) @ _LINES_TOUCHED > 0)


def total(table: Numbers, boards: Bits) -> Numbers:
    """The sum of the table's values for each board's four lines."""
    lines = table.take(boards.view(np.uint16))
    return lines[..., ::4] + lines[..., 1::4] + lines[..., 2::4] + lines[..., 3::4]


def most_words(
    faces: str, swaps: int, valid: frozenset[str], barred: frozenset[str] = frozenset()
) -> tuple[int, list[Swap]]:
    """The most words that up to `swaps` swaps can leave standing, and a shortest way there.

    No swap on the way leaves a `barred` line on the board.
    """
    is_word = word_table(faces, valid).astype(np.int16)
    worth = np.where(word_table(faces, barred), np.int16(_BARRED), is_word)
    by_length = [_word_counts(faces, 0, is_word)]
    for length in range(1, swaps + 1):
        counts = _word_counts(faces, length, worth)
        counts[by_length[-1] < 0] = _BARRED
        by_length.append(counts)
    counts = max(by_length, key=lambda counts: int(counts.max()))
    moves = np.unravel_index(counts.argmax(), counts.shape)
    return int(counts.max()), [PAIRS[move] for move in moves]


def word_table(faces: str, valid: frozenset[str]) -> Flags:
    """Which of the 65,536 lines of these dice are words."""
    return _word_table("".join(sorted(faces)), valid)


def _word_counts(faces: str, swaps: int, is_word: Numbers) -> Numbers:
    """How many words stand after every run of this many `PAIRS`, with an axis for each move."""

    def count(boards: Boards, moves: int) -> Numbers:
        # Only two moves' boards are held at a time: three would take 100 MB.
        if moves > 2:
            after = boards.successors()
            each = (after.at(np.s_[0, move : move + 1]) for move in range(len(PAIRS)))
            return np.concatenate([count(board, moves - 1) for board in each])
        for _ in range(moves):
            boards = Boards(*(lines.ravel() for lines in boards.successors()))
        return total(is_word, boards.rows) + total(is_word, boards.columns)

    return count(Boards.of(faces), swaps).reshape((len(PAIRS),) * swaps)


@lru_cache(maxsize=16)
def _word_table(dice: str, valid: frozenset[str]) -> Flags:
    shown = np.frombuffer(dice.encode(), np.uint8) - ord("A")
    # A line's first die is in its lowest bits, which is the last axis.
    lines = _by_letters(valid)
    for axis in range(4):
        lines = lines.take(shown, axis)
    return np.asarray(lines.T.ravel() & _distinct_dice())


@cache
def _distinct_dice() -> Flags:
    a, b, c, d = np.ix_(CELLS, CELLS, CELLS, CELLS)
    return np.asarray((a != b) & (a != c) & (a != d) & (b != c) & (b != d) & (c != d)).ravel()


@lru_cache(maxsize=4)
def _by_letters(valid: frozenset[str]) -> Flags:
    letters = np.frombuffer("".join(valid).encode(), np.uint8).reshape(-1, 4) - ord("A")
    table = np.zeros((26,) * 4, bool)
    table[tuple(letters.T)] = True
    return table
