"""Chooses the driver that a `DATABASE_URL` asks for."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from storage.database import Access, Database, StorageError
from storage.drivers.sqlite import SQLite

_SQLITE = "sqlite:///"


def sqlite_path(url: str) -> Path | None:
    if not url.startswith(_SQLITE):
        return None
    # Unlike Path.expanduser, this leaves an unknown user's ~name for `connect` to refuse.
    return Path(os.path.expanduser(url.removeprefix(_SQLITE)))  # noqa: PTH111


def sqlite_url(path: Path) -> str:
    return f"{_SQLITE}{path}"


def database_at(url: str) -> Database:
    """The database, not yet connected."""
    if (path := sqlite_path(url)) is not None:
        return SQLite(path)
    if url.startswith(("postgres://", "postgresql://")):
        # Imported here so that a bot on SQLite does not carry asyncpg in memory.
        from storage.drivers.postgres import Postgres

        return Postgres(url)
    raise StorageError("DATABASE_URL must start with sqlite:///, postgres:// or postgresql://.")


@asynccontextmanager
async def connected(url: str, access: Access) -> AsyncIterator[Database]:
    database = database_at(url)
    try:
        await database.connect(access)
        yield database
    finally:
        await database.close()
