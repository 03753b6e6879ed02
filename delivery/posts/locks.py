"""One drawer at a time for each message, so that an old picture never covers a newer one."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class MessageLock(asyncio.Lock):
    version = 0
    """Of the table, as last drawn by those who have queued here."""


class MessageLocks:
    """A lock lasts only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, MessageLock] = WeakValueDictionary()

    def __getitem__(self, message: Hashable) -> MessageLock:
        return self._locks.setdefault(message, MessageLock())
