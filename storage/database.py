"""What the two drivers have in common. SQL is written once, with `?` for each argument."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol, TypeAlias

Argument: TypeAlias = int | float | str | None


class Row(Protocol):
    """Unpacks like a tuple, and is indexed by position or by column name."""

    def __getitem__(self, key: Any, /) -> Any: ...
    def __iter__(self) -> Any: ...


class Statement(NamedTuple):
    sql: str
    arguments: Sequence[Argument] = ()
    must_change: bool = False
    """Raise `Conflict`, undoing the whole transaction, if this changes no row."""


class Conflict(Exception):
    """Someone else wrote first. Nothing was saved: read again and retry."""


class StorageError(Exception):
    """The database can't be used as it is. The message tells the operator what to do."""


class StorageUnavailable(StorageError):
    """The database is locked, full or out of reach for now."""


class Queries(ABC):
    """A database, or one transaction on it."""

    @abstractmethod
    async def all(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        """The rows of a SELECT."""

    @abstractmethod
    async def write(self, *statements: Statement) -> Sequence[Row]:
        """Run these all or not at all, and give the last one's RETURNING rows."""

    @abstractmethod
    def after_commit(self, callback: Callable[[], None]) -> None:
        """Call this once what has been written so far is visible to everyone."""

    async def one(self, sql: str, *arguments: Argument) -> Row | None:
        rows = await self.all(sql, *arguments)
        return rows[0] if rows else None

    async def value(self, sql: str, *arguments: Argument) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, *arguments)
        return None if row is None else row[0]

    async def run(self, sql: str, *arguments: Argument) -> Sequence[Row]:
        """Write one statement, and give its RETURNING rows."""
        return await self.write(Statement(sql, arguments))


class Transaction(Queries):
    def __init__(self) -> None:
        self._callbacks: list[Callable[[], None]] = []

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._callbacks.append(callback)

    def committed(self) -> None:
        for callback in self._callbacks:
            callback()

    @abstractmethod
    async def lock_schema(self) -> None:
        """Wait until no other process is migrating."""

    @abstractmethod
    async def columns(self) -> dict[str, list[str]]:
        """Every SQL table's column names."""


class Database(Queries):
    @abstractmethod
    async def connect(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Several steps as one commit.

        Inside, use only the transaction and never wait on Discord: SQLite has a single writer.
        PostgreSQL runs transactions side by side, so write a row before relying on its value.
        """

    def after_commit(self, callback: Callable[[], None]) -> None:
        callback()

    async def before_migrating(self, version: int) -> None:
        """Keep a copy of the data as it stands at `version`, where the driver can."""
