"""Discord's errors, sorted by what we should do about them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from jobs.scheduler import TryLater

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_UNKNOWN_EMOJI = 10014
_TOO_MANY_OLD_EDITS = 30046
_OPENING_DMS_TOO_FAST = 40003
_DMS_CLOSED = 50007
_INVALID_BODY = 50035
_THREAD_ARCHIVED = 50083
_NO_SHARED_SERVER = 50278
_THREAD_LOCKED = 160005
_BLOCKED_BY_AUTOMOD = {200000, 200001}
_DEAD_INTERACTION = {10015, 10062, 40060, 50027}
_PERMANENT = {
    _DMS_CLOSED,
    _NO_SHARED_SERVER,
    _THREAD_LOCKED,
    *_BLOCKED_BY_AUTOMOD,
    *_DEAD_INTERACTION,
}

seen: Counter[str] = Counter()
"""How often each kind has happened since this process started, for metrics."""
TILE_REFUSED = "TileRefused"


class NeedsNewMessage(Exception):
    """The message is gone or can't be edited, but a new one may do. Posting reopens a thread."""


class Unreachable(Exception):
    """Trying again would not help: DMs are closed, a permission is missing, a token has expired."""


class ChannelGone(Unreachable):
    pass


DELIVERY_ERRORS = (NeedsNewMessage, Unreachable, TryLater)


@contextmanager
def classify_errors() -> Iterator[None]:
    """Turn what Discord or the network does wrong into one of `DELIVERY_ERRORS`.

    Any other error, such as a message that breaks a limit, is our own bug and passes through.
    """
    try:
        yield
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        kind = _kind_of(error) if isinstance(error, discord.HTTPException) else TryLater
        if kind is None:
            raise
        seen[kind.__name__] += 1
        # An aiohttp error can quote the address, and an interaction's token is part of that.
        said = str(error) if isinstance(error, discord.DiscordException) else type(error).__name__
        raise kind(said) from error


def refuses_emoji(error: discord.HTTPException) -> bool:
    return error.code == _UNKNOWN_EMOJI or (
        error.code == _INVALID_BODY and "emoji" in error.text.lower()
    )


def _kind_of(error: discord.HTTPException) -> type[Exception] | None:
    if error.status >= 500 or error.status == 429 or error.code == _OPENING_DMS_TOO_FAST:
        return NeedsNewMessage if error.code == _TOO_MANY_OLD_EDITS else TryLater
    if error.code in (_UNKNOWN_MESSAGE, _THREAD_ARCHIVED, _TOO_MANY_OLD_EDITS):
        return NeedsNewMessage
    if error.code == _UNKNOWN_CHANNEL:
        return ChannelGone
    if error.status in (401, 403, 404):
        return Unreachable
    return Unreachable if error.code in _PERMANENT else None
