"""Defend the Bishop: a snaking track, and a button for each move that the roll allows."""

from collections.abc import Mapping, Sequence
from itertools import islice

from games.base import AnyGame
from games.bishop import Bishop, BishopView, Choice, choice_of, choices, read_move, rows
from games.bishop.pieces import OBJECTS
from games.bishop.rules import COLOURS, SPRINT_TURNS, landings
from games.bishop.track import COMPANY, KINDS, WIDTH, Landing, is_slippery, owner
from games.reason import Reason
from language import Words, _, in_english, labelled, later, ngettext, plater, typed_words
from ui.games.bishop import advice, moves, text_view
from ui.games.bishop.guide import GUIDE
from ui.games.presenter import GamePresenter, Moment, Picture, Scene
from ui.kit.emoji import TARGET, emoji_grid, emoji_row, letter_emoji
from ui.kit.screen import Button, Row, Style, in_rows, packed
from ui.kit.text import lines, small
from ui.tiles import bishop as tiles
from ui.tiles.squares import Piece

# Unicode has no chess emoji but the pawn, and two sets of pictures do not read as two teams.
PICTURES = {
    "classic": {"knight": "🐴", "pawn": "🟡", "bishop": "👼"},
    "garden": {"knight": "🦊", "pawn": "🐰", "bishop": "🥕"},
    "contrast": {"knight": "🔺", "pawn": "🟡", "bishop": "⭐"},
}
LETTERS = {kind: letter_emoji(kind[0].upper()) for kind in COMPANY}

_GROUND = {"classic": "🔸", "garden": "🟩", "contrast": "🔹"}
_SLIPPERY = "💧"
_LAST = "🏁"
_SEATS = (1, 2)
_SYMBOLS = {
    # Translators: the text view puts this in place of 💧, in whatever sentence has it.
    _SLIPPERY: (tiles.ICE.name, plater("symbol", "ice")),
    # Translators: the text view puts this in place of 🏁, in whatever sentence has it.
    _LAST: (tiles.square(32, 32), plater("symbol", "the finish")),
}
"""The guide's symbols, each with its tile and its words."""


