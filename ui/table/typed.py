"""The answers to a typed move."""

from collections.abc import Sequence
from typing import NamedTuple

from tables.model import Table
from ui.kit.limits import ID_LENGTH
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import escape, listed
from ui.table.scene import presenter_of, table_link


class MatchingMove(NamedTuple):
    table: Table
    seat: int
    prompt: int
    action: str

    @property
    def label(self) -> str:
        return presenter_of(self.table).label(self.table.begun.view(self.seat), self.action)


def played_line(fit: MatchingMove) -> str:
    return f"✅ {escape(fit.label)}"


def which_table(found: Sequence[MatchingMove]) -> Screen:
    buttons = [
        Button(
            f"Table {fit.table.id}: {_against(fit)}",
            press_id("move", fit.table.id, fit.prompt, fit.action),
            "primary",
        )
        for fit in found[:5]
    ]
    if any(len(button.id) > ID_LENGTH for button in buttons):
        return Screen(
            "That fits more than one of your tables. Use the buttons on the one that you mean.",
            rows=[[table_link(fit.table)] for fit in found[:5]],
        )
    return Screen(
        "That fits more than one of your tables. Which do you mean?",
        rows=[[button] for button in buttons],
    )


def _against(fit: MatchingMove) -> str:
    return listed(fit.table.names_besides(fit.seat))
