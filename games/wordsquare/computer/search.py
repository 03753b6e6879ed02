"""Looking ahead in a round of Word Square: minimax over each position's most promising moves."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.grid import exchanged
from games.wordsquare.computer.batch import PAIRS, PASSING, Boards, Numbers, total, word_table
from games.wordsquare.crude import crude_lines
from games.wordsquare.lines import line_words, points
from games.wordsquare.rules import PASS, SWAPS, Rules, Swap
from games.wordsquare.view import WordSquareView

Values: TypeAlias = NDArray[np.float32]
Moves: TypeAlias = NDArray[np.intp]

DECISIVE = 100
"""What winning the game adds to a round's margin of points."""

_ACTIONS = (*SWAPS.values(), PASS)
_MOVES = {pair: move for move, pair in enumerate(PAIRS)}

# A line's merit is a word in the high bits, or in the low bits how near it is to being one.
_WORD_BITS = 8
_NEARNESS = np.array([0, 24, 32, 37, 41, 44, 46, 48], np.int16)
_POINTS_PER_NEARNESS = 0.02
_BOARDS_AT_ONCE = 256


class Search:
    """Values are the margin, in points, by which the seat to act can expect to take the round."""

    def __init__(
        self, rules: Rules, view: WordSquareView, seat: int, turns_left: int, blocks: bool
    ) -> None:
        """Unless it `blocks`, the search is blind to the other seat's lines."""
        own, other = view.sides[seat - 1], view.sides[2 - seat]
        valid = line_words(rules.words)
        self._rules = rules
        self._across = own.across
        self._blocks = blocks
        self._turns_left = turns_left
        self._board = Boards.of(view.faces)
        self._passed = view.passed
        self._legal = np.array([*(_MOVES[swap] for swap in _polite_swaps(view)), PASSING])
        self._is_word = word_table(view.faces, valid)
        self._merit = _merits("".join(sorted(view.faces)), valid)
        gains = np.array([[points(mine, theirs) for theirs in range(5)] for mine in range(5)])
        self._margin = (gains - gains.T).astype(np.float32).ravel()
        mine, theirs = own.total + gains, other.total + gains.T
        # A Boggle still to come could change who reaches the goal.
        settled = (np.maximum(mine, theirs) >= rules.goal) & (not rules.boggle)
        verdict = (DECISIVE * np.sign(mine - theirs) * settled).astype(np.float32)
        self._final = self._margin + verdict.ravel()

    def values(self, depth: int, width: int, first: int = len(PAIRS)) -> dict[str, float]:
        """The `first` most promising actions, each followed by the best `width` at each turn."""
        after = self._board.successors()
        last = np.array([PASSING if self._passed else -1])
        worth = self._static(after, last, 0)[0]
        moves = self._legal
        if min(depth, self._turns_left) > 1:
            if first < len(moves):
                replied = self._deepen(after, worth, moves, 2, width)
                moves = moves[np.argsort(-replied, kind="stable")[:first]]
            worth[moves] = self._deepen(after, worth, moves, depth, width)
        return {_ACTIONS[move]: float(worth[move]) for move in moves}

    def _deepen(self, after: Boards, worth: Values, moves: Moves, depth: int, width: int) -> Values:
        deeper = self._best(after.at((0, moves)), moves, 1, min(depth, self._turns_left), width)
        return np.where((moves == PASSING) & self._passed, worth[moves], deeper)

    def _best(self, boards: Boards, last: Moves, turn: int, depth: int, width: int) -> Values:
        """The value of each board, which `last` led to, when its mover plays best."""
        if len(last) > _BOARDS_AT_ONCE:
            parts = (slice(at, at + _BOARDS_AT_ONCE) for at in range(0, len(last), _BOARDS_AT_ONCE))
            bests = [self._best(boards.at(at), last[at], turn, depth, width) for at in parts]
            return np.concatenate(bests)
        sign = -1 if turn % 2 else 1
        after = boards.successors()
        worth = self._static(after, last, turn) * sign
        swapped = np.flatnonzero(last != PASSING)
        worth[swapped, last[swapped]] = -np.inf
        if self._rules.locked:
            worth[boards.breaks_a_word(self._is_word)] = -np.inf
        if turn + 1 < depth:
            moves = np.argpartition(-worth, width - 1, axis=1)[:, :width]
            chosen = np.arange(len(last))[:, None], moves
            worth = worth[chosen]
            goes_on = np.isfinite(worth) & ((moves != PASSING) | (last != PASSING)[:, None])
            boards = after.at(chosen).at(goes_on)
            worth[goes_on] = self._best(boards, moves[goes_on], turn + 1, depth, width) * sign
        return np.asarray(worth.max(axis=1) * sign)

    def _static(self, after: Boards, last: Moves, turn: int) -> Values:
        """The value of each move as things stand: exact where it ends the round, else a guess."""
        mine, theirs = after if self._across else reversed(after)
        own, other = total(self._merit, mine), total(self._merit, theirs) * self._blocks
        words = (own >> _WORD_BITS) * 5 + (other >> _WORD_BITS)
        if turn + 1 == self._turns_left:
            return np.asarray(self._final.take(words))
        low = (1 << _WORD_BITS) - 1
        nearness = (own & low) - (other & low)
        worth: Values = self._margin.take(words) + nearness * np.float32(_POINTS_PER_NEARNESS)
        ends = last == PASSING
        worth[ends, PASSING] = self._final.take(words[ends, PASSING])
        return worth


def _polite_swaps(view: WordSquareView) -> list[Swap]:
    """The legal swaps that spell no new crude word, in either direction."""
    shown = crude_lines(view.faces)
    return [swap for swap in view.swaps if crude_lines(exchanged(view.faces, *swap)) <= shown]


@lru_cache(maxsize=16)
def _merits(dice: str, valid: frozenset[str]) -> Numbers:
    is_word = word_table(dice, valid).reshape((16,) * 4)
    one_away = sum(is_word.sum(axis, np.int16, keepdims=True) for axis in range(4))
    nearness = _NEARNESS.take(one_away, mode="clip")
    return np.where(is_word, np.int16(1 << _WORD_BITS), nearness).ravel()
