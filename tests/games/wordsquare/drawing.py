"""Positions of Word Square, drawn, and judged by a word list small enough to read."""

from games.lexicon import Lexicon, WordList
from games.match import Match
from games.wordsquare import WordSquare, WordSquareState
from tests.games.setups import play


def lexicon(words):
    return Lexicon(WordList.of(words.split()))


WORDS = lexicon("""
    quite quit tone pert slat sine ters lane area near earn tens late
    at ape pea pet tea qua sea pelt stale strain tertian pertains
""")
NO_WORDS = """
    E P R T
    L S A G
    I S N E
    T E S R
"""


def faces(drawing):
    return "".join(drawing.split())


def shake(drawing):
    return f"* board {' '.join(faces(drawing))}"


def drawn(drawing, words=WORDS, round=1, turns=0, totals=(0, 0), **options):
    """A round on this board, whether or not the dice could show it."""
    board = faces(drawing)
    seen = (board,) if options.get("style") == "no-repeat" else ()
    options["turns"] = options.pop("style", "five")
    state = WordSquareState("swap", round, board, totals, turns=turns, seen=seen)
    return Match(WordSquare(2, options, words), state)


def passed_out(match):
    for _ in range(2):
        match = play(match, f"{match.to_act[0]} pass")
    return match
