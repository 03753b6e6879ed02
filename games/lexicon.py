"""The words that count: a base list, and one server's changes to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256


@dataclass(frozen=True)
class WordList:
    """Sorted lower-case words, one a line, in a single string.

    A set of 100,000 strings would take ten times the memory, and be slow to send to a worker.
    """

    text: str = field(repr=False)

    @classmethod
    def of(cls, words: Iterable[str]) -> "WordList":
        return cls("".join(f"{word}\n" for word in sorted(set(words))))

    @cached_property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.split())

    def __contains__(self, word: str) -> bool:
        start = self._first_from(word)
        return "\n" not in word and self.text.startswith(f"{word}\n", start)

    def starting_with(self, prefix: str) -> str:
        """The lines of the words that start this way."""
        return self.text[self._first_from(prefix) : self._first_from(f"{prefix}~")]

    def _first_from(self, word: str) -> int:
        """Where this word's line starts, or would start."""
        text = self.text
        low, high = 0, len(text)
        while low < high:
            start = text.rfind("\n", 0, (low + high) // 2) + 1
            end = text.index("\n", start)
            low, high = (end + 1, high) if text[start:end] < word else (low, start)
        return low


@dataclass(frozen=True, slots=True)
class Lexicon:
    base: WordList = field(default_factory=lambda: WordList(""))
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()

    def __iter__(self) -> Iterator[str]:
        return iter(sorted((set(self.base) | self.added) - self.removed))

    def __contains__(self, word: str) -> bool:
        return word not in self.removed and (word in self.added or word in self.base)
