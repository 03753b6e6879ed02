"""The daily puzzle of A Game for Four: you are seat 1, and must win with your second move.

Against flawless defence there is no such puzzle, since the seat before you can always make your
winning move itself, which wins nothing (F5). So the other three have one weakness, `BRIEFING`
states it, and the puzzle is to bait it. Within it they defend perfectly.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.base import Event
from games.cells import NAMES, NEIGHBOURS
from games.chance import Dice
from games.errors import IllegalAction
from games.four.rules import EMPTY, NEEDED, SEATS, START, FourState, Move, Rules, next_seat
from games.four.view import FourView
from games.grid import exchanged

SOLVER = 1
MOVES = 2
BRIEFING = (
    "The other three can't resist a threat: each wins if it can, or else gets within one move of "
    "winning if it can. Beyond that, they do all they can to stop you."
)

_RULES = Rules()
# Of all the boards that make a puzzle, seven in eight are won on d4 and the rest on a4.
_LAST_CORNERS = tuple(NAMES[corner] for corner in NEEDED[SOLVER - 1][1:])


@dataclass(frozen=True, slots=True)
class Puzzle:
    board: str
    solution: str
    """The only first move that wins by force."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """Where a list of the solver's moves has led."""

    view: FourView
    events: tuple[Event, ...]
    """Those moves, each followed by the other seats' replies."""
    moves_left: int

    @property
    def solved(self) -> bool:
        return self.view.winner == SOLVER

    @property
    def over(self) -> bool:
        return self.view.winner is not None or not self.moves_left


def generate(seed: str) -> Puzzle:
    """A board on which nobody has a win yet, and exactly one move forces the solver's.

    The corner that it is won on is drawn first, so that yesterday's answer tells nothing of it.
    """
    dice = Dice(f"four puzzle {seed}")
    corner = _LAST_CORNERS[dice.below(len(_LAST_CORNERS))]
    while True:
        board = "".join(dice.shuffled(START))
        if any(_RULES.matched(board, seat) or _wins(board, seat) for seat in SEATS):
            continue
        forcing = [move for move, after in _steps(board) if _forced(after, next_seat(SOLVER))]
        if len(forcing) == 1:
            puzzle = Puzzle(board, str(forcing[0]))
            if winning_line(puzzle)[-1].action.endswith(corner):
                return puzzle


def attempt(puzzle: Puzzle, actions: Sequence[str] = ()) -> Attempt:
    """Play the solver's moves so far. Raises `IllegalAction` for one that can't be played."""
    state = FourState(puzzle.board, SOLVER)
    events = []
    for made, action in enumerate(actions):
        if made == MOVES or state.winner:
            raise IllegalAction("This try is over.")
        state = _RULES.act(state, action)
        events.append(Event(SOLVER, str(state.last)))
        while made + 1 < MOVES and state.seat != SOLVER and not state.winner:
            reply = defend(state)
            events.append(Event(state.seat, str(reply)))
            state = _RULES.play(state, reply)
    return Attempt(FourView(_RULES, state), tuple(events), MOVES - len(actions))


def winning_line(puzzle: Puzzle) -> tuple[Event, ...]:
    """The solution, the replies to it, and the move that then wins."""
    opening = attempt(puzzle, [puzzle.solution])
    tries = (attempt(puzzle, [puzzle.solution, last]) for last in _RULES.legal(opening.view.state))
    return next(each.events for each in tries if each.solved)


def defend(state: FourState) -> Move:
    """The reply of the seat to act: its win, or else one that stops the solver if any does."""
    for move in _RULES.moves(state):
        if _RULES.play(state, move).winner:
            return move
    replies = _replies(state.board, state.seat)
    saving = (move for move, after in replies if not _forced(after, next_seat(state.seat)))
    return next(saving, replies[0][0])


@lru_cache(maxsize=4096)
def _forced(board: str, seat: int) -> bool:
    """Whether, with this seat to move, the solver's next move is sure to win."""
    if seat == SOLVER:
        return _wins(board, seat)
    return not _wins(board, seat) and all(
        _forced(after, next_seat(seat)) for _, after in _replies(board, seat)
    )


def _replies(board: str, seat: int) -> list[tuple[Move, str]]:
    steps = _steps(board)
    return [(move, after) for move, after in steps if _wins(after, seat)] or steps


def _steps(board: str) -> list[tuple[Move, str]]:
    return [
        (move, exchanged(board, move.source, move.target))
        for move in _RULES.moves(FourState(board))
    ]


def _wins(board: str, seat: int) -> bool:
    """Whether one step would complete the seat's corners."""
    a, b, c = NEEDED[seat - 1]
    for gap, one, other in ((a, b, c), (b, c, a), (c, a, b)):
        if board[gap] == EMPTY and board[one] == board[other] != EMPTY:
            return any(board[cell] == board[one] for cell in NEIGHBOURS[gap])
    return False
