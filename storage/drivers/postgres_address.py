"""Reading a PostgreSQL address, as hosts hand them out."""

import logging
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

from storage.database import StorageError

log = logging.getLogger(__name__)

POOL_SIZE = 8
# Meant for other clients. asyncpg would pass them on to the server, which would refuse them.
_NOT_FOR_ASYNCPG = ("channel_binding", "connect_timeout", "gssencmode")


class BadAddress(StorageError):
    def __init__(self) -> None:
        # A parser's own message may quote the password.
        super().__init__(
            "That is not a PostgreSQL address. Write postgresql://user:password@host:5432/name,"
            " with any @ / ? # % or [ in the password %-encoded."
        )


@dataclass(frozen=True, slots=True)
class Address:
    dsn: str = field(repr=False)
    name: str
    pool_size: int

    @classmethod
    def parse(cls, url: str) -> "Address":
        try:
            parts = urlsplit(url)
        except ValueError:
            raise BadAddress from None
        # Otherwise part of a password would be taken for the host, and be quoted in errors.
        if url.count("@") > ("@" in parts.netloc):
            raise BadAddress
        options = dict(parse_qsl(parts.query))
        for option in _NOT_FOR_ASYNCPG:
            if options.pop(option, None):
                log.warning("Ignoring %s in the PostgreSQL address: the driver lacks it.", option)
        size = options.pop("pool_size", str(POOL_SIZE))
        if not (size.isdecimal() and 1 <= int(size) <= 100):
            raise StorageError("pool_size in the PostgreSQL address must be from 1 to 100.")
        return cls(
            dsn=f"postgresql://{parts.netloc}{parts.path}?{urlencode(options)}",
            name=f"PostgreSQL at {parts.netloc.rpartition('@')[2] or 'localhost'}{parts.path}",
            pool_size=int(size),
        )
