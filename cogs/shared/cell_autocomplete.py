"""Autocomplete for a move that names two cells, as in Word Square and Four."""

from collections.abc import Callable
from typing import Any

from cogs.shared.game_cog import Offers
from games.cells import NAMES
from language import labelled
from tables.model import Table


def cell_offers(content: Callable[[Any, int], str], after: str | None = None) -> Offers:
    """The cells that can start a move, or that can follow the cell already typed as `after`."""
    first = (after or "").strip().lower()

    def offers(table: Table, seat: int) -> list[tuple[str, str]]:
        view = table.begun.view(seat)
        if after is None:
            cells = view.pickable()
        else:
            starts = [NAMES.index(first)] if first in NAMES else view.pickable()
            cells = {cell for start in starts for cell in view.targets(start)}
        return [(labelled(NAMES[cell], content(view, cell)), NAMES[cell]) for cell in sorted(cells)]

    return offers
