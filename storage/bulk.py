"""Many rows in one statement, since a round trip to PostgreSQL costs more than a row."""

from collections.abc import Mapping, Sequence, Sized

from storage.database import Argument, Statement


def marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


def pairs(numbers: Mapping[int, int]) -> tuple[str, list[Argument]]:
    """A subquery with `column1` and `column2`, and its arguments. It must have a row."""
    rows = ", ".join(["(CAST(? AS BIGINT), CAST(? AS BIGINT))"] * len(numbers))
    arguments: list[Argument] = [number for pair in numbers.items() for number in pair]
    # Against a bare VALUES list, SQLite would not use an index.
    return f"SELECT * FROM (VALUES {rows}) AS pairs", arguments


def insert(into: str, rows: Sequence[Sequence[Argument]], on_conflict: str = "") -> list[Statement]:
    """`into` names the table and its columns. Without rows there is no statement."""
    if not rows:
        return []
    values = ", ".join([f"({marks(rows[0])})"] * len(rows))
    arguments = [value for row in rows for value in row]
    return [Statement(f"INSERT INTO {into} VALUES {values} {on_conflict}", arguments)]


def overwrite(key: str, columns: Sequence[str]) -> str:
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns)
    return f"ON CONFLICT ({key}) DO UPDATE SET {changes}"
