"""Leaderboards. Every line is kept up to date as games end, so that showing one adds nothing up."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from storage import bulk
from storage.database import Queries, Row, Statement
from storage.moderation import bars
from storage.moderation.bars import BARRED

Span: TypeAlias = Literal["all", "season", "week"]
Measure: TypeAlias = Literal["score", "rating", "computers"]
"""The running score among people, the rating, or the running score of games with computers."""

OVERALL = "overall"
"""Stands in for a game's key."""


class Period(NamedTuple):
    span: Span
    term: int
    """A season's number, the ordinal of a week's Monday, or 0."""


ALL_TIME = Period("all", 0)


class Board(NamedTuple):
    guild_id: int
    span: Span
    term: int
    measure: Measure
    game: str


class Standing(NamedTuple):
    score: int = 0
    merit: int | None = None
    """What the line is ranked by, or None to leave it off the board."""
    provisional: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    tally: int = 0
    played: float = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


class Entry(NamedTuple):
    user_id: int
    name: str
    standing: Standing
    username: str = ""

    @property
    def named(self) -> tuple[int, str, str]:
        return self.user_id, self.name, self.username


Standings: TypeAlias = dict[tuple[int, Board], Standing]
"""By member and board."""

ON_BOARD = " AND ".join(f"{column} = ?" for column in Board._fields)
_BOARD = ", ".join(Board._fields)
_STANDING = ", ".join(Standing._fields)
_KEYED = f"SELECT user_id, {_BOARD}, {_STANDING} FROM standings"
_SHOWN = f"user_id + 0 > ? AND user_id NOT IN {BARRED}"
_HIDDEN_ABOVE = (
    f"(SELECT merit FROM standings WHERE {ON_BOARD} AND user_id < 0 AND user_id + 0 < ?"
    " AND merit > ? UNION ALL SELECT merit FROM (SELECT"
    # One look-up for each bar. Given `user_id IN`, SQLite reads the whole board.
    f" (SELECT merit FROM standings WHERE {ON_BOARD} AND user_id = bars.user_id) AS merit"
    " FROM bars WHERE guild_id = ?) AS barred WHERE merit > ?) AS hidden"
)
_BELOW_ANY_MERIT = -(2**31)
_BELOW_ANY_ID = -(2**62)
_LISTED_RATINGS = (
    "guild_id = ? AND span = ? AND term = ? AND measure = 'rating' AND merit IS NOT NULL"
)


async def of_members(
    db: Queries, guild_id: int, user_ids: Sequence[int], periods: Sequence[Period]
) -> Standings:
    one = (
        f"{_KEYED} WHERE guild_id = ? AND user_id IN ({bulk.marks(user_ids)})"
        " AND span = ? AND term = ?"
    )
    arguments = [value for period in periods for value in (guild_id, *user_ids, *period)]
    return _keyed(await db.all(" UNION ALL ".join([one] * len(periods)), *arguments))


def put(guild_id: int, before: Standings, after: Standings) -> list[Statement]:
    """Save lines, and keep the counts of merits in step. `before` has those that exist now."""
    moves: Counter[tuple[Board, int]] = Counter()
    for key, standing in after.items():
        if key in before and (merit := before[key].merit) is not None:
            moves[key[1], merit] -= 1
        if standing.merit is not None:
            moves[key[1], standing.merit] += 1
    return [
        *bulk.insert(
            f"standings (user_id, {_BOARD}, {_STANDING})",
            [(user_id, *board, *standing) for (user_id, board), standing in after.items()],
            bulk.overwrite("guild_id, user_id, span, term, measure, game", Standing._fields),
        ),
        *bulk.insert(
            f"merit_counts ({_BOARD}, merit, members)",
            [(*board, merit, change) for (board, merit), change in moves.items() if change],
            f"ON CONFLICT ({_BOARD}, merit)"
            " DO UPDATE SET members = merit_counts.members + excluded.members",
        ),
        Statement("DELETE FROM merit_counts WHERE guild_id = ? AND members = 0", (guild_id,)),
        *(
            Statement(f"DELETE FROM standings WHERE user_id = ? AND {ON_BOARD}", (user_id, *board))
            for (user_id, board), standing in after.items()
            if not standing.games
        ),
    ]


async def lowest_id(db: Queries, board: Board) -> int:
    """Only ids above this are shown. Those who were forgotten keep a place in a closed season."""
    closed = board.span == "season" and await db.value(
        "SELECT 1 FROM closed_seasons WHERE guild_id = ? AND season = ?", board.guild_id, board.term
    )
    return _BELOW_ANY_ID if closed else 0


async def unlist_forgotten(transaction: Queries, guild_id: int, season: int) -> None:
    """Before a season closes, so that it lists just those who could win it."""
    await _unlist(transaction, guild_id, season, "user_id < 0")


async def unlist_barred(transaction: Queries, guild_id: int, season: int) -> None:
    """Before a season's titles go out or pass on. One who holds a title of it keeps their place."""
    holders = "SELECT user_id FROM trophies WHERE guild_id = ? AND kind = 'season' AND subject = ?"
    who = f"user_id IN {BARRED} AND user_id NOT IN ({holders})"
    await _unlist(transaction, guild_id, season, who, guild_id, guild_id, season)


async def unlist_member(transaction: Queries, guild_id: int, season: int, user_id: int) -> None:
    await _unlist(transaction, guild_id, season, "user_id = ?", user_id)


async def _unlist(transaction: Queries, guild_id: int, season: int, who: str, *ids: int) -> None:
    where = f"guild_id = ? AND span = 'season' AND term = ? AND {who}"
    found = _keyed(await transaction.all(f"{_KEYED} WHERE {where}", guild_id, season, *ids))
    for key, line in found.items():
        await transaction.write(*put(guild_id, found, {key: line._replace(merit=None)}))


