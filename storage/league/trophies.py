"""What the winners of seasons and tournaments keep."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from storage import bulk
from storage.database import Queries, Statement
from storage.league.standings import ON_BOARD, Board

Kind: TypeAlias = Literal["season", "tournament"]

_INTO = "trophies (guild_id, kind, subject, title, user_id, awarded)"


class Trophy(NamedTuple):
    kind: Kind
    title: str
    """Plain text."""
    awarded: float


def replace(
    guild_id: int, kind: Kind, subject: int, title: str, winners: Sequence[int], now: float
) -> list[Statement]:
    """Make these members the only holders of a trophy. With none, it is withdrawn."""
    key = (guild_id, kind, subject)
    return [
        Statement("DELETE FROM trophies WHERE guild_id = ? AND kind = ? AND subject = ?", key),
        *bulk.insert(_INTO, [(*key, title, user_id, now) for user_id in winners]),
    ]


def award_for_season(board: Board, merit: int, title: str, now: float) -> Statement:
    """A trophy for everyone who has this merit on a season's board."""
    return Statement(
        f"INSERT INTO {_INTO} SELECT guild_id, 'season', term, ?, user_id, ? FROM standings"
        f" WHERE {ON_BOARD} AND merit = ? AND user_id + 0 > 0",
        (title, now, *board, merit),
    )


async def of_member(
    db: Queries, guild_id: int, user_id: int, most: int
) -> tuple[list[Trophy], int]:
    """The newest, and how many there are in all."""
    rows = await db.all(
        "SELECT kind, title, awarded, COUNT(*) OVER () FROM trophies"
        " WHERE guild_id = ? AND user_id = ? ORDER BY awarded DESC, title LIMIT ?",
        *(guild_id, user_id, most),
    )
    return [Trophy(row[0], row[1], row[2]) for row in rows], rows[0][3] if rows else 0
