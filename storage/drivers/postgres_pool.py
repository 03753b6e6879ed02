"""Connections to a PostgreSQL server that may restart, drop them, or allow only a few."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from storage.database import Access, Conflict, InUse, StorageError, StorageUnavailable, Unreadable
from storage.drivers.postgres_address import Address, BadAddress

Connection: TypeAlias = "PoolConnectionProxy[asyncpg.Record]"

TIMEOUT_SECONDS = 15
PAUSES = (0.05, 0.1, 0.25, 0.5, 1, 1, 2)
"""Between attempts to reach the server. They add up to about as long as a restart takes."""
_CROWDED_SECONDS = 60

# Advisory locks span the whole database, and each schema in it may hold a club of its own.
_PRESENCE = "1131181410, hashtext(COALESCE(current_schema(), ''))"
MIGRATING = "1131181411, hashtext(COALESCE(current_schema(), ''))"

_DROPPED = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.TooManyConnectionsError,
)
_REFUSED = (
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
)


class Dropped(StorageUnavailable):
    """The connection failed. Another may do."""


@contextmanager
def classify_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.DeadlockDetectedError as error:
        raise Conflict from error
    except TimeoutError as error:
        raise StorageUnavailable("PostgreSQL did not answer in time.") from error
    except _DROPPED as error:
        raise Dropped(f"PostgreSQL is out of reach: {error}.") from error
    except _REFUSED as error:
        raise StorageUnavailable(f"PostgreSQL refuses for now: {error}.") from error
    except (asyncpg.DataCorruptedError, asyncpg.IndexCorruptedError) as error:
        raise Unreadable(
            f"PostgreSQL reports damage: {error}. Use a backup: `clubcar restore`."
        ) from error
    except (asyncpg.InsufficientPrivilegeError, asyncpg.InvalidSchemaNameError) as error:
        raise StorageError(
            f"PostgreSQL says: {error.args[0]}. Connect as a user who owns the database."
        ) from error


class Pool:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._access = Access.SHARED
        self._pool: asyncpg.Pool[asyncpg.Record] | None = None
        self._vacancies = asyncio.Semaphore(address.pool_size)
        self.last_crash: object = None
        """Differs after the server has crashed or been replaced, and not after a clean restart."""

    async def open(self, access: Access) -> None:
        self._access = access
        try:
            self._pool = await asyncpg.create_pool(
                self._address.dsn,
                min_size=1,
                max_size=self._address.pool_size if access is Access.SHARED else 1,
                timeout=TIMEOUT_SECONDS,
                max_inactive_connection_lifetime=0,
                init=self._greet,
                reset=_nothing_to_reset,
            )
        except (ValueError, OverflowError) as error:
            if isinstance(error, OSError):  # A certificate that fails is both.
                raise self._unreachable(error) from None
            raise BadAddress from None
        except (asyncpg.PostgresError, *_DROPPED) as error:
            raise self._unreachable(error) from None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        assert self._pool is not None, "open() comes first"
        with classify_errors():
            connection = await self._acquire(self._pool)
        try:
            yield connection
        except StorageUnavailable:
            with suppress(asyncpg.InterfaceError):
                connection.terminate()
            raise
        finally:
            try:
                # What was committed stands, even if the connection fails on its way back.
                with suppress(*_DROPPED):
                    await self._pool.release(connection)
            finally:
                self._vacancies.release()

    async def _acquire(self, pool: asyncpg.Pool[asyncpg.Record]) -> Connection:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while True:
                await self._vacancies.acquire()
                try:
                    return await pool.acquire()
                except BaseException as error:
                    if not (isinstance(error, asyncpg.TooManyConnectionsError) and pool.get_size()):
                        self._vacancies.release()
                        raise
                # For a while, make do with the connections that the host allows.
                asyncio.get_running_loop().call_later(_CROWDED_SECONDS, self._vacancies.release)

    async def _greet(self, connection: asyncpg.Connection[Any]) -> None:
        encoding = connection.get_settings().server_encoding
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(
                f"{self._address.name} is encoded in {encoding}, which can't hold every name."
                " Make a database with ENCODING 'UTF8'."
            )
        await self._announce(connection)
        if self._access is Access.SHARED:
            # A machine that vanishes must not keep its locks, nor a router forget a quiet link.
            await connection.execute(
                "SET idle_in_transaction_session_timeout = '60s'; SET tcp_keepalives_idle = 60"
            )
        self.last_crash = await connection.fetchval("SELECT stats_reset FROM pg_stat_bgwriter")

    async def _announce(self, connection: asyncpg.Connection[Any]) -> None:
        """Each connection holds a lock, which is how a restore knows that a bot is running."""
        sole = self._access is Access.SOLE
        take = "pg_try_advisory_lock" if sole else "pg_try_advisory_lock_shared"
        # A connection that has just closed keeps its lock for a moment.
        for pause in PAUSES[:4]:
            if await connection.fetchval(f"SELECT {take}({_PRESENCE})"):
                return
            await asyncio.sleep(pause)
        if sole:
            raise InUse
        raise StorageUnavailable("The database is being replaced. Wait until that is done.")

    def _unreachable(self, error: BaseException) -> StorageError:
        return StorageError(
            f"Can't connect to {self._address.name}: {str(error) or 'no answer'}."
            " Check the address and the password, and that the server is running."
        )


async def _nothing_to_reset(connection: object) -> None:
    """The session's state is meant to last, so spare each query the pool's tidying round trip."""
