import sqlite3
from contextlib import closing

from storage.drivers import sqlite_url
from storage.scores import results, standings
from storage.scores.results import Placing, Result
from storage.scores.standings import Board, Standing
from tests.databases import migrated


def add_game(connection, number, *user_ids):
    result = Result(number, 1, number, "bishop", 100, 1, 1, 0, 0, 0, 0)
    placings = [Placing(user_id, 1, "draw", 1, 0) for user_id in user_ids]
    for sql, arguments, _ in results.put(result, placings):
        connection.execute(sql, arguments)


class Counting:
    """Counts the steps of SQLite's virtual machine, which no busy computer changes."""

    def __init__(self, connection):
        self.steps, self._connection = 0, connection
        connection.set_progress_handler(self._step, 1)

    def _step(self):
        self.steps += 1

    async def value(self, sql, *arguments):
        return (self._connection.execute(sql, arguments).fetchone() or [None])[0]


async def test_counting_newcomers_meetings_does_not_read_the_servers_past(tmp_path):
    async with migrated(sqlite_url(file := tmp_path / "club.db")):
        pass
    with closing(sqlite3.connect(file)) as connection:
        for number in range(1, 2001):
            add_game(connection, number, 1, 2)
        add_game(connection, 2001, 3, 4)
        db = Counting(connection)
        await db.value("SELECT 1 FROM results")  # Reads the schema.
        before = db.steps

        assert await results.counted_meetings(db, 1, "bishop", [3, 4], False, since=0) == 1
        assert db.steps - before < 500


async def test_a_rank_passes_over_the_barred_without_reading_the_whole_board(tmp_path):
    async with migrated(sqlite_url(file := tmp_path / "club.db")):
        pass
    board = Board(1, *standings.ALL_TIME, "score", "bishop")
    with closing(sqlite3.connect(file)) as connection:
        for user_id in range(1, 1001):
            line = {(user_id, board): Standing(merit=user_id % 2, wins=1)}
            for sql, arguments, _ in standings.put(1, {}, line):
                connection.execute(sql, arguments)
        connection.execute("INSERT INTO bars VALUES (1, 7), (1, 8), (2, 9)")
        db = Counting(connection)

        assert await standings.better_than(db, board, 0) == 499
        assert db.steps < 500
