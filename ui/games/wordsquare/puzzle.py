"""The daily puzzle of Word Square."""

from games.cells import NAMES
from games.daily import Outcome
from games.wordsquare import WordSquare
from games.wordsquare import puzzle as wordsquare
from league.daily import Sitting
from ui.daily.puzzle_board import MakeId, PuzzleBoard
from ui.games.cells import cell_buttons, picked_cell, read_cells
from ui.games.presenter import Scene
from ui.games.wordsquare.letters import POINTERS, die, framed, rows_of
from ui.games.wordsquare.presenter import WordSquarePresenter
from ui.games.wordsquare.results import spelled
from ui.kit.emoji import tile
from ui.kit.screen import Row
from ui.kit.text import counted, lines
from ui.kit.viewer import Viewer


class WordSquarePuzzle(PuzzleBoard):
    presenter = WordSquarePresenter()
    example = "a1 c3"

    def __init__(
        self,
        sitting: Sitting,
        viewer: Viewer,
        puzzle: wordsquare.Puzzle,
        make_id: MakeId,
        picked: str,
    ):
        self._puzzle, self._words = puzzle, sitting.words
        self._attempt = wordsquare.attempt(puzzle, sitting.words, sitting.actions)
        self.scene = Scene(WordSquare(2), self._attempt, (), None, picked, make_id, viewer)
        self.goal = (
            f"Fill whole rows and columns with words, in {puzzle.swaps} swaps of any two dice. "
            f"The most that can stand at once is **{puzzle.best}**."
        )

    def position(self) -> str:
        faces, across, down = self._attempt.faces, self._attempt.across, self._attempt.down
        if self.scene.viewer.text_view:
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
