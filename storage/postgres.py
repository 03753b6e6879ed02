"""PostgreSQL through asyncpg."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from itertools import count

import asyncpg
from asyncpg.pool import PoolConnectionProxy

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

POOL_SIZE = 8
TIMEOUT_SECONDS = 30
_MIGRATION_LOCK = 0x436C7562  # Any number that every process agrees on.
_PASSING_FAULTS = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
)


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


class _Transaction(Transaction):
    def __init__(self, connection: PoolConnectionProxy[asyncpg.Record]) -> None:
        super().__init__()
        self._connection = connection

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        return await self._connection.fetch(_numbered(sql), *arguments)

    async def write(self, *statements: Statement) -> Sequence[Row]:
        rows: Sequence[Row] = []
        for sql, arguments, must_change in statements:
            if must_change and "RETURNING" not in sql:
                sql += " RETURNING 1"
            rows = await self.all(sql, *arguments)
            if must_change and not rows:
                raise Conflict
        return rows

    async def lock_schema(self) -> None:
        await self.all("SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)

    async def columns(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for table, column in await self.all(
            "SELECT table_name, column_name FROM information_schema.columns"
            " WHERE table_schema = current_schema() ORDER BY ordinal_position"
        ):
            found.setdefault(table, []).append(column)
        return found


class Postgres(Database):
    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: asyncpg.Pool[asyncpg.Record] | None = None

    async def connect(self) -> None:
        try:
            self._pool = await asyncpg.create_pool(
                self._url,
                min_size=1,
                max_size=POOL_SIZE,
                timeout=TIMEOUT_SECONDS,
                command_timeout=TIMEOUT_SECONDS,
                max_inactive_connection_lifetime=0,
                reset=_nothing_to_reset,
            )
        except ValueError:
            # The parser's own message may quote the password.
            raise StorageError(
                "DATABASE_URL is not a PostgreSQL address. It should look like"
                " postgresql://user:password@host:5432/name, with special characters %-encoded."
            ) from None
        except (asyncpg.PostgresError, *_PASSING_FAULTS) as error:
            raise StorageError(
                f"Can't connect to PostgreSQL: {error}. Check DATABASE_URL and that it is running."
            ) from error

    async def close(self) -> None:
        if self._pool is not None:
            self._pool.terminate()

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        async with self._connection() as connection:
            return await _Transaction(connection).all(sql, *arguments)

    async def write(self, *statements: Statement) -> Sequence[Row]:
        async with self.transaction() as transaction:
            return await transaction.write(*statements)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._connection() as connection, connection.transaction():
            transaction = _Transaction(connection)
            yield transaction
        transaction.committed()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[PoolConnectionProxy[asyncpg.Record]]:
        assert self._pool is not None, "connect() comes first"
        try:
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                yield connection
        except asyncpg.DeadlockDetectedError as error:
            raise Conflict from error
        except _PASSING_FAULTS as error:
            raise StorageUnavailable(f"PostgreSQL is out of reach: {error!r}.") from error


async def _nothing_to_reset(connection: object) -> None:
    """We leave no session state behind, so spare each query the pool's tidying round trip."""
