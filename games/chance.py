"""Every roll, shake and shuffle, drawn from a seed by the method in docs/records.md."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**32


def fingerprint(seed: str) -> str:
    """What a table shows at its start, so that it cannot change the seed later."""
    return sha256(seed.encode()).hexdigest()


class Dice:
    """A seed's stream of numbers. `drawn` is all that must be stored to carry on from here."""

    def __init__(self, seed: str, drawn: int = 0) -> None:
        self.seed = seed
        self.drawn = drawn

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, each equally likely."""
        while True:
            number = int.from_bytes(sha256(f"{self.seed}:{self.drawn}".encode()).digest()[:4])
            self.drawn += 1
            # The few numbers past the last whole multiple would favour the low results.
            if number < _SPAN - _SPAN % limit:
                return number % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Take the items out one by one, each time at random from those left."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
