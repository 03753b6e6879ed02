"""The list that `/tables` shows."""

from collections.abc import Sequence

from tables.model import Table
from ui.kit.screen import Button, Screen, in_rows, pager, press_id
from ui.kit.text import clip, escape, lines, listed, small
from ui.table.scene import presenter_of, table_url

_PER_PAGE = 8


def my_tables_screen(tables: Sequence[Table], user_id: int, page: int) -> Screen:
    if not tables:
        start = Button("Pick a game", press_id("help"), "primary")
        return Screen("You aren't at any table just now.", rows=[[start]])
    pages = in_rows(tables, _PER_PAGE)
    page = min(max(page, 0), len(pages) - 1)
    return Screen(
        lines(*(_entry(table, user_id) for table in pages[page])),
        "Your tables",
        [pager("tables", page=page, pages=len(pages))],
    )


def _entry(table: Table, user_id: int) -> str:
    presenter = presenter_of(table)
    link = f"[{presenter.rules.title}]({table_url(table)})"
    others = listed(table.names_besides(table.seat_of(user_id)))
    return lines(
        f"{presenter.emoji} {link}: {_state(table, user_id)}",
        small(f"Table {table.id}" + (f", with {escape(clip(others, 60))}" if others else "")),
    )


def _state(table: Table, user_id: int) -> str:
    if table.status == "lobby":
        return "waiting for players" if user_id in table.members else "**you're challenged**"
    if table.pause:
        return "paused"
    return "**your turn**" if table.waits_for(user_id) else "their turn"
