"""Looking ahead in A Game for Four.

The seat before you can always stop your win, so nothing can be forced and minimax sees only draws.
This search expects the others to play as people do instead: they take a win, build towards their
own corners, and now and then overlook a block. The best move is then the best trap. At each move
ahead it follows only the likeliest boards, so it sees three times round the table.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.four.computer.batch import Boards, Gaps, gaps, packed, successors
from games.four.rules import SEATS, FourState, Rules, next_seat

Values: TypeAlias = NDArray[np.float64]

_DRAWN = 0.25
_OPEN = 0.42
"""What a good player can expect of a game that nobody has won, where a win is 1."""
_PROMISE = np.array([0, 0.024, 0.012, 0.005, 0.002, *[0] * 11])
"""What the searching seat's gap adds to that, where the search stops."""

_OVERLOOKS = 0.12
_BUILDING = 4.5
"""How much likelier, in log odds, another seat is to pick a move for each step that it gains."""
_WARINESS = 1.5
"""The same for each step that it keeps its nearest rival from a win."""
_OWN_BUILDING = 1.0
_TURNS_TO_WIN = 30
_MOVES_AHEAD = 11
_BOARDS_FOR_A_LONG_LOOK = 1000


class Ply(NamedTuple):
    """Whose move it is."""

    seat: int
    second: bool
    turns: int

    def next(self, rules: Rules) -> "Ply":
        if rules.two_moves and not self.second:
            return Ply(self.seat, True, self.turns)
        return Ply(next_seat(self.seat), False, self.turns + 1)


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
    depth = _MOVES_AHEAD if budget >= _BOARDS_FOR_A_LONG_LOOK else _MOVES_AHEAD - len(SEATS)
    search = _Search(rules, seat, max(len(boards), int(budget / depth)))
    worth = search.worth(boards, _all_gaps(rules, boards), np.ones(len(boards)), ply, depth)
    return [float(value) for value in worth[index]]


def _all_gaps(rules: Rules, boards: Boards) -> Gaps:
    """A row for each seat."""
    return np.array([gaps(rules, boards, seat) for seat in SEATS])


@dataclass(frozen=True, slots=True)
class _Search:
    rules: Rules
    seat: int
    width: int
    """How many boards are followed at each move."""

    def worth(self, boards: Boards, gap: Gaps, reach: Values, ply: Ply, depth: int) -> Values:
        """Each board's worth to the searching seat. `reach` is how likely it is to come up."""
        if ply.turns >= self.rules.turn_limit:
            return np.full(len(boards), _DRAWN)
        wins = gap[ply.seat - 1] <= 1 + (self.rules.two_moves and not ply.second)
        value = np.where(wins, float(ply.seat == self.seat), self._guess(gap, ply))
        followed = np.flatnonzero(~wins)
        if depth and len(followed):
            if len(followed) > self.width:
                followed = followed[np.argpartition(-reach[followed], self.width)[: self.width]]
            value[followed] = self._follow(boards[followed], reach[followed], ply, depth)
        return value

    def _follow(self, boards: Boards, reach: Values, ply: Ply, depth: int) -> Values:
        moved, legal = successors(self.rules, boards)
        if ply.second:
            legal |= moved == boards[:, None]
        counts = legal.sum(axis=1)
        starts = counts.cumsum() - counts
        reached, index = np.unique(moved[legal], return_inverse=True)
        gap = _all_gaps(self.rules, reached)

        def shares(liking: Values) -> Values:
            """How likely each move is, among those of its board."""
            liking = liking[index]
            return np.asarray(liking / np.add.reduceat(liking, starts).repeat(counts))

        liking = self._liking(gap, ply.seat)
        blunders = gap[next_seat(ply.seat) - 1] <= 1 + self.rules.two_moves
        odds = shares(np.where(blunders, liking * 1e-9, liking))
        if ply.seat != self.seat:
            odds += _OVERLOOKS * (shares(liking) - odds)
        onward = np.asarray(np.bincount(index, odds * reach.repeat(counts)), float)
        value = self.worth(reached, gap, onward, ply.next(self.rules), depth - 1)[index]
        if ply.seat == self.seat:
            return np.maximum.reduceat(value, starts)
        return np.add.reduceat(value * odds, starts)

    def _liking(self, gap: Gaps, seat: int) -> Values:
        """How readily the seat moves to each board. For its own, this only steers the search."""
        if seat == self.seat:
            return np.asarray(np.exp(-_OWN_BUILDING * gap[seat - 1]))
        nearest = np.delete(gap, seat - 1, axis=0).min(axis=0).clip(max=3)
        return np.asarray(np.exp(_WARINESS * nearest - _BUILDING * gap[seat - 1]))

    def _guess(self, gap: Gaps, ply: Ply) -> Values:
        # As the limit nears, an open game is worth no more than the draw that it will become.
        hope = min(1, (self.rules.turn_limit - ply.turns) / _TURNS_TO_WIN)
        return np.asarray(_DRAWN + hope * (_OPEN - _DRAWN + _PROMISE.take(gap[self.seat - 1])))
