"""How much disk a finished game takes: python -m benchmarks.disk [GAMES]

Medium computers choose for two members at Word Square to 50, the longest standard game. The figure
is the growth of the SQLite file, with its indexes, results and free pages.
"""

import asyncio
import sys
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.scratch_database import tables_in
from storage.drivers import database_at
from tables import play
from tables.model import Seat, Terms


async def play_one(tables, rng):
    table = await tables.open(1, 2, Terms("wordsquare"), [Seat(10, "Ada"), Seat(11, "Ben")])
    while table.is_open:
        (seat,), match = table.prompted, table.begun
        action = match.game.choose(match.view(seat), seat, "medium", rng, 0.02)
        table = await tables.change(table.id, play.move, table.seat(seat).user_id, None, action)
    return table.events


async def size(db):
    return await db.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


async def measure(games, folder):
    db = database_at(f"sqlite:///{folder}/disk.db")
    await db.connect()
    try:
        tables, rng = await tables_in(db), Random(1)
        await play_one(tables, rng)  # The first also stores the word list.
        before = await size(db)
        events = [await play_one(tables, rng) for _ in range(games)]
        kilobytes = (await size(db) - before) / games / 1000
    finally:
        await db.close()
    print(f"{games} games of {sum(events) / games:.0f} events: {kilobytes:.1f} KB each")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(int(sys.argv[1]) if sys.argv[1:] else 20, scratch))
