"""Moves of two cells on a 4×4 board, pressed or typed."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import Any, Protocol

from games.cells import CELLS, NAMES, cell_named
from games.errors import IllegalAction, quoted
from ui.games.presenter import Scene
from ui.kit.emoji import TARGET
from ui.kit.screen import Button, Row, in_rows

_LONGEST_TEXT = 100
_ASIDES = re.compile(r"\([^()]*\)|swap|move|from|with|and|to|x")
_CELL = r"([a-z][0-9]|[0-9][a-z])"


class CellView(Protocol):
    def pickable(self) -> frozenset[int]: ...

    def targets(self, cell: int) -> dict[int, str]: ...


def picked_cell(scene: Scene[Any]) -> int | None:
    """The first cell of a move, if one is picked and a move can still start there."""
    view: CellView = scene.view
    cell = NAMES.index(scene.picked) if scene.picked in NAMES else None
    return cell if cell is not None and cell in view.pickable() else None


def cell_buttons(
    scene: Scene[Any], pictures: Sequence[str], marked: Collection[int] = (), empty: str = ""
) -> list[Row]:
    """Press one cell, then another. Pressing the first again puts it back.

    A `marked` cell is blue. A cell that shows `empty` becomes a target when a move can end there.
    """
    view: CellView = scene.view
    picked, pickable = picked_cell(scene), view.pickable()
    targets = {} if picked is None else view.targets(picked)

    def button(cell: int) -> Button:
        picture = pictures[cell]
        if cell == picked:
            return Button("", scene.make_id("pick", ""), "success", picture)
        plain = Button(
            "",
            scene.make_id("pick", NAMES[cell]),
            "primary" if cell in marked else "secondary",
            picture,
            disabled=cell not in pickable,
        )
        if cell in targets:
            emoji = TARGET if picture == empty else picture
            return scene.move("", targets[cell], plain.style, emoji)
        return plain

    return [*in_rows([button(cell) for cell in CELLS], 4)]


def tidy(text: str) -> str:
    """Typed text in lower case, without the quotes, stops and spaces around it."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).strip(" \"'`“”‘’.,!/")


def read_cells(text: str, example: str) -> tuple[int, int]:
    """The two cells that a person means by `a1 c3`, `A1-C3`, `1a to 3c` or `a1c3`."""
    squeezed = "".join(filter(str.isalnum, _ASIDES.sub("", tidy(text[:_LONGEST_TEXT]))))
    found = re.fullmatch(_CELL * 2, squeezed)
    if not found or len(text) > _LONGEST_TEXT:
        raise IllegalAction(
            f"I can't find two cells in {quoted(text.strip())}. Give each one's column, a to d, "
            f"and its row, 1 to 4, like {example}."
        )
    first, second = (cell_named("".join(sorted(name, reverse=True))) for name in found.groups())
    return first, second
