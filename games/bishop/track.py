"""The track, and what happens to a piece that lands on it (B3 to B7).

A board is a string with a character for each square: `NPB` for seat 1's knight, pawns and
bishop, `npb` for seat 2's, and `.` for none. Squares count from 1, and 0 is off the board.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

WIDTH = 8
EMPTY = "."
OFF = 0
FACES = range(1, 7)

LETTERS = {1: "NPB", 2: "npb"}
KINDS = dict(zip("NPBnpb", ("knight", "pawn", "bishop") * 2, strict=True))
COMPANY = {"knight": 1, "pawn": 2, "bishop": 1}
"""How many of each kind a seat has (B1)."""
POWER = {"knight": 2, "pawn": 1, "bishop": 0}

_OWN_PIECE = {seat: re.compile(f"[{letters}]") for seat, letters in LETTERS.items()}


class Landing(NamedTuple):
    """One link in the chain that a move sets off."""

    piece: str
    square: int
    result: Literal["rests", "overshoots", "slips", "takes", "falls", "pushes", "waits", "wins"]
    occupant: str = EMPTY


def owner(piece: str) -> int:
    return 1 if piece.isupper() else 2


def is_slippery(square: int, length: int) -> bool:
    return square % WIDTH < 2 and square != length


def transport_squares(length: int) -> list[int]:
    return [square for square in range(1, length) if is_slippery(square, length)]


@cache
def rows(length: int) -> tuple[range, ...]:
    """The squares as they are drawn: the track snakes down from the top left."""
    straight = (range(first, first + WIDTH) for first in range(1, length, WIDTH))
    return tuple(row[::-1] if number % 2 else row for number, row in enumerate(straight))


def put(board: str, square: int, piece: str) -> str:
    return board[: square - 1] + piece + board[square:]


def on_board(board: str, seat: int) -> int:
    return sum(map(board.count, LETTERS[seat]))


@lru_cache(maxsize=8)  # Asked again for each of its actions.
def movable(board: str, seat: int) -> Mapping[str, tuple[str, int]]:
    """Each action that moves one of this seat's pieces, with that piece and its square."""
    letters = LETTERS[seat]
    entering = {
        f"enter {KINDS[piece]}": (piece, OFF)
        for piece in letters
        if board.count(piece) < COMPANY[KINDS[piece]]
    }
    placed = _OWN_PIECE[seat].finditer(board)
    return entering | {f"move {found.end()}": (found[0], found.end()) for found in placed}


def advance(board: str, piece: str, source: int, roll: int) -> tuple[str, list[Landing]]:
    """The board after a piece moves by the roll, and every landing that followed."""
    if source != OFF:
        board = put(board, source, EMPTY)
    landings = [_land(board, piece, source + roll)]
    while True:
        piece, square, result, occupant = landings[-1]
        if result not in ("overshoots", "slips", "falls"):
            board = put(board, square, piece)
        if result != "pushes":
            return board, landings
        landings.append(_land(board, occupant, square - 1))


def _land(board: str, piece: str, square: int) -> Landing:
    if square > len(board):
        return Landing(piece, square, "overshoots")
    if square == len(board):
        escorted = KINDS[piece] == "bishop" and on_board(board, owner(piece)) == 3
        return Landing(piece, square, "wins" if escorted else "waits")
    if is_slippery(square, len(board)):
        return Landing(piece, square, "slips")
    occupant = board[square - 1]
    if occupant == EMPTY:
        return Landing(piece, square, "rests")
    edge = POWER[KINDS[piece]] - POWER[KINDS[occupant]]
    return Landing(piece, square, "takes" if edge > 0 else "falls" if edge else "pushes", occupant)
