"""A table to and from its row."""

from functools import cache
from typing import Any

from msgspec import json

from games.catalog import GAMES
from games.match import Match
from storage.tables import TableRow
from tables.dictionary import Dictionary
from tables.model import Table

_SNAPSHOT = json.Decoder(Table)


def to_row(table: Table) -> TableRow:
    match = table.match
    return TableRow(
        table.id,
        table.guild_id or 0,
        table.channel_id,
        int(table.is_open),
        table.version,
        json.encode(table).decode(),
        json.encode((match.state, match.left, match.drawn)).decode() if match else None,
    )


async def from_row(row: TableRow, dictionary: Dictionary) -> Table:
    table = _SNAPSHOT.decode(row.snapshot)
    table.channel_id, table.message_id, table.version = row.channel_id, row.message_id, row.version
    if row.position is not None:
        words = await dictionary.lexicon(table.words)
        game = table.terms.rules(len(table.seats), table.terms.options, words)
        table.match = Match(game, *_position_decoder(game.key).decode(row.position))
    return table


@cache
def _position_decoder(game: str) -> json.Decoder[tuple[Any, tuple[int, ...], bool]]:
    state_type: Any = GAMES[game].state_type
    return json.Decoder(tuple[state_type, tuple[int, ...], bool])
