"""Chooses the driver that a `DATABASE_URL` asks for."""

from pathlib import Path

from storage.database import Database, StorageError
from storage.sqlite import SQLite

_SQLITE = "sqlite:///"


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(_SQLITE)).expanduser() if url.startswith(_SQLITE) else None


def database_at(url: str) -> Database:
    """The database, not yet connected."""
    if (path := sqlite_path(url)) is not None:
        return SQLite(path)
    if url.startswith(("postgres://", "postgresql://")):
        # Imported here so that a bot on SQLite does not carry asyncpg in memory.
        from storage.postgres import Postgres

        return Postgres(url)
    raise StorageError("DATABASE_URL must start with sqlite:///, postgres:// or postgresql://.")
