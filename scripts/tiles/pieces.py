"""Chess pieces: broad, so that their outlines tell them apart at 18 pixels."""

from scripts.tiles.canvas import INK, WHITE, Canvas, trace
from ui.tiles.squares import Piece

BASE = "M17,95 L17,90 C17,85 21,82 26,82 L74,82 C79,82 83,85 83,90 L83,95 Z"
BODIES = {
    "pawn": [
        "M27,84 C37,74 42,66 42,52 L58,52 C58,66 63,74 73,84 Z",
        "M35,46 L65,46 C71,46 71,55 65,55 L35,55 C29,55 29,46 35,46 Z",
        "M50,14 C59,14 66,21 66,30 C66,39 59,47 50,47 C41,47 34,39 34,30 C34,21 41,14 50,14 Z",
    ],
    "bishop": [
        "M33,84 L38,68 L62,68 L67,84 Z",
        "M50,14 C36,24 24,36 24,50 C24,60 30,67 36,71 L64,71 C70,67 76,60 76,50 "
        "C76,36 64,24 50,14 Z",
        "M50,3 C59,3 59,16 50,16 C41,16 41,3 50,3 Z",
    ],
    "knight": [
        "M29,84 C29,68 46,62 49,46 C43,52 35,52 30,56 C26,60 23,64 18,62 C12,60 7,55 9,49 "
        "C14,40 21,32 24,25 C26,20 30,17 33,16 L33,4 L45,13 C74,12 86,42 79,84 Z",
    ],
}
# Lines within a piece, each with its width.
DETAILS: dict[str, list[tuple[str, float]]] = {
    "pawn": [],
    "bishop": [("M50,35 L50,57", 6.5), ("M40,45 L60,45", 6.5), ("M39,71 L61,71", 3)],
    "knight": [("M35,30 L34,31", 7), ("M56,24 C68,32 72,48 71,66", 3)],
}
BASE_LINE = ("M31,82 L69,82", 3)
BLACK = "#23242b"
PALE = "#e9eaee"


def draw_piece(canvas: Canvas, piece: Piece, size: float = 114, *, bare: bool = False) -> None:
    """`bare` gives a black piece the pale rim that it needs on a dark theme."""
    body, line = (WHITE, INK) if piece.colour == "white" else (BLACK, PALE)
    rim, rim_width = (INK, 10) if body == WHITE else ("#b4b8c2", 8) if bare else (BLACK, 6)
    parts = [trace(path, size=size) for path in (*BODIES[piece.kind], BASE)]
    for part in parts:
        canvas.stroke(part, rim, rim_width * size / 100)
    for part in parts:
        canvas.fill(part, body)
    for path, width in (*DETAILS[piece.kind], BASE_LINE):
        canvas.stroke(trace(path, size=size), line, width * size / 100)
