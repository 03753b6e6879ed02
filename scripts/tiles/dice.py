"""Dice: Bishop's pips and Word Square's letters."""

from games.wordsquare.dice import spell
from scripts.tiles.canvas import INK, WHITE, Canvas, inset, trace
from ui.tiles.bishop import Die
from ui.tiles.wordsquare import LetterDie

RED = "#d92638"
BLUE = "#1a66dd"
# A die's face, its side and its letter.
COLOURS = {
    "plain": ("#fbf4e2", "#b9a988", INK),
    "swapped": ("#ffe36b", "#b98600", INK),
    "across": ("#ffdedb", RED, "#5c0812"),
    "down": ("#d9e9ff", BLUE, "#082659"),
    "both": ("#efe0ff", RED, "#32105e"),
}
ARROW = "M4,38 L52,38 L52,12 L98,50 L52,88 L52,62 L4,62 Z"
RAIL = 13
# Places on a 3×3 grid, counted row by row from 0.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def draw_die(canvas: Canvas, die: Die) -> None:
    canvas.box(inset(2), WHITE, 26)
    canvas.frame(inset(2), "#7b7f8a", 4, 26)
    for place in PIPS[die.pips]:
        row, column = divmod(int(place), 3)
        radius, colour = (20, RED) if die.pips == 1 else (13, INK)
        canvas.dot((32 + 32 * column, 32 + 32 * row), radius, colour)


def draw_letter_die(canvas: Canvas, die: LetterDie) -> None:
    face, side, ink = COLOURS[die.mark]
    if die.face is None:
        canvas.box(inset(3), side, 22)
        arrow = trace(ARROW, size=88)
        canvas.fill(arrow if die.mark == "across" else [(y, x) for x, y in arrow], WHITE)
        return
    if die.mark in ("plain", "swapped"):
        canvas.box(inset(4), side, 22)
        canvas.box((6.5, 6.5, 121.5, 115), face, 19)
    else:
        _draw_rails(canvas, die, face)
    if die.mark == "swapped":  # Wedges, as on a piece that moved last.
        canvas.fill(trace("M4,40 L4,26 C4,14 14,4 26,4 L40,4 Z", (50, 50)), "#8a5a00")
        canvas.fill(trace("M124,40 L124,26 C124,14 114,4 102,4 L88,4 Z", (50, 50)), "#8a5a00")
    height = 50 if die.face == "Q" else 62
    canvas.text(spell(die.face).title(), (64, 58 if die.face == "J" else 62), height, ink, 88)


def _draw_rails(canvas: Canvas, die: LetterDie, face: str) -> None:
    """Rails reach the tile's edges, so that a word's four dice join into one ribbon."""
    across, down = die.mark != "down", die.mark != "across"
    if across:
        canvas.box((0, 4, 128, 124), face)
    if down:
        canvas.box((4, 0, 124, 128), face)
    if down:
        for x in (4, 124 - RAIL):
            canvas.box((x, 0, x + RAIL, 128), BLUE)
    if across:
        for y in (4, 124 - RAIL):
            canvas.box((0, y, 128, y + RAIL), RED)
