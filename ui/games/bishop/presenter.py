"""Defend the Bishop: a snaking track, and a button for each move that the roll allows."""

from functools import cache

from games.bishop import Bishop, BishopView, Choice, choices, read_move, rows
from games.bishop.track import COMPANY, EMPTY, owner, transport_squares
from ui.games.bishop.guide import GUIDE
from ui.games.presenter import GamePresenter, Scene
from ui.kit.emoji import TARGET, WINNER, emoji_row, facts, tile
from ui.kit.screen import Button, Row, Style, in_rows
from ui.kit.text import counted, lines, listed, paragraphs, small

# Unicode has no chess emoji but the pawn, and two sets of pictures do not read as two teams.
PICTURES = {
    "classic": {"knight": "🐴", "pawn": "🟡", "bishop": "👼"},
    "garden": {"knight": "🦊", "pawn": "🐰", "bishop": "🥕"},
    "contrast": {"knight": "🔺", "pawn": "🟡", "bishop": "⭐"},
}
LETTERS = {kind: tile(kind[0].upper()) for kind in COMPANY}

_GROUND = {"classic": "🔸", "garden": "🟩", "contrast": "🔹"}
_SLIPPERY = "💧"
_LAST = "🏁"
_SEATS = (1, 2)
_LONGEST_BESIDE_EMOJI = 29


class BishopPresenter(GamePresenter[BishopView]):
    rules = Bishop
    guide = GUIDE
    emoji = "🎲"
    colour = 0xC9822B
    pitch = "A dice race for two. Bring your bishop home while its three guards stay on the board."
    how_to_type = (
        "Play with `/bishop move`: name the piece or its square, like knight or 12. "
        "The command lists your moves."
    )

    def board(self, scene: Scene[BishopView]) -> str:
        turn = "" if scene.bare else f"**Turn {scene.view.turn}**"
        pictures = PICTURES[scene.theme]
        strength = " beats ".join(f"{pictures[kind]} {kind}" for kind in COMPANY)
        return paragraphs(
            lines(turn, _track(scene), small(strength)),
            lines(*(_seat_line(scene, seat) for seat in _SEATS)),
        )

    def task(self, scene: Scene[BishopView]) -> str:
        view = scene.view
        if view.phase == "colour":
            return "you start, so pick white or black."
        if view.phase == "last square":
            return (
                f"transport your {view.pieces[view.length].kind} to a slippery square "
                "and roll for it again, or remove it."
            )
        return f"you rolled 🎲 **{view.roll}**. Pick a move."

    def aim(self, scene: Scene[BishopView]) -> str:
        return (
            f"To win, land your bishop exactly on {_LAST} with your other three pieces on the "
            f"board. A piece that lands on {_SLIPPERY} slips off."
        )

    def controls(self, scene: Scene[BishopView]) -> list[Row]:
        view, options = scene.view, choices(scene.view)
        if view.phase == "colour":
            knights = (PICTURES[scene.theme]["knight"], LETTERS["knight"])
            pairs = zip(options, knights, strict=True)
            return [[scene.move(one.label, one.action, emoji=knight) for one, knight in pairs]]
        if view.phase == "last square":
            *transports, remove = options
            buttons = [scene.move(f"To {one.square}", one.action) for one in transports]
            return [*in_rows(buttons, 4), [scene.move(remove.label, remove.action, "secondary")]]
        return [[_move_button(scene, one)] for one in options]

    def describe(self, scene: Scene[BishopView]) -> str:
        view = scene.view
        slippery = listed([*map(str, transport_squares(view.length))])
        moves = "; ".join(one.label.replace("→", "to") for one in choices(view))
        return lines(
            f"The track runs from 1 to {view.length}. Squares {slippery} are slippery.",
            *(_describe_seat(scene, seat) for seat in _SEATS),
            f"The roll is {view.roll}." if view.phase == "move" else "",
            f"The choices for {scene.name(view.seat)}: {moves}." if moves else "",
        )

    def parse_move(self, view: BishopView, text: str) -> str:
        return read_move(view, text)

    def label(self, view: BishopView, action: str) -> str:
        return next(one.label for one in choices(view) if one.action == action)


def _pieces(scene: Scene[BishopView], seat: int) -> dict[str, str]:
    return PICTURES[scene.theme] if seat == scene.view.white else LETTERS


def _track(scene: Scene[BishopView]) -> str:
    view = scene.view
    squares = dict.fromkeys(range(1, view.length), _GROUND[scene.theme])
    if view.phase == "move":
        squares |= {one.square: TARGET for one in choices(view) if one.square}
    squares |= _landmarks(view.length)
    for square, piece in view.pieces.items():
        squares[square] = _pieces(scene, piece.seat)[piece.kind]
    return "\n".join(
        [
            f"{emoji_row([squares[square] for square in row])} {span}"
            for row, span in _labelled_rows(view.length)
        ]
    )


@cache
def _landmarks(length: int) -> dict[int, str]:
    return dict.fromkeys(transport_squares(length), _SLIPPERY) | {length: _LAST}


@cache
def _labelled_rows(length: int) -> list[tuple[list[int], str]]:
    return [(row, f"`{row[0]}{'→' if row[0] < row[-1] else '←'}{row[-1]}`") for row in rows(length)]


def _seat_line(scene: Scene[BishopView], seat: int) -> str:
    view = scene.view
    if view.white is None:
        return ""
    name = scene.player(seat) if seat == view.seat else scene.name(seat)
    standing = WINNER if seat == view.winner else f"{view.on_board(seat)} of 4 on board"
    return facts(f"{emoji_row(_pieces(scene, seat).values())} {name}", standing)


def _move_button(scene: Scene[BishopView], choice: Choice) -> Button:
    assert choice.kind is not None
    # A phone would cut off the end of a long label, which is the part that matters.
    fits = len(choice.label) <= _LONGEST_BESIDE_EMOJI
    emoji = _pieces(scene, scene.view.seat)[choice.kind] if fits else ""
    return scene.move(choice.label, choice.action, _style(scene.view, choice), emoji)


def _style(view: BishopView, choice: Choice) -> Style:
    """Green for the win, and grey for a move that costs the mover a piece."""
    assert choice.landing is not None
    _, _, result, occupant = choice.landing
    if result == "wins":
        return "success"
    takes_own = result == "takes" and occupant != EMPTY and owner(occupant) == view.seat
    return "secondary" if takes_own or result in ("overshoots", "slips", "falls") else "primary"


def _describe_seat(scene: Scene[BishopView], seat: int) -> str:
    view = scene.view
    own = {square: piece.kind for square, piece in view.pieces.items() if piece.seat == seat}
    placed = listed([f"{kind} on {square}" for square, kind in own.items()]) or "nothing on yet"
    missing = {kind: count - [*own.values()].count(kind) for kind, count in COMPANY.items()}
    off = listed([counted(count, kind) for kind, count in missing.items() if count])
    who = ", ".join(filter(None, (scene.name(seat), view.colour(seat))))
    return f"{who}: {placed}." + (f" Off the board: {off}." if off else "")
