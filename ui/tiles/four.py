"""A Game for Four's board, and each seat's map of its corners."""

from dataclasses import dataclass
from itertools import product

from games.cells import CELLS
from games.four.rules import COLOURS, EMPTY, SEATS
from ui.tiles.squares import Mark, Piece, Square, chequer

_MARKS: tuple[Mark | None, ...] = (None, "target", "moved", "picked")


@dataclass(frozen=True, slots=True)
class CornerMap:
    seat: int
    any_corners: bool


def square(cell: int, pawn: str, mark: Mark | None = None, *, ringed: bool = False) -> str:
    """A cell that holds `W`, `B` or `.`, ringed if it is a corner that the mover needs.

    `moved` on an empty cell is where the last move began. A ring hides that, and is itself
    hidden while its pawn is picked or is the target of a swap.
    """
    return _square(cell, pawn, mark, ringed).name


def corner_map(seat: int, *, any_corners: bool = False) -> str:
    return f"seat_{seat}_any_corners" if any_corners else f"seat_{seat}_corners"


def _square(cell: int, pawn: str, mark: Mark | None, ringed: bool) -> Square:
    ground = "corner" if ringed else chequer(*divmod(cell, 4))
    if pawn == EMPTY:
        if mark == "moved" and not ringed:
            return Square(None, mark=mark)
        return Square(ground, mark=mark if mark == "target" else None)
    piece = Piece(COLOURS[pawn], "pawn")
    if mark is None or (ringed and mark == "moved"):
        return Square(ground, piece, mark)
    return Square(None, piece, mark)


_SQUARES = [_square(*each) for each in product(CELLS, (EMPTY, *COLOURS), _MARKS, (False, True))]
TILES: dict[str, Square | CornerMap] = {
    **{each.name: each for each in _SQUARES},
    **{
        corner_map(seat, any_corners=any_corners): CornerMap(seat, any_corners)
        for any_corners in (False, True)
        for seat in SEATS
    },
}
