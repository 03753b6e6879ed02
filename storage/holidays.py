"""The times for which members have said that they are away."""

from storage.database import Queries, Statement


async def ending_after(db: Queries, user_id: int, time: float) -> list[tuple[float, float]]:
    """Each one's beginning and end, oldest first."""
    sql = "SELECT began, ends FROM holidays WHERE user_id = ? AND ends > ? ORDER BY began"
    return [(row[0], row[1]) for row in await db.all(sql, user_id, time)]


def put(user_id: int, began: float, ends: float) -> Statement:
    return Statement(
        "INSERT INTO holidays (user_id, began, ends) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, began) DO UPDATE SET ends = excluded.ends",
        (user_id, began, ends),
    )


def drop_before(user_id: int, time: float) -> Statement:
    return Statement("DELETE FROM holidays WHERE user_id = ? AND ends <= ?", (user_id, time))
