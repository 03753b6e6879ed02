"""A contact sheet: sample boards and every tile, at Discord's sizes, dark, light and grey."""

from PIL import Image, ImageOps

from games.bishop import rows
from games.four.rules import NEEDED
from ui import tiles
from ui.tiles import bishop, four, poker, wordsquare
from ui.tiles.squares import Mark, Piece

Grid = list[list[str]]

WIDTH = 1500
GAP = 14
DARK, LIGHT = "#313338", "#ffffff"


def contact_sheet() -> Image.Image:
    names = [name for game in (poker, bishop, wordsquare, four) for name in game.TILES]
    names = list(dict.fromkeys(names))
    boards = [(_hand(), 48), (_track(32), 22), (_track(64), 22), (_words(), 48), (_pawns(), 48)]
    blocks = [[_draw_grid(grid, size) for grid, size in boards]]
    for size in (48, 22, 18):
        blocks.append([_draw_grid(_rows(names, (WIDTH - 2 * GAP) // (size + 2)), size, gap=2)])
    dark, light = _panel(blocks, DARK), _panel(blocks, LIGHT)
    sheet = Image.new("RGB", (WIDTH, 3 * dark.height))
    for place, panel in enumerate((dark, light, ImageOps.grayscale(dark))):
        sheet.paste(panel, (0, place * dark.height))
    return sheet


def _panel(blocks: list[list[Image.Image]], colour: str) -> Image.Image:
    heights = [max(picture.height for picture in block) + GAP for block in blocks]
    panel = Image.new("RGB", (WIDTH, sum(heights) + GAP), colour)
    for place, block in enumerate(blocks):
        x = GAP
        for picture in block:
            panel.paste(picture, (x, GAP + sum(heights[:place])), picture)
            x += picture.width + 3 * GAP
    return panel


def _draw_grid(grid: Grid, size: int, gap: int = 0) -> Image.Image:
    step = size + gap
    picture = Image.new("RGBA", (len(grid[0]) * step, len(grid) * step))
    for row, names in enumerate(grid):
        for column, name in enumerate(names):
            with Image.open(tiles.picture_path(name)) as tile:
                small = tile.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)
            picture.paste(small, (column * step, row * step))
    return picture


def _rows(names: list[str], width: int) -> Grid:
    return [names[start : start + width] for start in range(0, len(names), width)]


def _hand() -> Grid:
    hand = [poker.card(code, new=code in "AD 7C 3S") for code in ("AS", "AD", "TH", "7C", "3S")]
    return [hand, [poker.BACK] * 5]


def _track(length: int) -> Grid:
    pieces = {
        4: Piece("black", "pawn"),
        6: Piece("white", "pawn"),
        10: Piece("white", "knight"),
        13: Piece("black", "bishop"),
        19: Piece("white", "pawn"),
        21: Piece("black", "knight"),
        27: Piece("white", "bishop"),
    }
    marks: dict[int, bishop.Mark] = dict.fromkeys((9, 13, 22, 30), "target")
    marks[21] = "moved"
    return [
        [bishop.square(n, length, pieces.get(n), marks.get(n)) for n in row] for row in rows(length)
    ]


def _words() -> Grid:
    dice = [
        wordsquare.die(face, across=cell < 4, down=cell % 4 == 0, swapped=cell in (6, 15))
        for cell, face in enumerate("SLATOERINUQMGWPE")
    ]
    return _rows(dice, 4)


def _pawns() -> Grid:
    marks: dict[int, Mark] = {9: "picked", 2: "moved", 6: "moved"}
    marks |= dict.fromkeys((4, 8, 12, 14), "target")
    cells = [
        four.square(cell, pawn, marks.get(cell), ringed=cell in NEEDED[0])
        for cell, pawn in enumerate("W..B.WB..WB..B.W")
    ]
    return _rows(cells, 4)
