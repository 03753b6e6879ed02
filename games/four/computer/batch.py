"""Many boards at once, for searching. A board is 32 bits: white's cells, then black's."""

from functools import cache
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.cells import CELLS, NEIGHBOURS
from games.four.rules import BESIDE, HOMES, NEEDED, Rules

Boards: TypeAlias = NDArray[np.uint32]
Flags: TypeAlias = NDArray[np.bool_]
Gaps: TypeAlias = NDArray[np.uint8]

_BOTH_COLOURS = 1 << 16 | 1
_PAIRS = [(a, b) for a in CELLS for b in NEIGHBOURS[a] if a < b]
_FIRST, _SECOND = np.array(_PAIRS, np.uint32).T
_PAIR_BITS = 1 << _FIRST | 1 << _SECOND
_IN_LINE = np.array([b in BESIDE[a] for a, b in _PAIRS])

_PLACINGS = np.array(list(combinations(CELLS, 4)))
"""Every way to place one colour's four pawns."""
_PLACING_OF = np.zeros(1 << 16, np.uint16)
_PLACING_OF[(1 << _PLACINGS).sum(axis=1)] = np.arange(len(_PLACINGS))
_CORNERS_OF = np.sum(
    [(np.arange(1 << 16) >> corner & 1) << bit for bit, corner in enumerate(HOMES)], axis=0
).astype(np.uint16)


def packed(boards: list[str]) -> Boards:
    bits = {"W": 1, "B": 1 << 16, ".": 0}
    return np.array(
        [sum(bits[pawn] << cell for cell, pawn in enumerate(board)) for board in boards], np.uint32
    )


def successors(rules: Rules, boards: Boards) -> tuple[Boards, Flags]:
    """For each board, a row of boards with two neighbours exchanged, and which are legal moves."""
    column = boards[:, None]
    differ = (column >> _FIRST ^ column >> _SECOND) & _BOTH_COLOURS
    legal = (differ != 0) & ((differ != _BOTH_COLOURS) | (_IN_LINE & rules.swaps))
    return column ^ differ * _PAIR_BITS, legal


def gaps(rules: Rules, boards: Boards, seat: int) -> Gaps:
    """How many moves the seat needs to win if nobody interferes.

    A gap of 1 is exact. A larger one may be too small, as it ignores pawns that are in the way.
    """
    table = _gap_table(rules.any_corners, rules.swaps, seat)
    white, black = boards & 0xFFFF, boards >> 16
    gap: Gaps = np.minimum(
        table.take(_PLACING_OF.take(white) * 16 + _CORNERS_OF.take(black)),
        table.take(_PLACING_OF.take(black) * 16 + _CORNERS_OF.take(white)),
    )
    # Corners that are already complete must be broken and made again (F5).
    gap[gap == 0] = 2
    return gap


@cache
def _gap_table(any_corners: bool, swaps: bool, seat: int) -> Gaps:
    """One colour's gap, for each placing of it and each set of corners that the other holds."""

    def cost(corner: int) -> NDArray[np.int64]:
        """The moves that bring each pawn of each placing to this corner."""
        rows, columns = abs(_PLACINGS // 4 - corner // 4), abs(_PLACINGS % 4 - corner % 4)
        steps = np.maximum(rows, columns)[..., None]
        held = np.arange(16) >> HOMES.index(corner) & 1
        swaps_in = (swaps & (rows != columns))[..., None]
        return np.asarray(steps + held * ~swaps_in)

    costs = {corner: cost(corner) for corner in HOMES}
    own, *others = NEEDED[seat - 1]
    if any_corners:
        others = [corner for corner in HOMES if corner != own]
    best = np.full((len(_PLACINGS), 16), 255)
    for second, third in combinations(others, 2):
        for a, b, c in permutations(range(4), 3):
            best = np.minimum(best, costs[own][:, a] + costs[second][:, b] + costs[third][:, c])
    return best.astype(np.uint8).ravel()
