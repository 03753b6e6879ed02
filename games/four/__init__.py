"""A Game for Four: move anyone's pawns until your three corners hold one colour."""

from games.four.game import Four
from games.four.rules import FourState, Move
from games.four.view import FourView

__all__ = ["Four", "FourState", "FourView", "Move"]
