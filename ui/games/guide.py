"""What a game provides in order to be taught: its rule pages and its lesson, as plain data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.match import Match

LEARNER = 1
"""The seat of whoever reads the rules or takes the lesson."""

RULING = "🏠"
"""Marks what the game's author left open and we decided."""


@dataclass(frozen=True, slots=True)
class Step:
    """A set position with one idea, and one move for the learner to find."""

    idea: str
    match: Match
    goal: str
    solved: Callable[[Any], bool]
    """Given the learner's view after the move."""
    praise: str
    hint: str
    """Follows the account of what a wrong move did."""


@dataclass(frozen=True, slots=True)
class Guide:
    picture: Match
    caption: str
    basics: Sequence[str]
    """The first page: enough to play."""
    details: Sequence[str]
    variants: Mapping[str, str]
    """What each of the game's options does, by its name."""
    lesson: Sequence[Step]
    names: Sequence[str] = ("You", "Rival")
