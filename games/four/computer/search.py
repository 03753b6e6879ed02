"""Looking ahead in A Game for Four.

The seat before you can always stop your win, so nothing can be forced and minimax sees only draws.
This search expects the others to play as people do instead: they take a win, build towards their
own corners, and now and then overlook a block. The best move is then the best trap.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.four.computer.batch import Boards, Flags, gaps, packed, successors
from games.four.rules import SEATS, FourState, Rules, next_seat

Values: TypeAlias = NDArray[np.float32]

OPEN = 0.25
"""The worth of a game that nobody has won, where a loss is 0 and a win is 1."""

_OVERLOOKS = 0.12
_LIKING = np.exp(-3 * np.arange(16), dtype=np.float32)
"""How readily another seat picks a move that leaves it each gap."""
_PROMISE = np.array([0, 0.12, 0.06, 0.025, 0.01, *[0] * 11], np.float32)
"""What each gap is worth to a seat where the search stops."""
_MOST_MOVES_AHEAD = 12


class Ply(NamedTuple):
    """Whose move it is."""

    seat: int
    second: bool
    turns: int

    def next(self, rules: Rules) -> "Ply":
        if rules.two_moves and not self.second:
            return Ply(self.seat, True, self.turns)
        return Ply(next_seat(self.seat), False, self.turns + 1)


class Outlook(NamedTuple):
    value: Values
    """For the seat that is searching."""
    blunder: Flags
    """Whether moving here leaves the next seat a win."""


class Prospect(NamedTuple):
    """What a glance at a position shows to the seat that has just moved."""

    gap: int
    next_seat_wins: bool
    nearest_rival: int
    """The smallest gap among the other seats."""


def glance(rules: Rules, states: list[FourState], seat: int) -> list[Prospect]:
    boards = packed([state.board for state in states])
    gap = {other: gaps(rules, boards, other) for other in SEATS}
    own = gap.pop(seat).tolist()
    threat = (gap[next_seat(seat)] <= 1 + rules.two_moves).tolist()
    return list(map(Prospect, own, threat, np.min(list(gap.values()), axis=0).tolist()))


def values(rules: Rules, states: list[FourState], seat: int, budget: float) -> list[float]:
    """The worth to the seat of each way to end its turn, from following up to `budget` boards."""
    if not states:
        return []
    boards, index = np.unique(packed([state.board for state in states]), return_inverse=True)
    ply = Ply(next_seat(seat), False, states[0].turns)
    outlook = _Search(rules, seat).outlook(boards, ply, budget, _MOST_MOVES_AHEAD)
    return [float(value) for value in outlook.value[index]]


@dataclass(frozen=True, slots=True)
class _Search:
    rules: Rules
    seat: int

    def outlook(self, boards: Boards, ply: Ply, budget: float, depth: int) -> Outlook:
        rules = self.rules
        never = np.zeros(len(boards), bool)
        if ply.turns >= rules.turn_limit:
            return Outlook(np.full(len(boards), OPEN, np.float32), never)
        wins = gaps(rules, boards, ply.seat) <= 1 + (rules.two_moves and not ply.second)
        value = np.full(len(boards), ply.seat == self.seat, np.float32)
        blunder = never if ply.second else wins
        undecided = boards[~wins]
        if depth and 0 < len(undecided) <= budget:
            value[~wins], cornered = self._follow(undecided, ply, budget - len(undecided), depth)
            if ply.second:
                blunder[~wins] = cornered
        else:
            value[~wins] = self._guess(undecided)
        return Outlook(value, blunder)

    def _follow(self, boards: Boards, ply: Ply, budget: float, depth: int) -> Outlook:
        """Each board's worth once its mover has moved, and whether every move is a blunder."""
        moved, legal = successors(self.rules, boards)
        if ply.second:
            legal |= moved == boards[:, None]
        counts = legal.sum(axis=1)
        starts = counts.cumsum() - counts
        reached, index = np.unique(moved[legal], return_inverse=True)
        ahead = self.outlook(reached, ply.next(self.rules), budget, depth - 1)
        value, blunder = ahead.value[index], ahead.blunder[index]
        cornered = np.logical_and.reduceat(blunder, starts)
        if ply.seat == self.seat:
            return Outlook(np.maximum.reduceat(value, starts), cornered)

        def mean(weights: Values) -> Values:
            total = np.add.reduceat(value * weights, starts)
            return np.asarray(total / np.add.reduceat(weights, starts), np.float32)

        liking = _LIKING[gaps(self.rules, reached, ply.seat)][index]
        careful = mean(np.where(blunder, liking * 1e-6, liking))
        return Outlook(careful + _OVERLOOKS * (mean(liking) - careful), cornered)

    def _guess(self, boards: Boards) -> Values:
        value = np.full(len(boards), OPEN, np.float32)
        for seat in SEATS:
            promise = _PROMISE[gaps(self.rules, boards, seat)]
            value += promise if seat == self.seat else promise / -3
        return value
