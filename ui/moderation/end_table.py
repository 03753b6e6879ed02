"""What a manager is asked, and then told, about ending a table."""

from community.tournaments.model import Tournament
from language import Words, _, labelled, later, listed
from tables.model import Table
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import escape, lines

DAMAGED = later("What I had stored of it is damaged, so it counts for nobody.")


def question(table: Table, tournament: Tournament | None) -> Screen:
    players = listed([escape(name) for name in table.names])
    return asking(
        table.id, lines(labelled(table.terms.rules.title, players), sequel(table, tournament))
    )


def asking(table_id: int, text: str | Words) -> Screen:
    yes = Button(_("Yes, end it"), press_id("server-end", table_id), "danger")
    return Screen(
        str(text),
        _("End table {table}?", table=table_id),
        [[yes, Button(_("No"), press_id("server-keep"))]],
    )


def sequel(table: Table, tournament: Tournament | None) -> str:
    """What follows from ending it. Ask before it is ended."""
    game = tournament.pairing_at(table.id) if tournament and tournament.is_open else None
    if tournament is None or game is None:
        return _("It counts for nobody.")
    name = f"**{escape(tournament.plan.name)}**"
    if not game.replayed:
        then = _("{tournament} plays this game again from the start.", tournament=name)
    elif tournament.plan.format == "elimination":
        then = _(
            "This is already a replay, so nobody goes through from it in {tournament}.",
            tournament=name,
        )
    else:
        then = _(
            "This is already a replay, so nobody gets a point for it in {tournament}.",
            tournament=name,
        )
    return " ".join([then, _("`/tournament result` can give it a winner.")])
