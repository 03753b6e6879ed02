"""Moves that are typed. They name no table, so the table is found by what fits."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cogs.shared.services import Club
from games.base import Event
from games.catalog import GAMES
from games.errors import Refusal
from storage import members
from tables import play
from tables.model import Table
from ui.kit.screen import MOST_ID_LENGTH, Button, Screen, press_id
from ui.kit.text import listed, plain
from ui.table.private import personal_screen
from ui.table.scene import face_of, table_link


class Typist(NamedTuple):
    user_id: int
    guild_id: int | None
    """None in a DM, from where every server's tables are in reach."""
    channel_id: int | None


class Fit(NamedTuple):
    table: Table
    seat: int
    prompt: int
    action: str

    @property
    def label(self) -> str:
        return face_of(self.table).label(self.table.begun.view(self.seat), self.action)


async def tables_in_play(club: Club, typist: Typist, games: Collection[str]) -> list[Table]:
    """The member's games in this channel, or if there are none, anywhere in reach."""
    tables = [
        table
        for table in await club.tables.open_for(typist.user_id, typist.guild_id)
        if table.terms.game in games and table.status == "playing"
    ]
    if not tables:
        titles = listed([GAMES[game].title for game in games], "or")
        raise Refusal(
            f"You aren't playing {titles} just now."
            f" Use /{next(iter(games))} play in a server to start a game."
        )
    return [table for table in tables if table.channel_id == typist.channel_id] or tables


async def fits(club: Club, typist: Typist, games: Collection[str], text: str) -> list[Fit]:
    """Every table at which this text is a legal move. With none, the likeliest one's refusal."""
    found, refusals = [], []
    tables = await tables_in_play(club, typist, games)
    for table in sorted(tables, key=lambda table: not table.waits_for(typist.user_id)):
        try:
            found.append(_fit(table, typist.user_id, text))
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


async def commit(club: Club, typist: Typist, fit: Fit) -> Table:
    table = await club.tables.change(
        fit.table.id, play.move, typist.user_id, fit.prompt, fit.action
    )
    club.desk.discount_move(typist.user_id)
    return table


async def receipt(club: Club, typist: Typist, fit: Fit, table: Table) -> Screen:
    """A line to say that the move was played, over whatever only this member may see."""
    done = f"✅ {plain(fit.label)}"
    in_words = (await members.preferences(club.db, typist.user_id)).text_view
    return personal_screen(table, typist.user_id, in_words=in_words).led_by(done)


def which_table(found: Sequence[Fit]) -> Screen:
    buttons = [
        Button(
            f"Table {fit.table.id}: {_against(fit)}",
            press_id("move", fit.table.id, fit.prompt, fit.action),
            "primary",
        )
        for fit in found[:5]
    ]
    if any(len(button.id) > MOST_ID_LENGTH for button in buttons):
        return Screen(
            "That fits more than one of your tables. Use the buttons on the one that you mean.",
            rows=[[table_link(fit.table)] for fit in found[:5]],
        )
    return Screen(
        "That fits more than one of your tables. Which do you mean?",
        rows=[[button] for button in buttons],
    )


def _fit(table: Table, user_id: int, text: str) -> Fit:
    seat = play.deciding_seat(table, user_id, None)
    prompt, match = table.seat(seat).prompt, table.begun
    assert prompt is not None
    action = face_of(table).read(match.view(seat), text)
    match.apply(Event(seat, action))
    return Fit(table, seat, prompt.number, action)


def _against(fit: Fit) -> str:
    return listed([seat.name for number, seat in fit.table.numbered if number != fit.seat])
