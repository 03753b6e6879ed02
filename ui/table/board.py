"""A table's one public message. It is drawn from the spectator's view, so it can leak nothing."""

from typing import Any

from games.chance import fingerprint
from tables.model import Table
from ui.games.presenter import Scene
from ui.kit.limits import ROWS
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer
from ui.table import status, wording
from ui.table.lobby import lobby_screen, quick_game
from ui.table.scene import presenter_of, public_scene

_MOVES = (f"{press_id('move')}:", f"{press_id('pick')}:")


def table_screen(table: Table, viewer: Viewer, picked: str = "") -> Screen:
    if table.match is None:
        return lobby_screen(table)
    presenter, scene = presenter_of(table), public_scene(table, viewer, picked)
    return Screen(
        paragraphs(
            lines(
                status.heading(table), presenter.board(scene) if table.events else presenter.pitch
            ),
            lines(*(f"> {line}" for line in status.recent_moves(table).splitlines())),
            lines(
                status.status(table, scene),
                small(presenter.aim(scene)) if table.is_open else "",
                status.time_used(table),
                small(wording.unrated_reason(table)) if table.is_open else "",
            ),
        ),
        presenter.title,
        _rows(table, scene) if table.is_open else _rows_at_the_end(table),
        _footer(table),
        presenter.colour,
    )


def table_buttons(table: Table) -> list[Button]:
    """What a table in play offers besides moves."""
    more = Button("More", press_id("more", table.id))
    if table.offer:
        proposal = table.offer.proposal
        return [
            Button("Agree", press_id("agree", table.id, proposal), "success"),
            Button("Decline", press_id("disagree", table.id, proposal)),
            more,
        ]
    if table.pause and table.pause.cause == "agreed":
        return [Button("Resume", press_id("offer", table.id, "resume"), "success"), more]
    return [*quick_game(table), more]


def ready_row(table: Table) -> list[Button]:
    waits = table.waiting and not table.halted
    return [Button("Ready", press_id("ready", table.id), "success")] if waits else []


def _rows(table: Table, scene: Scene[Any]) -> list[Row]:
    own = table_buttons(table)
    if table.halted or table.waiting:
        return [[*ready_row(table), *own]]
    rows = presenter_of(table).controls(scene)
    if all(table.seat(seat).level for seat in table.prompted):
        rows = [_without_moves(row) for row in rows]
    if len(rows) < ROWS and not _has_room(rows[-1]):
        return [*rows, own]
    return [*rows[:-1], [*rows[-1], *own]]


def _has_room(row: Row) -> bool:
    """Whether this is one plain button, such as My hand, which leaves room on a phone."""
    return len(row) == 1 and isinstance(row[0], Button) and not row[0].emoji


def _without_moves(row: Row) -> Row:
    """Greyed out rather than removed, so that the message does not jump about."""
    return [
        control._replace(disabled=True) if control.id.startswith(_MOVES) else control
        for control in row
        if isinstance(control, Button)
    ]


def _rows_at_the_end(table: Table) -> list[Row]:
    buttons = []
    if table.terms.tournament_id is None:
        buttons.append(Button("Rematch", press_id("rematch", table.id), "primary"))
    else:
        standings = press_id("tournament-standings", table.terms.tournament_id, 0)
        buttons.append(Button("Standings", standings, "primary"))
    if table.status == "over":
        buttons.append(Button("Review", press_id("review", table.id)))
    return [buttons]


def _footer(table: Table) -> str:
    if not table.is_open:
        return f"Table {table.id} · Seed {table.seed}"
    # It takes three lines on a phone, so once everyone has seen it, it is kept behind More.
    if all(table.seat(seat).acted for seat in table.people):
        return f"Table {table.id}"
    return f"Table {table.id} · Seed hash {fingerprint(table.seed)}"
