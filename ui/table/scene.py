"""A table as its game's face may see it, with controls that lead back to that table."""

from typing import Any

from tables.model import Table
from ui.games.presenter import AnyFace, Gesture, Scene
from ui.games.registry import FACES
from ui.kit.screen import Link, press_id
from ui.kit.text import jump_url, plain

ANY_PROMPT = 0
"""On a control that several seats share."""


def face_of(table: Table) -> AnyFace:
    return FACES[table.terms.game]


def names(table: Table) -> list[str]:
    return [plain(seat.name) for seat in table.seats]


def public_scene(table: Table, picked: str = "") -> Scene[Any]:
    prompted = table.prompted
    return _scene(table, None, prompted[0] if len(prompted) == 1 else None, picked)


def private_scene(table: Table, seat: int | None, picked: str = "") -> Scene[Any]:
    """What only this seat may be shown."""
    return _scene(table, seat, seat, picked)


def table_url(table: Table) -> str:
    return jump_url(table.guild_id, table.channel_id, table.message_id)


def table_link(table: Table) -> Link:
    return Link("Go to table", table_url(table))


def _scene(table: Table, viewer: int | None, seat: int | None, picked: str) -> Scene[Any]:
    owed = table.seat(seat).prompt if seat else None
    prompt = owed.number if owed else ANY_PROMPT

    def wire(gesture: Gesture, value: str) -> str:
        return press_id(gesture, table.id, prompt, value)

    match = table.begun
    return Scene(
        match.game, match.view(viewer), names(table), seat, picked, wire, table.terms.theme
    )
