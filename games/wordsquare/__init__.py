"""Word Square: swap letter dice to make words across while the other seat makes them down."""

from games.wordsquare.boggle import best_missed, boggle_points, read_words
from games.wordsquare.game import WordSquare
from games.wordsquare.lines import LineWord
from games.wordsquare.state import BoggleScore, ScoredRound, SeatScore, WordSquareState
from games.wordsquare.view import Side, WordSquareView

__all__ = [
    "BoggleScore",
    "LineWord",
    "ScoredRound",
    "SeatScore",
    "Side",
    "WordSquare",
    "WordSquareState",
    "WordSquareView",
    "best_missed",
    "boggle_points",
    "read_words",
]
