"""A table to and from its row."""

from functools import cache
from typing import Any, TypeAlias

from msgspec import Struct, json

from games.catalog import GAMES
from games.match import Match
from storage.tables import TableRow
from tables import upgrade
from tables.dictionary import Dictionary
from tables.model import Table


class _Format(Struct):
    format: int


_FORMAT = json.Decoder(_Format)
_SNAPSHOT = json.Decoder(Table)
_Position: TypeAlias = tuple[Any, tuple[int, ...], bool]


def to_row(table: Table) -> TableRow:
    matches = [
        (each.state, each.left, each.drawn) for each in (table.match, table.story_start) if each
    ]
    return TableRow(
        table.id,
        table.guild_id or 0,
        table.channel_id,
        int(table.is_open),
        table.version,
        json.encode(table).decode(),
        json.encode(matches).decode() if matches else None,
    )


async def from_row(row: TableRow, dictionary: Dictionary) -> Table:
    old = _FORMAT.decode(row.snapshot).format == 1
    table = _SNAPSHOT.decode(upgrade.from_format_1(row.snapshot) if old else row.snapshot)
    table.channel_id, table.message_id, table.version = row.channel_id, row.message_id, row.version
    if row.position is not None:
        words = await dictionary.lexicon(table.words)
        game = table.terms.rules(len(table.seats), table.terms.options, words)
        positions = _position_decoder(game.key).decode(f"[{row.position}]" if old else row.position)
        table.match, table.story_start = Match(game, *positions[0]), Match(game, *positions[-1])
    return table


@cache
def _position_decoder(game: str) -> json.Decoder[list[_Position]]:
    state_type: Any = GAMES[game].state_type
    return json.Decoder(list[tuple[state_type, tuple[int, ...], bool]])
