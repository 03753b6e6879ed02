"""The hard player: it looks through every roll and reply, as many turns ahead as effort allows."""

import numpy as np

from games.bishop.computer.batch import PIECES, Array, batch_of, distinct, moves
from games.bishop.computer.evaluation import chances
from games.bishop.computer.heuristics import racing, weigh_by
from games.bishop.rules import TURN_LIMIT, BishopView
from games.bishop.track import FACES

_MOVES_AT_FULL_EFFORT = 5_000_000
_GROWTH = 5
"""Each further turn multiplies the positions by at least about this."""
_PATIENCE = 200
_HASTE = 0.0001
_SLICE = 2000
"""Positions handled at a time at the far end of a search, which keeps memory small."""


def choose(view: BishopView, effort: float) -> str:
    """The best action, though in a stand-off it leans more and more towards just racing."""
    chance, race = evaluate(view, effort), racing(view)
    haste = max(0, view.turn - _PATIENCE) * _HASTE
    return max(chance, key=lambda action: chance[action] + haste * race[action])


def evaluate(view: BishopView, effort: float) -> dict[str, float]:
    """Each action's chance of winning."""
    # A first pass only collects the boards, so that they can be searched as one batch.
    boards: dict[str, float] = {}
    weigh_by(view, lambda state: boards.setdefault(state.board, 0.0))
    if boards:
        batch = batch_of(list(boards), 3 - view.seat)
        turns_left = TURN_LIMIT - view.turn
        theirs = _search(batch, view.length, effort * _MOVES_AT_FULL_EFFORT, turns_left)
        boards = dict(zip(boards, (1 - theirs).tolist(), strict=True))
    return weigh_by(view, lambda state: boards[state.board], win=1.0)


def _search(batch: Array, length: int, budget: float, turns_left: int) -> Array:
    """For each position, the chance that the seat about to roll wins."""
    count = batch.shape[1]
    cost = count * len(FACES) * PIECES
    if not turns_left:
        return np.full(count, 0.5)
    if count > _SLICE and cost * _GROWTH > budget:
        parts = np.array_split(batch, count // _SLICE + 1, axis=1)
        each = budget / count
        return np.hstack(
            [_search(part, length, each * part.shape[1], turns_left) for part in parts]
        )
    if cost > budget:
        return chances(batch, length)
    after, wins = moves(batch, length)
    after, places = distinct(after)
    theirs = _search(after, length, budget - cost, turns_left - 1)[places]
    mine = np.where(wins, 1, 1 - theirs).reshape(PIECES, len(FACES), -1)
    return np.asarray(mine.max(axis=0).mean(axis=0))
