"""Many rows in one statement, since a round trip to PostgreSQL costs more than a row."""

from collections.abc import Sequence, Sized

from storage.database import Argument, Statement


def marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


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
