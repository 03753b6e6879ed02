"""The open tournaments of every server."""

from storage.database import Queries


async def open_tournament_ids(db: Queries) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE status IN ('signup', 'running') ORDER BY id"
    return [row[0] for row in await db.all(sql)]
