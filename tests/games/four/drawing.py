"""Positions of A Game for Four, drawn."""

from games.four import Four, FourState
from games.match import Match
from tests.games.setups import play


def board(drawing):
    return "".join(drawing.split())


def drawn(drawing, seat=1, turns=0, **options):
    return Match(Four(4, options), FourState(board(drawing), seat, turns))


def started(seat=1, **options):
    return play(Match.start(Four(4, options)), f"* first {seat}")


def scattered(rng, **options):
    pawns = rng.sample("WWWWBBBB........", 16)
    return drawn("".join(pawns), rng.randint(1, 4), **options)
