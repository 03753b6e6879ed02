"""Bishop by rule of thumb: get everyone on, run the bishop, and take what is offered."""

from games.bishop.rules import BishopView, legal
from games.bishop.track import KINDS, advance, movable, owner


def plain_action(view: BishopView) -> str:
    if view.phase != "move":
        return legal(view)[0]
    movers = movable(view.board, view.seat)

    def worth(action: str) -> float:
        assert view.roll is not None
        board, chain = advance(view.board, *movers[action], view.roll)
        if chain[0].result == "wins":
            return 1000
        return sum(
            (1 if owner(piece) == view.seat else -0.2)
            * (8 + min(square, len(board) - 6) if KINDS[piece] == "bishop" else 10 - square / 10)
            for square, piece in enumerate(board, 1)
            if piece in KINDS
        )

    return max(movers, key=worth)
