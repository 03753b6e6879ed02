"""The pings that tell a member that someone is waiting for a game."""

from storage.database import Queries, Statement

_BLOCK = (
    "SELECT 1 FROM blocks b WHERE (b.user_id = m.user_id AND b.blocked_user_id = s.user_id)"
    " OR (b.user_id = s.user_id AND b.blocked_user_id = m.user_id)"
)


async def claim(
    db: Queries, guild_id: int, table_id: int, now: float, since: float, most_each: int, most: int
) -> list[int]:
    """Who is to be told of this table. Asking again gives the same members."""
    lately = "(SELECT COUNT(*) FROM invitations i WHERE i.user_id = m.user_id AND sent > ?)"
    await db.write(
        Statement("DELETE FROM invitations WHERE guild_id = ? AND sent <= ?", (guild_id, since)),
        Statement(
            "INSERT INTO invitations (table_id, user_id, guild_id, sent)"
            " SELECT ?, m.user_id, m.guild_id, ? FROM members m JOIN preferences USING (user_id)"
            f" WHERE m.guild_id = ? AND invites = 1 AND {lately} < ?"
            " AND NOT EXISTS (SELECT 1 FROM seats s WHERE table_id = ?"
            f" AND (s.user_id = m.user_id OR EXISTS ({_BLOCK})))"
            " AND m.user_id NOT IN (SELECT user_id FROM bars WHERE bars.guild_id = m.guild_id)"
            " AND NOT EXISTS (SELECT 1 FROM invitations WHERE guild_id = ? AND table_id = ?)"
            f" ORDER BY {lately}, m.user_id LIMIT ?",
            (table_id, now, guild_id, since, most_each, table_id, guild_id, table_id, since, most),
        ),
    )
    sql = "SELECT user_id FROM invitations WHERE guild_id = ? AND table_id = ? ORDER BY user_id"
    return [row[0] for row in await db.all(sql, guild_id, table_id)]
