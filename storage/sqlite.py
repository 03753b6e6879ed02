"""SQLite through aiosqlite: one locked writer, and a reader that never waits for it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar, cast

import aiosqlite

from storage.database import (
    Argument,
    Conflict,
    Database,
    Row,
    Statement,
    StorageError,
    StorageUnavailable,
    Transaction,
)

T = TypeVar("T")

BUSY_SECONDS = 2
_OLDEST_VERSION = (3, 35)  # The first with RETURNING.
_PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
}


class _Connection(aiosqlite.Connection):
    """Runs a whole function on the connection's thread, as each hop there costs more than SQL."""

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: _open(path), iter_chunk_size=64)
        # A bot that was never closed must not keep its process alive. WAL makes that safe.
        self._thread.daemon = True

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return cast(T, await self._execute(function, self._conn, *arguments))  # type: ignore[no-untyped-call]
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF in _PASSING_FAULTS:
                raise StorageUnavailable(f"SQLite says: {error}.") from error
            raise


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _select(connection: sqlite3.Connection, sql: str, arguments: Sequence[Argument]) -> list[Row]:
    return connection.execute(sql, arguments).fetchall()


def _write(connection: sqlite3.Connection, statements: Sequence[Statement]) -> list[Row]:
    rows: list[Row] = []
    for sql, arguments, must_change in statements:
        cursor = connection.execute(sql, arguments)
        rows = cursor.fetchall()
        if must_change and not cursor.rowcount:
            raise Conflict
    return rows


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> list[Row]:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return _write(connection, statements)


def _copy(connection: sqlite3.Connection, target: Path) -> None:
    with closing(sqlite3.connect(target)) as copy:
        connection.backup(copy)


class _Transaction(Transaction):
    def __init__(self, connection: _Connection) -> None:
        super().__init__()
        self._connection = connection

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        return await self._connection.call(_select, sql, arguments)

    async def write(self, *statements: Statement) -> Sequence[Row]:
        return await self._connection.call(_write, statements)

    async def lock_schema(self) -> None:
        """BEGIN IMMEDIATE has already shut out every other writer."""

    async def columns(self) -> dict[str, list[str]]:
        tables = await self.all(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        return {
            table: [
                row[0] for row in await self.all("SELECT name FROM pragma_table_info(?)", table)
            ]
            for (table,) in tables
        }


class SQLite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(path)
        self._reader = _Connection(path)
        self._writing = asyncio.Lock()

    async def connect(self) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise StorageError("Club Car needs SQLite 3.35 or later. Use a newer Python build.")
        try:
            await self._writer
            await self._reader
        except sqlite3.Error as error:
            await self.close()
            raise StorageError(
                f"Can't open the database {self.path}: {error}. Check DATABASE_URL, and that"
                " the folder exists and can be written to."
            ) from error

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        return await self._reader.call(_select, sql, arguments)

    async def write(self, *statements: Statement) -> Sequence[Row]:
        async with self._writing:
            return await self._writer.call(_commit, statements)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        transaction = _Transaction(self._writer)
        async with self._writing:
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await self._writer.call(sqlite3.Connection.commit)
            except BaseException:
                await self._writer.call(sqlite3.Connection.rollback)
                raise
        transaction.committed()

    async def copy_to(self, target: Path) -> None:
        """Write a consistent copy, even while the bot is playing."""
        await self._reader.call(_copy, target)

    async def before_migrating(self, version: int) -> None:
        await self.copy_to(self.path.with_name(f"{self.path.name}.v{version}.bak"))
