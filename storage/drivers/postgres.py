"""PostgreSQL through asyncpg. What a dropped connection cut short is tried again where safe."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import TypeVar

import asyncpg

from storage.database import (
    BATCH_ROWS,
    Access,
    Argument,
    Conflict,
    Database,
    Row,
    Statement,
    StorageError,
    StorageUnavailable,
    Transaction,
)
from storage.drivers import postgres_pool
from storage.drivers.postgres_address import Address
from storage.drivers.postgres_pool import MIGRATING, Connection, Dropped, Pool, classify_errors

T = TypeVar("T")


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"'[^']*'|(\?)", lambda found: f"${next(numbers)}" if found[1] else found[0], sql)


async def _patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    for pause in postgres_pool.PAUSES:
        with suppress(Dropped):
            return await attempt()
        await asyncio.sleep(pause)
    return await attempt()


class _Transaction(Transaction):
    def __init__(self, connection: Connection, access: Access) -> None:
        super().__init__()
        self._connection = connection
        self._timeout = postgres_pool.TIMEOUT_SECONDS if access is Access.SHARED else None
        self._number: int | None = None

    async def number(self) -> int | None:
        """What the server calls this transaction, or None if it has written nothing."""
        return self._number or await self.value("SELECT txid_current_if_assigned()")

    async def control(self, command: str) -> str:
        with classify_errors():
            return await self._connection.execute(command, timeout=self._timeout)

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        with classify_errors():
            return await self._connection.fetch(_numbered(sql), *arguments, timeout=self._timeout)

    async def write(self, *statements: Statement) -> Sequence[Row]:
        rows: Sequence[Row] = []
        for sql, arguments, must_change in statements:
            # A row has to come back anyway, and this one saves `number` a round trip.
            if numbered := must_change and "RETURNING" not in sql:
                sql += " RETURNING txid_current()"
            rows = await self.all(sql, *arguments)
            if must_change and not rows:
                raise Conflict
            if numbered:
                self._number = rows[0][0]
        return rows

    async def lock_schema(self) -> None:
        self._timeout = None  # A migration takes as long as the data is large.
        await self.all(f"SELECT pg_advisory_xact_lock({MIGRATING})")

    async def columns(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for table, column in await self.all(
            "SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid"
            " WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"
            " AND relkind = 'r' AND attnum > 0 AND NOT attisdropped ORDER BY pg_class.oid, attnum"
        ):
            found.setdefault(table, []).append(column)
        return found

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        await self.control(f"DECLARE batches NO SCROLL CURSOR FOR {sql}")
        while True:
            with classify_errors():
                # Prepared afresh, as the cached statement would expect the last table's columns.
                fetch = await self._connection.prepare(f"FETCH {BATCH_ROWS} FROM batches")
                rows = await fetch.fetch()
            if not rows:
                break
            yield rows
        await self.control("CLOSE batches")

    async def load(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        try:
            with classify_errors():
                await self._connection.copy_records_to_table(
                    table, records=map(tuple, rows), columns=columns
                )
        except (asyncpg.DataError, OverflowError, TypeError) as error:
            raise StorageError(f"PostgreSQL can't hold a value in {table}: {error}.") from error


class Postgres(Database):
    def __init__(self, url: str) -> None:
        address = Address.parse(url)
        self.name = address.name
        self._pool = Pool(address)
        self._access = Access.SHARED

    async def connect(self, access: Access = Access.SHARED) -> None:
        self._access = access
        await self._pool.open(access)

    async def close(self) -> None:
        self._pool.close()

    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        return await _patiently(lambda: self._select(sql, *arguments))

    async def write(self, *statements: Statement) -> Sequence[Row]:
        async def attempt() -> Sequence[Row]:
            async with self._transaction() as transaction:
                return await transaction.write(*statements)

        return await _patiently(attempt)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with AsyncExitStack() as stack:
            yield await _patiently(lambda: stack.enter_async_context(self._transaction()))

    async def _select(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        async with self._pool.connection() as connection:
            return await _Transaction(connection, self._access).all(sql, *arguments)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Transaction]:
        """Raises `Dropped` only when it is certain that nothing was saved."""
        committing: int | None = None
        try:
            async with self._pool.connection() as connection:
                transaction = _Transaction(connection, self._access)
                last_crash = self._pool.last_crash
                try:
                    looking = self._access is Access.LOOK
                    await transaction.control(
                        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if looking else "BEGIN"
                    )
                    yield transaction
                    committing = await transaction.number()
                except StorageUnavailable:
                    raise  # The pool closes this connection, which rolls back.
                except BaseException:
                    with suppress(StorageUnavailable):
                        await transaction.control("ROLLBACK")
                    raise
                await transaction.control("COMMIT")
        except StorageUnavailable:
            if committing is None or not await self._was_committed(committing, last_crash):
                raise
        transaction.committed()

    async def _was_committed(self, number: int, last_crash: object) -> bool:
        """Ask about a commit whose answer was lost."""
        for pause in postgres_pool.PAUSES:
            with suppress(Dropped):
                try:
                    status = (await self._select("SELECT txid_status(?)", number))[0][0]
                except asyncpg.InvalidParameterValueError:  # A crash forgot that it ever began.
                    return False
                if status == "aborted":
                    return False
                if self._pool.last_crash != last_crash:  # Its number may have been given out again.
                    break
                if status == "committed":
                    return True
                # The server still waits for a COMMIT that was lost on the way, and holds its locks.
                await self._select(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                    " WHERE backend_xid::text = ? AND state = 'idle in transaction'",
                    str(number % 2**32),
                )
            await asyncio.sleep(pause)
        raise StorageUnavailable("PostgreSQL went away while saving, and can't say if it saved.")
