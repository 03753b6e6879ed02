"""A table's one public message. It is drawn from the spectator's view, so it can leak nothing."""

from itertools import pairwise
from typing import Any

from games.base import LEVELS
from games.chance import fingerprint
from language import _
from tables.model import Table
from ui.games.presenter import Picture, Scene
from ui.kit.emoji import facts
from ui.kit.limits import ROWS
from ui.kit.screen import Button, Row, Screen, fit_one_row, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer
from ui.tables import levels, news, status, wording
from ui.tables.lobby import lobby_screen, quick_game
from ui.tables.scene import names, presenter_of, public_scene
from ui.tables.teaching import offer_on_board

_MOVES = (f"{press_id('move')}:", f"{press_id('pick')}:")
_HASH_DIGITS = 12


def table_screen(table: Table, viewer: Viewer, picked: str = "") -> Screen:
    if table.match is None:
        return lobby_screen(table, viewer)
    presenter, scene = presenter_of(table), public_scene(table, viewer, picked)
    picture = (
        presenter.board(scene)
        if table.events
        else Picture(presenter.banner(viewer), str(presenter.pitch))
    )
    event = small(status.event_line(table))
    if not table.is_open:
        story = lines(picture.legend if table.events else "", news.remarks(table), event)
        text = paragraphs(status.outcome(table, scene), story)
        return presenter.card(
            picture._replace(stage=""), text, _rows_at_the_end(table), _footer(table)
        )
    text = lines(
        event,
        picture.legend,
        _remarks(table),
        status.status(table, scene),
        small(presenter.aim(scene)) if _has_newcomer(table) else "",
        status.time_used(table),
        small(wording.unrated_reason(table)),
    )
    return presenter.card(picture, text, _rows(table, scene), _footer(table))


def _remarks(table: Table) -> str:
    """Whoever is covered stays named for as long as `I'm back` is there."""
    covered = [names(table)[number - 1] for number, seat in table.numbered if seat.covered]
    return (
        "💤 " + _("A computer plays for {names}.", names=covered)
        if covered
        else news.remarks(table)
    )


def _has_newcomer(table: Table) -> bool:
    """Whether it is someone's first game, or they are to play what no lobby has explained."""
    if any(table.seat(number).newcomer for number in table.people):
        return True
    untouched = not any(seat.acted for seat in table.seats)
    return table.waiting == "timer" or (table.house_rules.practice and untouched)


def table_buttons(table: Table) -> list[Button]:
    """What a table in play offers besides moves."""
    more = Button(_("More"), press_id("more", table.id))
    if table.offer:
        proposal = table.offer.proposal
        return [
            Button(_("Agree"), press_id("agree", table.id, proposal), "success"),
            Button(_("Decline"), press_id("disagree", table.id, proposal)),
            more,
        ]
    if table.pause and table.pause.cause == "agreed":
        return [Button(_("Resume"), press_id("offer", table.id, "resume"), "success"), more]
    return [*quick_game(table), *back_button(table), *offer_on_board(table), more]


def back_button(table: Table) -> list[Button]:
    covered = any(seat.covered for seat in table.seats)
    return [Button(_("I'm back"), press_id("back", table.id), "success")] if covered else []


def ready_row(table: Table) -> list[Button]:
    waits = table.unready and not table.halted
    return [Button(_("Ready"), press_id("ready", table.id), "success")] if waits else []


def _rows(table: Table, scene: Scene[Any]) -> list[Row]:
    own = table_buttons(table)
    if table.halted or table.waiting:
        return [[*ready_row(table), *own]]
    own = [*ready_row(table), *own]  # Where each seat's time starts at its own Ready.
    rows = presenter_of(table).controls(scene)
    if all(table.seat(seat).level for seat in table.prompted):
        rows = [without_moves(row) for row in rows]
    last = [control for control in rows[-1] if isinstance(control, Button)]
    if len(rows) < ROWS and not (last[0].label and fit_one_row([*last, *own])):
        return [*rows, own]
    return [*rows[:-1], [*rows[-1], *own]]


def without_moves(row: Row) -> Row:
    """Greyed out rather than removed, so that the message does not jump about."""
    return [
        control._replace(disabled=True) if control.id.startswith(_MOVES) else control
        for control in row
        if isinstance(control, Button)
    ]


def way_on(table: Table) -> Button:
    """What an ended table leads to."""
    organiser_id = table.terms.organiser_id or 0
    match table.house_rules.afterwards:
        case "rematch":
            return Button(_("Rematch"), press_id("rematch", table.id), "primary")
        case "party":
            return Button(_("My game"), press_id("party-mine", organiser_id), "primary")
        case "standings":
            return Button(
                _("Standings"), press_id("tournament-standings", organiser_id, 0), "primary"
            )


def _rows_at_the_end(table: Table) -> list[Row]:
    return [[*end_buttons(table), Button(_("More"), press_id("more", table.id))]]


def end_buttons(table: Table) -> list[Button]:
    return [*_next_level(table), way_on(table), *review_button(table)]


def review_button(table: Table) -> list[Button]:
    return [Button(_("Review"), press_id("review", table.id))] if table.status == "over" else []


def _next_level(table: Table) -> list[Button]:
    """For someone who has just beaten the computers."""
    winners = [
        seat for seat, place in zip(table.seats, table.places or (), strict=False) if place == 1
    ]
    stronger = dict[str, str](pairwise(LEVELS)).get(
        table.terms.level
    )  # A matched one rises by itself.
    if not (table.house_rules.practice and stronger and len(winners) == 1 and winners[0].user_id):
        return []
    return [
        Button(levels.play_label(stronger), press_id("rematch-at", table.id, stronger), "success")
    ]


def _footer(table: Table) -> str:
    """The hash is a promise made before play. All of it, and then the seed, is behind More."""
    if table.is_open and offer_on_board(table) and quick_game(table):
        return ""  # Those buttons take a second line, and a phone has no room for both.
    early = table.is_open and not all(table.seat(seat).acted for seat in table.people)
    # Translators: a checksum of the random seed, which shows later that nothing was changed.
    promise = _("Seed hash {hash}", hash=fingerprint(table.seed)[:_HASH_DIGITS]) if early else ""
    return facts(wording.table_number(table), promise)