class BishopPresenter(GamePresenter[BishopView]):
    rules = Bishop
    guide = GUIDE
    emoji = "🎲"
    colour = 0xC9822B
    pitch = later("A dice race. Bring your bishop home with its three guards still on the board.")
    emblem = (
        (tiles.square(2, 32, Piece("white", "knight")), "🐴"),
        (tiles.square(3, 32, Piece("black", "pawn")), "🎲"),
        (tiles.square(4, 32, Piece("white", "bishop")), "👼"),
        (tiles.square(32, 32), _LAST),
    )
    wants_actions = True
    marked_verbs = ("enter", "move", "transport", "remove")
    how_to_type = later(
        "Play with `/bishop move`: name the piece or its square, like knight or 12. "
        "The command lists your moves."
    )

    def board(self, scene: Scene[BishopView]) -> Picture:
        view = scene.view
        if view.white is None:
            rolls = (
                f"{scene.name(seat)} {_die(scene, roll)}"
                for seat, roll in enumerate(view.opening_rolls, 1)
            )
            return Picture(_track(scene, {}), "\u2003".join(rolls))
        last = [*islice(moves.last_moves(scene.recent), len(scene.exchange) or 1)]
        legend = lines(
            *(_seat_line(scene, seat) for seat in _SEATS),
            *(_last_line(scene, move) for move in reversed(last) if not scene.bare),
        )
        marks = _marks(view, [move.chain[0] for move in last if move.chain])
        return Picture(_track(scene, marks), legend, _stage(view))

    def task(self, scene: Scene[BishopView], players: int = 1) -> str:
        view = scene.view
        if view.phase == "colour":
            # Translators: follows a name.
            return _("you start: pick a colour")
        if view.phase == "last square":
            piece = OBJECTS[view.pieces[view.length].kind]
            # Translators: a command that follows a name.
            return _("transport your {piece} and roll again, or remove it", piece=piece)
        # Translators: follows a name.
        return _("you rolled {roll}", roll=_die(scene, view.roll or 0))

    def aim(self, scene: Scene[BishopView]) -> str:
        if scene.view.sprint:
            return _("Get furthest on. Your bishop counts twice.")
        return self.illustrate(scene, _("Land your bishop on 🏁 with all four on."))

    def goal(self, game: AnyGame) -> str:
        if game.options["sprint"]:
            return _(
                "Move one piece by each roll. After {turns} turns, your pieces score the"
                " squares they stand on, your bishop double. Most points wins.",
                turns=SPRINT_TURNS,
            )
        return _(
            "Move one piece by each roll. Land your bishop exactly on the last square while your"
            " other three pieces are on the board."
        )

    def ending(self, scene: Scene[BishopView]) -> str:
        view = scene.view
        if view.came_home:
            return _("The bishop came home with all its guards.")
        if view.sprint:
            low, high = sorted(map(view.distance, _SEATS))
            # Translators: the final score.
            return _(
                "{high} to {low}, after {turns} turns each.", high=high, low=low, turns=SPRINT_TURNS
            )
        return ngettext(
            "Nobody got home in {count} turn.", "Nobody got home in {count} turns.", view.turn
        )

    def moment(self, scene: Scene[BishopView]) -> Moment | None:
        view = scene.view
        if view.phase != "over":
            return None
        grid, detail = self.board(scene).grid, self.ending(scene)
        if not view.winner:
            return Moment(grid, _("A dead heat"), detail, 30 if view.sprint else 0)
        name = scene.name(view.winner)
        if view.came_home:
            return Moment(grid, _("{name} got home", name=name), detail, 95, view.winner)
        weight = min(30 + view.distance(view.winner) // 3, 60)
        return Moment(grid, _("{name} got furthest", name=name), detail, weight, view.winner)

    def controls(self, scene: Scene[BishopView]) -> list[Row]:
        view, options = scene.view, choices(scene.view)
        if view.phase == "colour":
            colours = (scene.move(moves.full_label(view, one), one.action) for one in options)
            pairs = zip(colours, COLOURS, strict=True)
            return [[_with_piece(scene, button, colour, "knight") for button, colour in pairs]]
        if view.phase == "last square":
            *transports, remove = options
            buttons = [scene.move(moves.short_label(view, one), one.action) for one in transports]
            removal = scene.move(moves.full_label(view, remove), remove.action, "secondary")
            return [*in_rows(buttons, 4), [removal]]
        return [*packed([_move_button(scene, one) for one in options])]

    def illustrate(self, scene: Scene[BishopView], text: str) -> str:
        for symbol, (name, words) in _SYMBOLS.items():
            text = text.replace(
                symbol, words() if scene.viewer.text_view else scene.tile(name, symbol)
            )
        return text

    def describe(self, scene: Scene[BishopView]) -> str:
        return text_view.describe(scene)

    def parse_move(self, view: BishopView, text: str) -> str:
        """A button's label can be typed back, or read aloud to a phone."""
        typed = typed_words(text)
        for choice in choices(view):
            label = Words(moves.full_label, view, choice)
            if typed in (typed_words(label()), typed_words(in_english(label))):
                return choice.action
        return read_move(view, text)

    def show_move(self, scene: Scene[BishopView], action: str) -> Picture:
        choice = choice_of(scene.view, action)
        marks: dict[int, tiles.Mark] = {choice.square: "target"} if choice.square else {}
        if choice.source:
            marks[choice.source] = "moved"
        return Picture(_track(scene, marks, choice.source), advice.marked_move(choice))

    def word_reason(self, scene: Scene[BishopView], reason: Reason) -> str:
        return advice.why(scene, reason)

    def label(self, view: BishopView, action: str) -> str:
        return moves.full_label(view, choice_of(view, action))


def _stage(view: BishopView) -> str:
    if not view.sprint:
        return ""
    if view.turns_left <= 2:
        # Translators: follows the game's name in a title.
        return _("last turn")
    return _("turn {turn} of {turns}", turn=(view.turn + 1) // 2, turns=SPRINT_TURNS)


def _colour(scene: Scene[BishopView], seat: int) -> str:
    return COLOURS[seat != scene.view.white]


def _plain(scene: Scene[BishopView], colour: str, kind: str) -> str:
    return (PICTURES[scene.theme] if colour == "white" else LETTERS)[kind]


def _piece(scene: Scene[BishopView], seat: int, kind: str) -> str:
    colour = _colour(scene, seat)
    return scene.tile(tiles.piece(colour, kind), _plain(scene, colour, kind))


def _with_piece(scene: Scene[BishopView], button: Button, colour: str, kind: str) -> Button:
    if scene.viewer.text_view:
        return button
    return scene.with_tile(button, tiles.piece(colour, kind), _plain(scene, colour, kind))


def _die(scene: Scene[BishopView], roll: int) -> str:
    return f"{scene.tile(tiles.die(roll), '🎲')} **{roll}**"


def _marks(view: BishopView, last: Sequence[Landing]) -> dict[int, tiles.Mark]:
    """What has just moved, and where the roll can land."""
    placed = view.pieces
    marks: dict[int, tiles.Mark] = {
        each.square: "moved"
        for each in last
        if each.square in placed and placed[each.square].seat == owner(each.piece)
    }
    return marks | {one.square: "target" for one in choices(view) if one.square}


def _track(
    scene: Scene[BishopView], marks: Mapping[int, tiles.Mark], source: int | None = None
) -> str:
    """Unicode can't mark a piece, so the `source` of a move that is shown becomes an arrow."""
    length, placed = scene.view.length, scene.view.pieces
    pieces = {at: Piece(_colour(scene, seat), kind) for at, (seat, kind) in placed.items()}

    def plain(number: int) -> str:
        if number == source:
            return "⬅️" if (number - 1) // WIDTH % 2 else "➡️"
        if piece := pieces.get(number):
            return _plain(scene, *piece)
        if number == length or is_slippery(number, length):
            return _LAST if number == length else _SLIPPERY
        return TARGET if marks.get(number) == "target" else _GROUND[scene.theme]

    if scene.tiled:
        track = [at for row in rows(length) for at in row]
        names = [tiles.square(at, length, pieces.get(at), marks.get(at)) for at in track]
        return emoji_grid([scene.tile(name, "") for name in names], WIDTH)
    return "\n".join(emoji_row(map(plain, row)) + _span(row) for row in rows(length))


def _span(row: range) -> str:
    """Unicode has no numbered squares, so each row is numbered at its end."""
    return f" `{row[0]}{'→' if row[0] < row[-1] else '←'}{row[-1]}`"


def _seat_line(scene: Scene[BishopView], seat: int) -> str:
    view = scene.view
    name = scene.player(seat) if seat == view.seat else scene.name(seat)
    off = view.off_the_board(seat)
    waiting = emoji_row(_piece(scene, seat, kind) for kind in off for _each in range(off[kind]))
    # Translators: beside a name, the pieces that are still off the board, or that none are.
    standing = _("to enter {pieces}", pieces=waiting) if waiting else _("all four on")
    if view.sprint:
        name += " " + ngettext("{count} pt", "{count} pts", view.distance(seat))
    return f"{_piece(scene, seat, 'bishop')} {name} · {standing}"


def _last_line(scene: Scene[BishopView], move: moves.Move) -> str:
    return small(labelled(scene.name(owner(move.piece)), moves.summary(move)))


def _move_button(scene: Scene[BishopView], choice: Choice) -> Button:
    """Green for the win, and grey for a move that costs the mover a piece."""
    view = scene.view
    chain = landings(view, choice.action)
    style: Style = "secondary" if moves.costs_own_piece(chain) else "primary"
    label = moves.full_label if scene.viewer.text_view else moves.short_label
    button = scene.move(
        label(view, choice), choice.action, "success" if chain[0].result == "wins" else style
    )
    return _with_piece(scene, button, _colour(scene, view.seat), KINDS[chain[0].piece])
