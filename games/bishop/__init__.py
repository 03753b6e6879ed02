"""Defend the Bishop: a dice race that the bishop must finish with its company on the board."""

from games.bishop.game import Bishop
from games.bishop.narration import Choice, choices
from games.bishop.parsing import read_move
from games.bishop.rules import BishopState, BishopView, Piece
from games.bishop.track import is_slippery, rows

__all__ = [
    "Bishop",
    "BishopState",
    "BishopView",
    "Choice",
    "Piece",
    "choices",
    "is_slippery",
    "read_move",
    "rows",
]
