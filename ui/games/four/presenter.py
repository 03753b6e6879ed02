"""A Game for Four: sixteen cells, and the corners that each seat needs."""

from typing import NamedTuple

from games.cells import CELLS, NAMES, ROWS
from games.four import Four, FourView, Move
from games.four.rules import COLOURS, EMPTY, END, HOMES, SEATS
from ui.games.cells import cell_buttons, picked_cell, read_cells, tidy
from ui.games.four.guide import GUIDE
from ui.games.presenter import GamePresenter, Scene
from ui.kit.emoji import WINNER, emoji_row, facts, tile
from ui.kit.screen import Row
from ui.kit.text import lines, listed, paragraphs, small


class Pawns(NamedTuple):
    white: str
    black: str
    empty: str

    def on(self, board: str) -> list[str]:
        return [self[f"WB{EMPTY}".index(pawn)] for pawn in board]


# A plain white circle would vanish on a light background, and a plain black one on a dark.
PAWNS = {
    "classic": Pawns("🌕", "🔳", "🔹"),
    "garden": Pawns("🐑", "🍇", "🟩"),
    "contrast": Pawns("🟡", "🟪", "🔸"),
}

_ARROWS = dict(zip(HOMES, ("↖️", "↗️", "↘️", "↙️"), strict=True))
_ROW_NUMBERS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣")
_CURE = "The author's cure for draws is two moves a turn: `/four play two_moves:True`"
_END_LABEL = "End turn"
_END_WORDS = (END, "end turn", "end my turn", "done", "pass")


class FourPresenter(GamePresenter[FourView]):
    rules = Four
    guide = GUIDE
    emoji = "🧭"
    colour = 0x8E6BBF
    pitch = "Four players share eight pawns. Make your three corners one colour before they do."
    how_to_type = (
        "Move with `/four move`: the pawn's cell, then where it goes, like b2 and a2. "
        "`/four end` declines a second move."
    )

    def board(self, scene: Scene[FourView]) -> str:
        view, pawns = scene.view, PAWNS[scene.theme]
        pictures = pawns.on(view.board)
        turn = "" if scene.bare else f"**Turn {view.turn} of {view.rules.turn_limit}**"
        grid = lines(
            turn,
            emoji_row([self.emoji, *map(tile, "ABCD")]),
            *(
                emoji_row([number, *(pictures[cell] for cell in row)])
                for number, row in zip(_ROW_NUMBERS, ROWS, strict=True)
            ),
            small(facts(f"{pawns.white} white", f"{pawns.black} black")),
        )
        drawn = view.rules.over(view.state) and view.winner is None
        advice = small(_CURE) if drawn and not view.rules.two_moves else ""
        return paragraphs(grid, lines(*(_seat_line(scene, seat) for seat in SEATS), advice))

    def task(self, scene: Scene[FourView]) -> str:
        view, picked = scene.view, picked_cell(scene)
        if picked is not None:
            swaps = any(view.board[cell] != EMPTY for cell in view.targets(picked))
            choice = "where it goes, or a pawn to swap it with" if swaps else "where it goes"
            return f"you picked {NAMES[picked]}. Now pick {choice}."
        return "move again, or end your turn." if view.second_move else "pick any pawn to move."

    def aim(self, scene: Scene[FourView]) -> str:
        if scene.view.rules.any_corners:
            return "To win, move so that your corner (in blue) and any two others are one colour."
        return "To win, move so that your three corners (the blue buttons) are one colour."

    def controls(self, scene: Scene[FourView]) -> list[Row]:
        view, pawns = scene.view, PAWNS[scene.theme]
        wanted = _corners(view, view.to_act) if view.to_act else []
        rows = cell_buttons(scene, pawns.on(view.board), wanted, pawns.empty)
        return [*rows, [scene.move(_END_LABEL, END)]] if view.second_move else rows

    def describe(self, scene: Scene[FourView]) -> str:
        view = scene.view
        pawns = (
            f"{colour.capitalize()} pawns are on "
            f"{listed([NAMES[cell] for cell in CELLS if view.board[cell] == pawn])}."
            for pawn, colour in COLOURS.items()
        )
        more = " and any two other corners" if view.rules.any_corners else ""
        needs = (
            f"For {scene.name(seat)}: "
            f"{listed([NAMES[cell] for cell in _corners(view, seat)])}{more}; "
            f"{_progress(view, seat)}."
            for seat in SEATS
        )
        return lines(
            "" if scene.bare else f"Turn {view.turn} of {view.rules.turn_limit}.",
            "Columns are a to d from the left, and rows 1 to 4 from the top.",
            *pawns,
            "The corners to make one colour:",
            *needs,
        )

    def parse_move(self, view: FourView, text: str) -> str:
        if tidy(text) in _END_WORDS:
            return END
        source, target = read_cells(text, "b2 a2")
        two_pawns = source != target and EMPTY not in (view.board[source], view.board[target])
        return str(
            Move(source, target, swap=two_pawns and (view.rules.swaps or "swap" in tidy(text)))
        )

    def label(self, view: FourView, action: str) -> str:
        if action == END:
            return _END_LABEL
        verb, source, target = action.split()
        if verb == "swap":
            return f"Swap {source} and {target}"
        return f"Move {source} ({COLOURS[view.board[NAMES.index(source)]]}) to {target}"


def _corners(view: FourView, seat: int) -> list[int]:
    """The corners that this seat cannot win without."""
    return [HOMES[seat - 1]] if view.rules.any_corners else sorted(view.corners(seat))


def _seat_line(scene: Scene[FourView], seat: int) -> str:
    view = scene.view
    corners = " ".join(_ARROWS[cell] for cell in _corners(view, seat))
    more = " + any two" if view.rules.any_corners else ""
    name = scene.player(seat) if seat in (view.to_act, view.winner) else scene.name(seat)
    return facts(
        f"{name} {corners}{more}", WINNER if seat == view.winner else _progress(view, seat)
    )


def _progress(view: FourView, seat: int) -> str:
    if view.matched(seat):
        return "won" if seat == view.winner else "must remake"
    if view.rules.any_corners:
        held = [view.board[cell] for cell in HOMES]
        colours = held[seat - 1].replace(EMPTY, "")
    else:
        held = [view.board[cell] for cell in view.corners(seat)]
        colours = "".join(COLOURS)
    return f"{max(map(held.count, colours), default=0)} of 3"
