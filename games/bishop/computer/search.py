"""The hard player: it looks through every roll and reply, as many turns ahead as effort allows."""

from collections.abc import Sequence

import numpy as np

from games.bishop.computer.batch import PIECES, Array, batch_of, distinct, moves
from games.bishop.computer.evaluation import network
from games.bishop.computer.heuristics import racing, weigh_by
from games.bishop.rules import TURN_LIMIT, BishopView, legal
from games.bishop.track import FACES

_MOVES_AT_FULL_EFFORT = 600_000
_FIRST_LOOK = 0.01
"""The share of the effort that picks the actions worth a longer look."""
_WORTH_A_LOOK = 0.025
_PATIENCE = 200
_HASTE = 0.0001


def choose(view: BishopView, effort: float, among: Sequence[str] = ()) -> str:
    """The best action, though in a stand-off it leans more and more towards just racing."""
    haste = max(0, view.turn - _PATIENCE) * _HASTE
    race = racing(view) if haste else {}
    actions = list(among) or legal(view)
    for share in (_FIRST_LOOK, 1):
        if len(actions) > 1:
            chance = evaluate(view, effort * share, actions)
            worth = {action: chance[action] + haste * race.get(action, 0) for action in actions}
            best = max(worth.values())
            actions.sort(key=worth.__getitem__, reverse=True)
            actions = [action for action in actions if worth[action] > best - _WORTH_A_LOOK]
    return actions[0]


def evaluate(view: BishopView, effort: float, among: Sequence[str] = ()) -> dict[str, float]:
    """The chance of winning after each of these actions, or of all."""
    # A first pass only collects the boards, so that they can be searched as one batch.
    boards: dict[str, float] = {}
    weigh_by(view, lambda state: boards.setdefault(state.board, 0.0), among=among)
    if boards:
        batch = batch_of(list(boards), 3 - view.seat)
        turns_left = TURN_LIMIT - view.turn
        theirs = _search(batch, view.length, effort * _MOVES_AT_FULL_EFFORT, turns_left)
        boards = dict(zip(boards, (1 - theirs).tolist(), strict=True))
    return weigh_by(view, lambda state: boards[state.board], win=1.0, among=among)


def _search(batch: Array, length: int, budget: float, turns_left: int) -> Array:
    """For each position, the chance that the seat about to roll wins."""
    count = batch.shape[1]
    cost = count * len(FACES) * PIECES
    if not turns_left:
        return np.full(count, 0.5)
    if cost > budget:
        return network(length).chances(batch)
    after, wins = moves(batch, length)
    after, places = distinct(after)
    theirs = _search(after, length, budget - cost, turns_left - 1)[places]
    mine = np.where(wins, 1, 1 - theirs).reshape(PIECES, len(FACES), -1)
    return np.asarray(mine.max(axis=0).mean(axis=0))