async def has_lines(db: Queries, board: Board) -> bool:
    """Listed or not."""
    sql = f"SELECT 1 FROM standings WHERE {ON_BOARD} AND user_id + 0 > ? LIMIT 1"
    return bool(await db.value(sql, *board, await lowest_id(db, board)))


async def merit_counts(db: Queries, board: Board, above_id: int) -> dict[int, int]:
    """How many members have each merit. `above_id` is the board's `lowest_id`."""
    rows = await db.all(
        f"SELECT merit, members FROM merit_counts WHERE {ON_BOARD} UNION ALL"
        f" SELECT merit, -1 FROM {_HIDDEN_ABOVE}",
        *(*board, *_hidden_above(board, above_id, _BELOW_ANY_MERIT)),
    )
    counts: dict[int, int] = {}
    for merit, members in rows:
        counts[merit] = counts.get(merit, 0) + members
    return counts


async def better_than(db: Queries, board: Board, merit: int, above_id: int = 0) -> int:
    """How many members are listed with a higher merit."""
    count = await db.value(
        "SELECT (SELECT COALESCE(SUM(members), 0) FROM merit_counts"
        f" WHERE {ON_BOARD} AND merit > ?)"
        f" - (SELECT COUNT(*) FROM {_HIDDEN_ABOVE})",
        *(*board, merit, *_hidden_above(board, above_id, merit)),
    )
    return int(count)


async def listed_before(db: Queries, board: Board, entry: Entry) -> int:
    """How many lines stand above this one, including those that share its rank."""
    merit = entry.standing.merit
    assert merit is not None, "only listed lines have a position"
    above_id = await lowest_id(db, board)
    level = await db.value(
        f"SELECT COUNT(*) FROM standings WHERE {ON_BOARD} AND merit = ?"
        f" AND (losses, user_id) < (?, ?) AND {_SHOWN}",
        *(*board, merit, entry.standing.losses, entry.user_id, *_shown(board, above_id)),
    )
    return await better_than(db, board, merit, above_id) + int(level)


async def listed(
    db: Queries, board: Board, merit: int, skip: int, most: int, above_id: int
) -> list[Entry]:
    """A board's lines in order, from `skip` lines below the first that has this merit."""
    # Skipping happens in the index alone. `+ 0` keeps SQLite from choosing the one by member.
    order = "ORDER BY merit DESC, losses, user_id"
    rows = await db.all(
        f"SELECT user_id FROM standings WHERE {ON_BOARD} AND merit <= ? AND {_SHOWN}"
        f" {order} LIMIT ? OFFSET ?",
        *(*board, merit, *_shown(board, above_id), most, skip),
    )
    user_ids = [row[0] for row in rows]
    found = {entry.user_id: entry for entry in await entries(db, board, user_ids)}
    return [found[user_id] for user_id in user_ids if user_id in found]


async def entries(db: Queries, board: Board, user_ids: Sequence[int]) -> list[Entry]:
    """The lines of these members, listed or not, in no order."""
    if not user_ids:
        return []
    rows = await db.all(
        f"SELECT user_id, name, username, {_STANDING}"
        " FROM standings JOIN members USING (guild_id, user_id)"
        f" WHERE {ON_BOARD} AND user_id IN ({bulk.marks(user_ids)})",
        *(*board, *user_ids),
    )
    lines = [Entry(who, name, Standing(*fields), username) for who, name, username, *fields in rows]
    barred = await bars.in_server(db, board.guild_id) & {*user_ids}
    if not barred or await lowest_id(db, board):
        return lines
    return [
        each._replace(standing=each.standing._replace(merit=None))
        if each.user_id in barred
        else each
        for each in lines
    ]


async def members_after(db: Queries, guild_id: int, user_id: int, most: int) -> list[int]:
    rows = await db.all(
        "SELECT user_id FROM members WHERE guild_id = ? AND user_id > ? ORDER BY user_id LIMIT ?",
        *(guild_id, user_id, most),
    )
    return [row[0] for row in rows]


async def longest_idle(db: Queries, guild_id: int, period: Period, most: int) -> Standings:
    """The listed lines of a period's rating boards, longest idle first."""
    return _keyed(
        await db.all(
            f"{_KEYED} WHERE {_LISTED_RATINGS} ORDER BY played LIMIT ?", guild_id, *period, most
        )
    )


async def drop_weeks_before(db: Queries, guild_id: int, week: int, most: int) -> bool:
    """Delete some rows of past weeks, and say whether there were any."""
    for table, own_column in (("standings", "user_id"), ("merit_counts", "merit")):
        if keys := await db.all(
            f"SELECT {_BOARD}, {own_column} FROM {table}"
            " WHERE guild_id = ? AND span = 'week' AND term < ? LIMIT ?",
            *(guild_id, week, most),
        ):
            delete = f"DELETE FROM {table} WHERE {ON_BOARD} AND {own_column} = ?"
            await db.write(*(Statement(delete, tuple(key)) for key in keys))
            return True
    return False


def _shown(board: Board, above_id: int) -> tuple[int, int]:
    """The arguments of `_SHOWN`. Bars, like forgetting, leave a closed season as it was."""
    return above_id, 0 if above_id else board.guild_id


def _hidden_above(board: Board, above_id: int, merit: int) -> tuple[int | str, ...]:
    return (*board, above_id, merit, *board, _shown(board, above_id)[1], merit)


def _keyed(rows: Sequence[Row]) -> Standings:
    width = len(Board._fields)
    return {
        (user_id, Board(*fields[:width])): Standing(*fields[width:]) for user_id, *fields in rows
    }
