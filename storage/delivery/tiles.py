"""The emoji that an application has for its tiles."""

from collections.abc import Mapping
from typing import NamedTuple

from storage import bulk
from storage.database import Queries, Statement


class Uploaded(NamedTuple):
    emoji_id: int
    digest: str


async def load(db: Queries, application_id: int) -> dict[str, Uploaded]:
    sql = "SELECT name, emoji_id, digest FROM tiles WHERE application_id = ?"
    return {name: Uploaded(*rest) for name, *rest in await db.all(sql, application_id)}


async def replace(db: Queries, application_id: int, tiles: Mapping[str, Uploaded]) -> None:
    rows = [(application_id, name, *uploaded) for name, uploaded in tiles.items()]
    await db.write(
        Statement("DELETE FROM tiles WHERE application_id = ?", (application_id,)),
        *bulk.insert("tiles (application_id, name, emoji_id, digest)", rows),
    )
