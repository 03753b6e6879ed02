"""Moves that are typed. They name no table, so the table is found by what fits."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cogs.shared.services import AppServices
from games.base import Event
from games.catalog import GAMES
from games.errors import Refusal
from storage import members
from tables import play
from tables.model import Table
from ui.kit.screen import MOST_ID_LENGTH, Button, Screen, press_id
from ui.kit.text import escape, listed
from ui.table.private import personal_screen
from ui.table.scene import presenter_of, table_link


class Caller(NamedTuple):
    user_id: int
    guild_id: int | None
    """None in a DM, from where every server's tables are in reach."""
    channel_id: int | None


class MatchingMove(NamedTuple):
    table: Table
    seat: int
    prompt: int
    action: str

    @property
    def label(self) -> str:
        return presenter_of(self.table).label(self.table.begun.view(self.seat), self.action)


async def tables_in_play(
    services: AppServices, caller: Caller, games: Collection[str]
) -> list[Table]:
    """The member's games in this channel, or if there are none, anywhere in reach."""
    tables = [
        table
        for table in await services.tables.open_for(caller.user_id, caller.guild_id)
        if table.terms.game in games and table.status == "playing"
    ]
    if not tables:
        titles = listed([GAMES[game].title for game in games], "or")
        raise Refusal(
            f"You aren't playing {titles} just now."
            f" Use /{next(iter(games))} play in a server to start a game."
        )
    return [table for table in tables if table.channel_id == caller.channel_id] or tables


async def fits(
    services: AppServices, caller: Caller, games: Collection[str], text: str
) -> list[MatchingMove]:
    """Every table at which this text is a legal move. With none, the likeliest one's refusal."""
    found, refusals = [], []
    tables = await tables_in_play(services, caller, games)
    for table in sorted(tables, key=lambda table: not table.waits_for(caller.user_id)):
        try:
            found.append(_fit(table, caller.user_id, text))
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


async def commit(services: AppServices, caller: Caller, fit: MatchingMove) -> Table:
    table = await services.tables.change(
        fit.table.id, play.move, caller.user_id, fit.prompt, fit.action
    )
    services.interactions.discount_move(caller.user_id)
    return table


async def receipt(services: AppServices, caller: Caller, fit: MatchingMove, table: Table) -> Screen:
    """A line to say that the move was played, over whatever only this member may see."""
    done = f"✅ {escape(fit.label)}"
    in_words = (await members.preferences(services.db, caller.user_id)).text_view
    return personal_screen(table, caller.user_id, in_words=in_words).with_lead_line(done)


def which_table(found: Sequence[MatchingMove]) -> Screen:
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


def _fit(table: Table, user_id: int, text: str) -> MatchingMove:
    seat = play.deciding_seat(table, user_id, None)
    prompt, match = table.seat(seat).prompt, table.begun
    assert prompt is not None
    action = presenter_of(table).parse_move(match.view(seat), text)
    match.apply(Event(seat, action))
    return MatchingMove(table, seat, prompt.number, action)


def _against(fit: MatchingMove) -> str:
    return listed([seat.name for number, seat in fit.table.numbered if number != fit.seat])
