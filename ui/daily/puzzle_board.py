"""How each kind of daily puzzle is drawn, pressed and typed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from games.base import Event
from games.cells import NAMES
from games.daily import Outcome
from games.four import Four
from games.four import puzzle as four
from games.wordsquare import WordSquare
from games.wordsquare import puzzle as wordsquare
from league.daily import Sitting
from ui.games.cells import cell_buttons, picked_cell, read_cells
from ui.games.presenter import AnyPresenter, ControlKind, Scene
from ui.games.registry import PRESENTERS
from ui.games.wordsquare.letters import POINTERS, die, framed, rows_of
from ui.games.wordsquare.results import spelled
from ui.kit.emoji import tile
from ui.kit.screen import Row
from ui.kit.text import counted, lines, paragraphs, small

MakeId = Callable[[ControlKind, str], str]


class PuzzleBoard(ABC):
    """The latest try at a puzzle."""

    presenter: AnyPresenter
    goal: str
    example: str
    scene: Scene[Any]

    @abstractmethod
    def position(self, *, in_words: bool) -> str: ...

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def controls(self) -> list[Row]: ...

    @abstractmethod
    def read(self, text: str) -> str:
        """The action that a person means by what they typed."""

    @abstractmethod
    def answer(self) -> str: ...

    @abstractmethod
    def score(self, score: int) -> str:
        """A score in words."""

    @abstractmethod
    def squares(self, result: Outcome) -> str:
        """A try as emoji that give nothing away."""

    def suggestions(self) -> list[str]:
        """Every move that can be made now, as it would be typed."""
        view = self.scene.view
        actions = {action for cell in view.pickable() for action in view.targets(cell).values()}
        return sorted(action.partition(" ")[2] for action in actions)


def board_of(sitting: Sitting, make_id: MakeId = lambda *_: "", picked: str = "") -> PuzzleBoard:
    if isinstance(sitting.puzzle, four.Puzzle):
        return _FourBoard(sitting, sitting.puzzle, make_id, picked)
    return _WordSquareBoard(sitting, sitting.puzzle, make_id, picked)


class _WordSquareBoard(PuzzleBoard):
    presenter = PRESENTERS[WordSquare.key]
    example = "a1 c3"

    def __init__(self, sitting: Sitting, puzzle: wordsquare.Puzzle, make_id: MakeId, picked: str):
        self._puzzle, self._words = puzzle, sitting.words
        self._attempt = wordsquare.attempt(puzzle, sitting.words, sitting.actions)
        self.scene = Scene(WordSquare(2), self._attempt, (), None, picked, make_id, sitting.theme)
        self.goal = (
            f"Fill whole rows and columns with words, in {puzzle.swaps} swaps of any two dice. "
            f"The most that can stand at once is **{puzzle.best}**."
        )

    def position(self, *, in_words: bool) -> str:
        faces, across, down = self._attempt.faces, self._attempt.across, self._attempt.down
        if in_words:
            rows = enumerate(rows_of(faces, ", "), 1)
            columns = (
                f"Column {name}: {', '.join(map(die, faces[start::4]))}."
                for start, name in enumerate("abcd")
            )
            grid = lines(*(f"Row {number}: {row}." for number, row in rows), *columns)
        else:
            marked = ([line for line, _ in words] for words in (across, down))
            grid = framed(faces, POINTERS[self.scene.theme], *marked)
        return lines(grid, f"Standing: {spelled(across + down)}" if across or down else "")

    def task(self) -> str:
        if (picked := picked_cell(self.scene)) is not None:
            return f"You picked {die(self._attempt.faces[picked])}. Pick the die to swap it with."
        return f"Pick two dice. {counted(self._attempt.swaps_left, 'swap')} left."

    def controls(self) -> list[Row]:
        return cell_buttons(self.scene, [*map(tile, self._attempt.faces)])

    def read(self, text: str) -> str:
        first, second = sorted(read_cells(text, self.example))
        return f"swap {NAMES[first]} {NAMES[second]}"

    def answer(self) -> str:
        solved = wordsquare.attempt(self._puzzle, self._words, self._puzzle.solution)
        swaps = ", then ".join(" with ".join(swap.split()[1:]) for swap in self._puzzle.solution)
        return f"Swap {swaps}, for {spelled(solved.across + solved.down)}."

    def score(self, score: int) -> str:
        return f"{score} of {counted(self._puzzle.best, 'word')}"

    def squares(self, result: Outcome) -> str:
        return "✅" * result.score + "⬜" * (result.best - result.score)


class _FourBoard(PuzzleBoard):
    presenter = PRESENTERS[Four.key]
    example = "b2 a2"
    goal = lines(
        "Make corners a1, a4 and d4 one colour **with your second move**.", small(four.BRIEFING)
    )

    def __init__(self, sitting: Sitting, puzzle: four.Puzzle, make_id: MakeId, picked: str):
        self._puzzle = puzzle
        self._attempt = four.attempt(puzzle, sitting.actions)
        names = ("You", "Seat 2", "Seat 3", "Seat 4")
        view = self._attempt.view
        self.scene = Scene(
            Four(4), view, names, four.SOLVER, picked, make_id, sitting.theme, bare=True
        )

    def position(self, *, in_words: bool) -> str:
        return paragraphs(
            self.presenter.describe(self.scene) if in_words else self.presenter.board(self.scene),
            self._told(self._attempt.events, won=self._attempt.view.winner is not None),
        )

    def task(self) -> str:
        if (picked := picked_cell(self.scene)) is not None:
            return f"You picked {NAMES[picked]}. Pick where it goes."
        return "Pick any pawn to move." if self._attempt.moves_left > 1 else "Now win, if you can."

    def controls(self) -> list[Row]:
        return self.presenter.controls(self.scene)

    def read(self, text: str) -> str:
        return self.presenter.parse_move(self._attempt.view, text)

    def answer(self) -> str:
        line = self._told(four.winning_line(self._puzzle), won=True)
        return lines(line, small("No other first move wins by force."))

    def score(self, score: int) -> str:
        return "solved" if score else "not solved"

    def squares(self, result: Outcome) -> str:
        return "✅" if result.solved else "❌"

    def _told(self, events: Sequence[Event], *, won: bool) -> str:
        moves = [
            f"{self.scene.name(seat)}: {' to '.join(move.split()[1:])}" for seat, move in events
        ]
        return lines(*moves) + (", which wins." if won else "")
