"""A table as one member sees it in private: their hand, the position, or the text view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tables.model import Table
from ui.games.presenter import HandPresenter
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer
from ui.table import status
from ui.table.board import ready_row, table_buttons, table_screen
from ui.table.scene import presenter_of, private_scene, public_scene, table_link

_PLAIN_ROOM = 1800
"""An ordinary message holds 2,000 characters, and a line may be put before this one."""


def personal_screen(table: Table, viewer: Viewer, user_id: int, picked: str = "") -> Screen:
    seat = table.seat_of(user_id)
    if table.match is not None and table.events:
        if seat and table.terms.rules.deals_hands:
            hand = hand_screen(table, viewer, seat, picked)
            return replace(hand, rows=[*hand.rows, _refresh(table, "hand")])
        if viewer.text_view:
            return text_view(table, viewer, user_id)
        if seat and (private_panel := private_panel_screen(table, viewer, seat)):
            return private_panel
    board = table_screen(table, viewer)
    return replace(board, rows=[[table_link(table)]], footer="", above="", notify=())


def hand_screen(table: Table, viewer: Viewer, seat: int, picked: str = "") -> Screen:
    presenter, scene = _hand_presenter(table), private_scene(table, viewer, seat, picked)
    cards = presenter.describe(scene) if viewer.text_view else presenter.hand(scene)
    rows: list[Row] = [[table_link(table)]]
    if not table.is_open:
        played_out = table.status == "over" and not table.begun.cut_short
        text = paragraphs(cards if played_out else "", status.outcome(table))
    elif seat not in table.people:
        text = "You have left this game, and a computer is playing your seat."
    else:
        notice = "Time ran out, so I moved for you. Play your next turn or you forfeit."
        text = paragraphs(
            notice if table.seat(seat).misses else "",
            cards,
            lines(status.pause_line(table) or status.clock(table, seat), status.offer(table)),
        )
        controls = [] if table.halted else presenter.hand_controls(scene)
        rows = [*controls, [table_link(table), *table_buttons(table)]]
    return _card(table, text, rows)


def hand_topic(table: Table, seat: int) -> str:
    return _hand_presenter(table).hand_topic(table.begun.view(seat))


def dm_screen(table: Table, viewer: Viewer, seat: int, topic: str, picked: str = "") -> Screen:
    """What a DM that was sent on this topic should show now."""
    if topic == hand_topic(table, seat) or seat in table.begun.left:
        return hand_screen(table, viewer, seat, picked)
    return _card(table, _hand_presenter(table).last_hand(private_scene(table, viewer, seat)), [])


def private_panel_screen(table: Table, viewer: Viewer, seat: int) -> Screen | None:
    """What only this seat may see beside the board, if there is anything."""
    presenter, scene = presenter_of(table), private_scene(table, viewer, seat)
    if (
        not table.is_open
        or seat not in table.people
        or not (private_panel := presenter.private_panel(scene))
    ):
        return None
    if isinstance(presenter, HandPresenter):
        return _card(table, private_panel, [])
    may_act = seat in table.prompted and not (table.halted or table.waiting)
    rows = presenter.controls(scene) if may_act else []
    return _card(table, paragraphs(private_panel, status.clock(table, seat)), rows)


def text_view(table: Table, viewer: Viewer, user_id: int) -> Screen:
    """An ordinary message, which a screen reader reads straight through."""
    presenter, seat = presenter_of(table), table.seat_of(user_id)
    scene = private_scene(table, viewer, seat if seat in table.people else None)
    text = paragraphs(
        f"**{table.terms.rules.title}**, table {table.id}.",
        status.recent_moves(table),
        presenter.describe(scene) if table.events else "",
        status.status(table, public_scene(table, viewer)),
        small(f"{presenter.pitch} {presenter.how_to_type}") if table.is_open else "",
    )
    buttons = [*ready_row(table), *_refresh(table, "words")]
    rows: list[Row] = [[*buttons, table_link(table)]]
    return Screen(text, rows=rows) if len(text) <= _PLAIN_ROOM else _card(table, text, rows)


def _hand_presenter(table: Table) -> HandPresenter[Any]:
    presenter = presenter_of(table)
    assert isinstance(presenter, HandPresenter)
    return presenter


def _refresh(table: Table, what: str) -> list[Button]:
    """A private message can't be edited for long, so its reader needs a way to catch up."""
    return [Button("Refresh", press_id("look", table.id, what))] if table.is_open else []


def _card(table: Table, text: str, rows: Sequence[Row]) -> Screen:
    presenter = presenter_of(table)
    return Screen(text, presenter.title, rows, f"Table {table.id}", presenter.colour)
