"""What is stored of a game of Word Square. Pairs hold seat 1's value, then seat 2's."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.wordsquare.lines import LineWord

Phase: TypeAlias = Literal["shake", "swap", "boggle", "over"]

SEATS = (1, 2)


def red_seat(round_number: int) -> int:
    """Who is Red in this round, and so moves first and reads across (W2)."""
    return 2 - round_number % 2


@dataclass(frozen=True, slots=True)
class BoggleScore:
    """One seat's entries, sorted into three kinds, each with its longest first."""

    scored: tuple[str, ...]
    cancelled: tuple[str, ...]
    """The words that both seats found."""
    wrong: tuple[str, ...]
    """Too short, not on the board or not in the list. This is a member's own text."""
    points: int


@dataclass(frozen=True, slots=True)
class SeatScore:
    across: bool
    words: tuple[LineWord, ...]
    line_points: int
    boggle: BoggleScore | None = None

    @property
    def points(self) -> int:
        return self.line_points + (self.boggle.points if self.boggle else 0)


@dataclass(frozen=True, slots=True)
class ScoredRound:
    number: int
    faces: str
    seats: tuple[SeatScore, SeatScore]


@dataclass(frozen=True, slots=True)
class WordSquareState:
    phase: Phase = "shake"
    round: int = 0
    """How many boards have been shaken."""
    faces: str = ""
    totals: tuple[int, int] = (0, 0)
    last: ScoredRound | None = None
    turns: int = 0
    """How many turns both seats have had in this round."""
    passed: bool = False
    banned: tuple[int, int] | None = None
    """The cells swapped on the turn before, lower first (W3)."""
    seen: tuple[str, ...] = ()
    """With `no-repeat`, every board of this round (W9)."""
    entries: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """What each seat has sent in the Boggle under way."""
    done: tuple[int, ...] = ()
    """The seats that have finished it."""
