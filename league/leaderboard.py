"""Pages of a leaderboard, and a member's rank on it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from storage import standings
from storage.database import Queries
from storage.standings import Board, Entry

PAGE_SIZE = 10


class Ranked(NamedTuple):
    rank: int | None
    """1 plus the number of members who are better. None for someone who is not listed."""
    entry: Entry


@dataclass(frozen=True, slots=True)
class Page:
    board: Board
    number: int
    """From 0."""
    members: int
    lines: list[Ranked]
    own: Ranked | None
    """The reader's own line, wherever it falls."""

    @property
    def pages(self) -> int:
        return _pages(self.members)


class _Ladder:
    """Ranks and positions, worked out from how many members have each merit."""

    def __init__(self, counts: dict[int, int]) -> None:
        self.members = 0
        self._better: dict[int, int] = {}
        for merit in sorted(counts, reverse=True):
            if counts[merit]:
                self._better[merit] = self.members
                self.members += counts[merit]

    def rank(self, merit: int | None) -> int | None:
        if merit is None:
            return None
        # A game may have ended since the counts were read, so the merit need not be among them.
        return 1 + next((n for other, n in self._better.items() if other <= merit), self.members)

    def find(self, position: int) -> tuple[int, int]:
        """The merit at a position from 0, and how many of that merit stand before it."""
        return next(
            (merit, position - better)
            for merit, better in reversed(self._better.items())
            if better <= position
        )


async def page(db: Queries, board: Board, number: int, reader_id: int) -> Page:
    """A page, or the nearest one that there is."""
    ladder = _Ladder(await standings.merit_counts(db, board))
    number = max(0, min(number, _pages(ladder.members) - 1))
    entries = []
    if ladder.members:
        entries = await standings.listed(db, board, *ladder.find(number * PAGE_SIZE), PAGE_SIZE)

    def ranked(entry: Entry) -> Ranked:
        return Ranked(ladder.rank(entry.standing.merit), entry)

    own = await standings.entries(db, board, [reader_id])
    return Page(
        board, number, ladder.members, [*map(ranked, entries)], next(map(ranked, own), None)
    )


async def page_of(db: Queries, board: Board, user_id: int) -> int:
    """The number of the page that a member is on, or 0."""
    for entry in await standings.entries(db, board, [user_id]):
        if entry.standing.merit is not None:
            return await standings.listed_before(db, board, entry) // PAGE_SIZE
    return 0


def _pages(members: int) -> int:
    return max(1, math.ceil(members / PAGE_SIZE))
