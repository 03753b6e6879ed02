"""Draw every tile into ui/tiles/pictures, and remove those that are no longer listed."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from scripts.tiles.boards import draw_corner_map, draw_square
from scripts.tiles.canvas import Canvas
from scripts.tiles.cards import draw_card
from scripts.tiles.dice import draw_die, draw_letter_die
from scripts.tiles.pieces import draw_piece
from scripts.tiles.sheet import contact_sheet
from ui import tiles
from ui.tiles import bishop, four, poker, squares, wordsquare

DRAW: dict[type, Callable[[Canvas, Any], None]] = {
    poker.Card: draw_card,
    squares.Square: draw_square,
    squares.Piece: lambda canvas, piece: draw_piece(canvas, piece, 122, bare=True),
    bishop.Die: draw_die,
    wordsquare.LetterDie: draw_letter_die,
    four.CornerMap: draw_corner_map,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.tiles", description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="also save a contact sheet")
    sheet = parser.parse_args().sheet

    shown = {**poker.TILES, **bishop.TILES, **wordsquare.TILES, **four.TILES}
    for name, thing in shown.items():
        canvas = Canvas()
        DRAW[type(thing)](canvas, thing)
        path = tiles.picture_path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        canvas.finish().save(path, optimize=True)
    for path in set(tiles.PICTURES.glob("*/*.png")) - set(map(tiles.picture_path, shown)):
        path.unlink()
    print(f"Drew {len(shown)} tiles.")
    if sheet:
        contact_sheet().save(sheet, "png")


if __name__ == "__main__":
    main()
