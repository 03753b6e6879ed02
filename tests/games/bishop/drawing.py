"""Positions of Defend the Bishop. Capitals are seat 1's pieces, and N is a knight."""

from games.bishop import Bishop, BishopState
from games.match import Match


def board(pieces, length=32):
    """From each piece and its square, as in `N12 p15`."""
    squares = {int(piece[1:]): piece[0] for piece in pieces.split()}
    return "".join(squares.get(square, ".") for square in range(1, length + 1))


def placed(pieces, roll, seat=1, length=32, turns_done=0):
    state = BishopState(
        board(pieces, length), "move", seat, white=1, roll=roll, turns_done=turns_done
    )
    return Match(Bishop(2, {"board": "half" if length == 32 else "full"}), state)


def scattered(rng, length=32):
    """A crowded stretch of the track, so that most moves hit something."""
    first = rng.choice([2, length - 14])
    squares = rng.sample([square for square in range(first, first + 14) if square % 8 > 1], 8)
    pieces = [f"{p}{at}" for p, at in zip("NPPBnppb", squares, strict=True) if rng.random() < 0.85]
    return placed(" ".join(pieces), rng.randint(1, 6), rng.randint(1, 2), length)
