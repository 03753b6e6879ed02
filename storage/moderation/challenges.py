"""The latest challenge from each member to each other one."""

from storage.database import Queries, Statement

_BETWEEN = "FROM challenges WHERE guild_id = ? AND user_id = ? AND other_user_id = ?"


async def latest(db: Queries, guild_id: int, user_id: int, other_user_id: int) -> int | None:
    """Its table."""
    row = await db.one(f"SELECT table_id {_BETWEEN}", guild_id, user_id, other_user_id)
    return None if row is None else int(row[0])


async def note(db: Queries, guild_id: int, user_id: int, other_user_id: int, table_id: int) -> None:
    """Challenging someone also ends their wait to challenge you."""
    await db.write(
        Statement(f"DELETE {_BETWEEN}", (guild_id, other_user_id, user_id)),
        Statement(
            "INSERT INTO challenges (guild_id, user_id, other_user_id, table_id)"
            " VALUES (?, ?, ?, ?) ON CONFLICT (guild_id, user_id, other_user_id)"
            " DO UPDATE SET table_id = excluded.table_id",
            (guild_id, user_id, other_user_id, table_id),
        ),
    )
