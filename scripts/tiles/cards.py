"""Playing cards. Each suit has its own colour, since shapes alone blur at 18 pixels."""

from scripts.tiles.canvas import INK, WHITE, Canvas, trace
from ui.tiles.poker import Card

EDGE = "#8d919c"
GOLD = "#f0a500"
CREAM = "#fff1bf"
GREEN = "#17604f"
COLOURS = {"S": INK, "H": "#d61f33", "D": "#1663d8", "C": "#0f7d3b"}
SUITS = {
    "S": "M50,0 C38,20 5,36 5,60 C5,82 34,87 45,70 C44,84 40,92 31,100 L69,100 "
    "C60,92 56,84 55,70 C66,87 95,82 95,60 C95,36 62,20 50,0 Z",
    "H": "M50,99 C38,78 2,58 2,30 C2,0 42,-4 50,25 C58,-4 98,0 98,30 C98,58 62,78 50,99 Z",
    "D": "M50,-2 C39,17 25,35 8,50 C25,65 39,83 50,102 C61,83 75,65 92,50 C75,35 61,17 50,-2 Z",
    "C": "M50,0 C27,0 21,27 39,42 C20,30 0,41 0,60 C0,84 33,89 46,65 C45,82 41,92 32,100 "
    "L68,100 C59,92 55,82 54,65 C67,89 100,84 100,60 C100,41 80,30 61,42 C79,27 73,0 50,0 Z",
}
SPARKLE = "M50,0 C54,34 66,46 100,50 C66,54 54,66 50,100 C46,66 34,54 0,50 C34,46 46,34 50,0 Z"
# The centre, height and greatest width of the ranks that are wide or have a tail.
RANK_PLACES = {"T": ((57, 37), 49, 76), "J": ((38, 35), 45, 50), "Q": ((45, 35), 45, 50)}
OUTLINE = (9, 1, 119, 127)


def draw_card(canvas: Canvas, card: Card) -> None:
    canvas.box(OUTLINE, CREAM if card.new else WHITE, 14)
    canvas.frame(OUTLINE, GOLD if card.new else EDGE, 6 if card.new else 2.5, 14)
    if card.code is None:
        _draw_back(canvas)
        return
    rank, suit = card.code[0], card.code[1]
    if card.new:  # A dark corner, which shows without colour too.
        canvas.fill(trace("M9,72 L64,127 L23,127 C15,127 9,121 9,113 Z", (50, 50)), "#9a5500")
        canvas.fill(trace(SPARKLE, (26, 110), 25), WHITE)
    centre, height, widest = RANK_PLACES.get(rank, ((45, 37), 49, 50))
    canvas.text(rank.replace("T", "10"), centre, height, COLOURS[suit], widest)
    canvas.fill(trace(SUITS[suit], (83, 92), 54), COLOURS[suit])


def _draw_back(canvas: Canvas) -> None:
    canvas.box((17, 9, 111, 119), GREEN, 8)
    canvas.frame((23, 15, 105, 113), "#e8c15a", 2.5, 4)
    canvas.fill(trace(SPARKLE, (64, 64), 66), "#e8c15a")
    for centre in ((39, 32), (89, 32), (39, 96), (89, 96)):
        canvas.fill(trace(SPARKLE, centre, 18), "#e8c15a")
