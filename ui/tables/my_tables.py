"""A member's own tables: the list that `/tables` shows, and the way to one of them."""

from collections.abc import Sequence
from math import ceil

from language import _, labelled, listed, pgettext
from tables import lobby
from tables.model import Table
from ui.kit.limits import CHOICES, ROWS
from ui.kit.screen import Button, Screen, in_rows, pager, press_id
from ui.kit.text import clip, escape, lines, paragraphs, small
from ui.tables.scene import presenter_of, table_link, table_url
from ui.tables.wording import table_number

_PER_PAGE = 8
_MOST_OTHERS = 5


def my_tables_screen(
    tables: Sequence[Table], others: Sequence[Table], user_id: int, page: int, here: int | None
) -> Screen:
    """`others` are the server's tables that this member can see and is not at."""
    pages = in_rows(tables, _PER_PAGE) or [[]]
    page = min(max(page, 0), len(pages) - 1)
    seats = [table for table in others if table.status == "lobby" and not table.invited]
    games = [table for table in others if table.status == "playing"]
    text = paragraphs(
        lines(*(_entry(table, user_id) for table in pages[page]))
        or _("You aren't at any table just now."),
        _others(_("Open seats"), seats),
        _others(_("To watch"), games),
    )
    start = [] if tables else [Button(_("Pick a game"), press_id("help"), "primary")]
    to_show = [
        Button(_("Show table {number}", number=str(table.id)), press_id("board", table.id))
        for table in pages[page]
        if table.house_rules.shown == "token" and table.channel_id == here
    ]
    rows = [*in_rows(to_show, 2), pager("tables", page=page, pages=len(pages)), start]
    return Screen(text, _("Your tables"), [row for row in rows if row])


def seated_screen(table: Table, user_id: int) -> Screen:
    others = listed([*map(escape, table.names_besides(table.seat_of(user_id)))])
    if not others:
        return Screen(_("You're already waiting for that game."), rows=[[table_link(table)]])
    if lobby.waits_for_start(table):
        text = _("You're seated with {others}. Start now, or wait for more.", others=others)
        start = Button(_("Start"), press_id("start", table.id), "success")
        return Screen(text, rows=[[start, table_link(table)]])
    if table.status == "lobby":
        text = _("You're seated with {others}.", others=others)
    else:
        text = _("The game is on, with {others}.", others=others)
    return Screen(text, rows=[[table_link(table)]])


def invitation_screen(table: Table, user_ids: Sequence[int]) -> Screen:
    game = f"[{table.terms.rules.title}]({table_url(table)})"
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    waiting = _("{name} is waiting for {game}.", name=escape(table.names[0]), game=game)
    return Screen(f"{mentions} {waiting}", notify=user_ids)


def table_name(table: Table, user_id: int) -> str:
    """Enough to tell it from the member's other tables, as plain text."""
    others = listed(table.names_besides(table.seat_of(user_id)))
    if not others:
        return table_number(table)
    if table.house_rules.shown == "screens":  # A party's screens don't show the number.
        return _("Party table {table}, with {others}", table=table.id, others=clip(others, 50))
    return _("Table {table}, with {others}", table=table.id, others=clip(others, 60))


def rematch_screen(table: Table) -> Screen:
    waited_for = listed([*map(escape, table.invited_names)])
    text = (
        _("The rematch is waiting for {names}.", names=waited_for)
        if waited_for
        else _("The rematch is on.")
    )
    return Screen(text, rows=[[table_link(table)]])


def which_table_screen(tables: Sequence[Table], user_id: int, what: str) -> Screen:
    buttons = [
        Button(table_name(each, user_id), press_id("look", each.id, what))
        for each in tables[:CHOICES]
    ]
    return Screen(_("Which table?"), rows=in_rows(buttons, ceil(len(buttons) / ROWS)))


def _entry(table: Table, user_id: int) -> str:
    presenter = presenter_of(table)
    link = f"[{presenter.rules.title}]({table_url(table)})"
    if table.house_rules.shown == "token":
        link = f"**{presenter.rules.title}** <#{table.channel_id}>"
    return lines(
        labelled(f"{presenter.emoji} {link}", _state(table, user_id)),
        small(escape(table_name(table, user_id))),
    )


def _others(heading: str, tables: Sequence[Table]) -> str:
    entries = [
        f"{presenter_of(table).emoji} [{table.terms.rules.title}]({table_url(table)})"
        f" {escape(clip(listed(table.names), 40))}"
        for table in tables[:_MOST_OTHERS]
    ]
    return lines(f"**{heading}**", *entries) if entries else ""


def _state(table: Table, user_id: int) -> str:
    if table.status == "lobby":
        return _("waiting for players") if user_id in table.members else _("**you're challenged**")
    if table.pause:
        return pgettext("a table is", "paused")
    return f"**{_('your turn')}**" if table.waits_for(user_id) else _("their turn")
