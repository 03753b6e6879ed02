"""Boards of 4×4 cells held as strings, a character a cell, as in Word Square and Four."""

from collections.abc import Sequence


def exchanged(board: str, first: int, second: int) -> str:
    """The board with the contents of two cells exchanged."""
    cells = list(board)
    cells[first], cells[second] = cells[second], cells[first]
    return "".join(cells)


def grid(cells: Sequence[str]) -> list[str]:
    """Five lines of plain text: the columns' letters, then each row behind its number."""
    rows = [(" ", "abcd"), *((str(row + 1), cells[row * 4 : row * 4 + 4]) for row in range(4))]
    return [f"{name} {' '.join(f'{cell:2}' for cell in row)}".rstrip() for name, row in rows]
