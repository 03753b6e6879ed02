"""The rules of A Game for Four, F1 to F10."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.cells import CELLS, NAMES, NEIGHBOURS, cell_named
from games.errors import IllegalAction, in_a_record, quoted
from games.grid import exchanged

EMPTY = "."
COLOURS = {"W": "white", "B": "black"}
START = "W..B.WB..BW.B..W"
END = "end"

SEATS = (1, 2, 3, 4)
HOMES = (0, 3, 15, 12)
"""Each seat's home corner, seat 1 first (F1)."""
NEEDED = tuple((HOMES[index], HOMES[index - 2], HOMES[index - 1]) for index in range(4))
"""Each seat's own corner, the opposite one and the one to its right (F4)."""
BESIDE = tuple(
    tuple(other for other in NEIGHBOURS[cell] if abs(other - cell) in (1, 4)) for cell in CELLS
)
"""Each cell's neighbours in its row and column."""


def next_seat(seat: int) -> int:
    return seat % 4 + 1


class Move(NamedTuple):
    source: int
    target: int
    swap: bool = False

    def __str__(self) -> str:
        if self.swap:
            first, second = sorted((self.source, self.target))
            return f"swap {NAMES[first]} {NAMES[second]}"
        return f"move {NAMES[self.source]} {NAMES[self.target]}"


_STEPS = [[Move(cell, other) for other in NEIGHBOURS[cell]] for cell in CELLS]


@dataclass(frozen=True, slots=True)
class FourState:
    board: str = START
    """16 of `W`, `B` and `.`, row by row."""
    seat: int = 0
    """Whose turn it is, or 0 until the first seat is drawn."""
    turns: int = 0
    """How many turns are complete."""
    began: str | None = None
    """While a second move is open, the board that the turn began with."""
    last: Move | None = None
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Rules:
    any_corners: bool = False
    swaps: bool = False
    two_moves: bool = False
    turn_limit: int = 60

    def over(self, state: FourState) -> bool:
        return state.winner is not None or state.turns >= self.turn_limit

    def matched(self, board: str, seat: int) -> tuple[int, ...]:
        """The corners that meet this seat's condition (F4, F6), or none if it is not met."""
        colour = board[HOMES[seat - 1]]
        wanted = HOMES if self.any_corners else NEEDED[seat - 1]
        alike = tuple(corner for corner in wanted if board[corner] == colour)
        return alike if colour != EMPTY and len(alike) >= 3 else ()

    def moves(self, state: FourState) -> list[Move]:
        """Every step (F3) and swap (F7) that the seat to act may make."""
        board = state.board
        pawns = [cell for cell in CELLS if board[cell] != EMPTY]
        moves = [step for a in pawns for step in _STEPS[a] if board[step.target] == EMPTY]
        if self.swaps:
            moves += [
                Move(a, b, swap=True)
                for a in pawns
                for b in BESIDE[a]
                if a < b and board[b] not in (EMPTY, board[a])
            ]
        if state.began is None:
            return moves
        return [move for move in moves if exchanged(board, *move[:2]) != state.began]

    def legal(self, state: FourState) -> list[str]:
        actions = [str(move) for move in self.moves(state)]
        return actions if state.began is None else [*actions, END]

    def can_win(self, state: FourState) -> bool:
        """Whether the seat to act can win before its turn is over."""
        if self.over(state):
            return False
        moves = self.moves(state)
        if not self.two_moves:  # Only a change in a corner can win.
            moves = [move for move in moves if move.source in HOMES or move.target in HOMES]
        after = (self.play(state, move) for move in moves)
        return any(end.winner or (end.began and self.can_win(end)) for end in after)

    def act(self, state: FourState, action: str) -> FourState:
        """The state after the seat to act has made this action."""
        match action.split():
            case ["move", source, target]:
                return self.play(state, _step(state.board, cell_named(source), cell_named(target)))
            case ["swap", first, second]:
                if not self.swaps:
                    raise IllegalAction("This game has no swaps. Move a pawn to an empty cell.")
                return self.play(state, _swap(state.board, cell_named(first), cell_named(second)))
            case ["end"] if state.began is not None:
                return _turn_over(state, state.board, state.last)
            case ["end"] | ["pass"] if state.began is None:
                raise IllegalAction("There is no passing. Move a pawn to an empty cell beside it.")
        raise IllegalAction(
            "{typed} is not a move. Give one like {example}.",
            typed=quoted(action),
            example="move b2 a2",
        )

    def play(self, state: FourState, move: Move) -> FourState:
        """Make a move, which may win (F5) or leave a second move open (F8)."""
        board = exchanged(state.board, move.source, move.target)
        if board == state.began:
            raise IllegalAction(
                "A second move can't undo the first. Pick another, or end your turn."
            )
        if self.matched(board, state.seat) and not self.matched(state.board, state.seat):
            return FourState(board, state.seat, state.turns + 1, last=move, winner=state.seat)
        if self.two_moves and state.began is None:
            return replace(state, board=board, began=state.board, last=move)
        return _turn_over(state, board, move)


def draw_first(action: str) -> FourState:
    """Begin with the seat that chance picked (F2)."""
    match action.split():
        case ["first", "1" | "2" | "3" | "4" as seat]:
            return FourState(seat=int(seat))
    raise IllegalAction(
        in_a_record(f"{quoted(action)} does not say who starts. Give first and a seat, 1 to 4.")
    )


def _turn_over(state: FourState, board: str, last: Move | None) -> FourState:
    return FourState(board, next_seat(state.seat), state.turns + 1, last=last)


def _step(board: str, source: int, target: int) -> Move:
    _need_pawn(board, source)
    if target not in NEIGHBOURS[source]:
        raise IllegalAction(
            "The pawn on {source} can't reach {target}. Pick an empty cell beside it.",
            source=NAMES[source],
            target=NAMES[target],
        )
    if board[target] != EMPTY:
        raise IllegalAction(
            "There is already a pawn on {cell}. Pick an empty cell.", cell=NAMES[target]
        )
    return Move(source, target)


def _swap(board: str, first: int, second: int) -> Move:
    _need_pawn(board, first)
    _need_pawn(board, second)
    if second not in BESIDE[first]:
        raise IllegalAction(
            "{first} and {second} can't swap. Pick neighbours in a row or column.",
            first=NAMES[first],
            second=NAMES[second],
        )
    if board[first] == board[second]:
        raise IllegalAction(
            "Both pawns are white. Swap a white pawn with a black one."
            if board[first] == "W"
            else "Both pawns are black. Swap a white pawn with a black one."
        )
    return Move(min(first, second), max(first, second), swap=True)


def _need_pawn(board: str, cell: int) -> None:
    if board[cell] == EMPTY:
        raise IllegalAction("There is no pawn on {cell}. Pick a cell with one.", cell=NAMES[cell])
