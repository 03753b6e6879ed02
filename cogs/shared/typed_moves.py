"""Moves that are typed. Few name a table, so it is found by what fits."""

from collections.abc import Collection
from typing import NamedTuple

from cogs.shared.services import AppServices
from games.base import Event
from games.catalog import GAMES
from games.errors import Refusal
from language import Words, labelled
from tables import clocks, play
from tables.model import Table
from tables.place import Place
from ui.tables.my_tables import table_name
from ui.tables.scene import presenter_of
from ui.tables.typed import MatchingMove

_MOST_REFUSALS = 3


class NoGame(Refusal):
    """The member is playing nothing at all."""


class Caller(NamedTuple):
    user_id: int
    place: Place
    table_id: int | None = None
    """The table that they named, if any."""


async def tables_in_play(
    services: AppServices, caller: Caller, games: Collection[str]
) -> list[Table]:
    """The member's games in this channel, or if there are none, anywhere in reach."""
    tables = [
        table
        for table in await services.tables.open_at(caller.user_id, caller.place)
        if table.terms.game in games and table.status == "playing"
    ]
    if caller.table_id is not None:
        if named := [table for table in tables if table.id == caller.table_id]:
            return named
        raise Refusal(
            "You aren't playing that at table {table}. /tables lists yours.", table=caller.table_id
        )
    if not tables and len(games) > 1:
        raise NoGame("I read moves here, and you have no game on. /help starts one.")
    if not tables:
        (game,) = games
        raise Refusal(
            "You aren't playing {game} just now. Use {command} to start a game.",
            game=GAMES[game].title,
            command=f"/{game} play",
        )
    return [table for table in tables if table.channel_id == caller.place.channel_id] or tables


async def fits(
    services: AppServices, caller: Caller, games: Collection[str], text: str
) -> list[MatchingMove]:
    """Every table at which this text is a legal move. With none, each one's refusal."""
    found, refusals = [], []
    tables = await tables_in_play(services, caller, games)
    for table in sorted(tables, key=lambda table: not table.waits_for(caller.user_id)):
        try:
            found.append(_fit(table, caller.user_id, text))
        except Refusal as refusal:
            refusals.append((table, refusal))
    if found:
        return found
    if len(refusals) == 1:
        raise refusals[0][1]
    raise Refusal(Words(_each_tables_refusal, refusals[:_MOST_REFUSALS], caller.user_id))


def _each_tables_refusal(refusals: list[tuple[Table, Refusal]], user_id: int) -> str:
    return " ".join(labelled(table_name(table, user_id), why.words) for table, why in refusals)


async def fits_any_game(services: AppServices, caller: Caller, text: str) -> list[MatchingMove]:
    """For a plain message, which may be no move at all."""
    try:
        return await fits(services, caller, GAMES, text)
    except NoGame:
        raise
    except Refusal as refusal:
        raise Refusal(
            "{refusal} For anything but a move, use /help.", refusal=refusal.words
        ) from None


async def commit(services: AppServices, caller: Caller, fit: MatchingMove) -> Table:
    def move(table: Table, now: float) -> None:
        play.move(table, now, caller.user_id, fit.prompt, fit.action)
        clocks.keep_panels(table, now)

    table = await services.tables.commit(fit.table.id, move)
    services.limiter.refund(caller.user_id)
    return table


def _fit(table: Table, user_id: int, text: str) -> MatchingMove:
    seat = play.deciding_seat(table, user_id, None)
    prompt, match = table.seat(seat).prompt, table.begun
    assert prompt is not None
    action = presenter_of(table).parse_move(match.view(seat), text)
    match.apply(Event(seat, action))
    return MatchingMove(table, seat, prompt.number, action)
