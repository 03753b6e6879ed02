"""Each member's run of games that they left without a move."""

from storage.database import Queries, Statement


def add(guild_id: int, user_id: int, now: float, stale: float) -> Statement:
    """A run whose last game ended before `stale` starts again."""
    return Statement(
        "INSERT INTO no_shows (guild_id, user_id, games, latest) VALUES (?, ?, 1, ?)"
        " ON CONFLICT (guild_id, user_id) DO UPDATE SET latest = excluded.latest,"
        " games = CASE WHEN no_shows.latest < ? THEN 1 ELSE no_shows.games + 1 END",
        (guild_id, user_id, now, stale),
    )


def clear(guild_id: int, user_id: int) -> Statement:
    return Statement("DELETE FROM no_shows WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))


async def end_of_run(db: Queries, guild_id: int, user_id: int, games: int) -> float | None:
    """When the last game ended, of a run that is at least this long."""
    sql = "SELECT latest FROM no_shows WHERE guild_id = ? AND user_id = ? AND games >= ?"
    row = await db.one(sql, guild_id, user_id, games)
    return None if row is None else float(row[0])
