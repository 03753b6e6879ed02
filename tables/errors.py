"""Refusals that a caller answers in a way of its own."""

from games.errors import Refusal
from tables.model import Table


class TooLate(Refusal):
    """A press or move for a position that has passed. Show the table as it is now."""

    def __init__(self, message: str, table: Table) -> None:
        super().__init__(message)
        self.table = table


class Missing(Refusal):
    """What was asked for has been deleted, or belongs to another server."""


class NoSuchTable(Missing):
    def __init__(self) -> None:
        super().__init__("I can't find that table any more. Use /help to start a new game.")
