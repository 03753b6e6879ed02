"""Word Square: the dice, each seat's direction, and the words standing."""

import re

from games.cells import COLUMNS, NAMES
from games.errors import IllegalAction
from games.wordsquare import Side, WordSquare, WordSquareView, read_words
from games.wordsquare.rules import DONE, PASS
from ui.games.cells import cell_buttons, picked_cell, read_cells, tidy
from ui.games.presenter import PRIVATE_PANEL, GamePresenter, Scene
from ui.games.wordsquare.guide import GUIDE
from ui.games.wordsquare.letters import POINTERS, die, framed, rows_of, unframed
from ui.games.wordsquare.results import boggle_result, last_round, spelled, words_so_far
from ui.kit.emoji import facts, tile
from ui.kit.screen import Button, Form, Row
from ui.kit.text import counted, lines, listed, paragraphs, small

_SENT_WORDS = re.compile(r"\W*words\b(.*)", re.IGNORECASE | re.DOTALL)
_FEW_TURNS = 5
_TRY_LOCKED = "For words that can't be broken, and a quicker game: `/wordsquare play locked:True`"


class WordSquarePresenter(GamePresenter[WordSquareView]):
    rules = WordSquare
    guide = GUIDE
    emoji = "🔤"
    colour = 0x3B88C3
    pitch = "Swap letter dice to make words across, while your rival makes them down."
    how_to_type = (
        "Play with `/wordsquare swap` and two cells, like a1 and c3, or with `/wordsquare pass`. "
        "In a Boggle, use `/wordsquare words` and `/wordsquare done`."
    )
    quick_label = "Quick game to 10"

    def board(self, scene: Scene[WordSquareView]) -> str:
        view = scene.view
        if not view.faces:
            return "The dice have not been shaken yet."
        earlier = ""
        if view.last and view.last.number < view.round:
            earlier = last_round(scene, view.last)
        sides = lines(*(_side_line(scene, side) for side in view.sides))
        ended = view.last if view.last and not earlier else None
        return paragraphs(
            earlier,
            lines("" if scene.bare else _heading(view), _grid(scene)),
            sides,
            boggle_result(scene, ended) if ended else "",
            small(_TRY_LOCKED) if view.phase == "over" and not scene.game.options["locked"] else "",
        )

    def task(self, scene: Scene[WordSquareView]) -> str:
        view, picked = scene.view, picked_cell(scene)
        if view.phase == "boggle":
            return "find words along touching dice, and send them in private."
        if picked is not None:
            return f"you picked {die(view.faces[picked])}. Now pick the die to swap it with."
        if not view.swaps:
            return "no swap is left, so pass."
        direction = view.sides[view.to_act[0] - 1].direction.lower()
        ending = " to end the round" if view.passed else ""
        return f"swap two dice to make words **{direction}**, or pass{ending}."

    def aim(self, scene: Scene[WordSquareView]) -> str:
        scoring = (
            "Words of 3 letters or more score, unless you both find them."
            if scene.view.phase == "boggle"
            else "1, 2, 3 or 4 words at a round's end score 2, 4, 8 or 16."
        )
        return f"To win, reach {counted(scene.view.goal, 'point')}. {scoring}"

    def controls(self, scene: Scene[WordSquareView]) -> list[Row]:
        view = scene.view
        if view.phase == "boggle":
            return [
                [
                    Button("Send words", scene.make_id("write", ""), "primary"),
                    Button("My words", scene.make_id("hand", PRIVATE_PANEL)),
                    scene.move("Done", DONE, "secondary"),
                ]
            ]
        dice = cell_buttons(scene, [*map(tile, view.faces)])
        return [*dice, [scene.move("Pass", PASS, "secondary")]]

    def describe(self, scene: Scene[WordSquareView]) -> str:
        view = scene.view
        if not view.faces:
            return self.board(scene)
        rows = (f"Row {n}: {row}." for n, row in enumerate(rows_of(view.faces, ", "), 1))
        columns = (
            f"Column {name}: {', '.join(die(view.faces[cell]) for cell in column)}."
            for name, column in zip("abcd", COLUMNS, strict=True)
        )
        locked = listed([NAMES[cell] for cell in sorted(view.locked)])
        banned = listed([NAMES[cell] for cell in view.banned or ()])
        return lines(
            "" if scene.bare else f"Round {view.round}, playing to {view.goal}.",
            *rows,
            *columns,
            *(_describe_side(scene, side) for side in view.sides),
            f"Locked: {locked}." if locked else "",
            f"{banned} can't be swapped straight back." if banned else "",
            boggle_result(scene, view.last) if view.last else "",
            words_so_far(scene) if view.my_words else "",
        )

    def private_panel(self, scene: Scene[WordSquareView]) -> str:
        if scene.view.phase != "boggle":
            return ""
        return paragraphs(unframed(scene.view.faces), words_so_far(scene))

    def form(self, scene: Scene[WordSquareView]) -> Form | None:
        if scene.view.phase != "boggle":
            return None
        # On a phone the form hides the board, so its label repeats the letters.
        return Form(
            scene.make_id("move", ""),
            title="Your Boggle words",
            label=" / ".join(rows_of(scene.view.faces)),
            placeholder="Words with spaces between them. You can send more afterwards.",
            max_length=1000,
            long=True,
        )

    def parse_move(self, view: WordSquareView, text: str) -> str:
        if tidy(text) in (PASS, DONE):
            return tidy(text)
        if sent := _SENT_WORDS.fullmatch(text):
            if words := read_words(sent[1]):
                return f"words {' '.join(words)}"
            raise IllegalAction("I found no words in that. Type them with spaces between.")
        first, second = sorted(read_cells(text, "a1 c3"))
        return f"swap {NAMES[first]} {NAMES[second]}"

    def parse_form(self, view: WordSquareView, text: str) -> str:
        return self.parse_move(view, f"words {text}")

    def label(self, view: WordSquareView, action: str) -> str:
        verb, *cells = action.split()
        if verb != "swap":
            return action.capitalize()
        dice = (f"{cell} ({die(view.faces[NAMES.index(cell)])})" for cell in cells)
        return f"Swap {' and '.join(dice)}"


def _heading(view: WordSquareView) -> str:
    return facts(f"**Round {view.round}**", "Boggle" if view.phase == "boggle" else _turn(view))


def _turn(view: WordSquareView) -> str:
    if view.phase != "swap":
        return ""
    side = view.sides[view.to_act[0] - 1]
    if side.turns_left is None or side.turns_left > _FEW_TURNS:
        return f"turn {side.turns_taken + 1}"
    if side.turns_left == 1 and not side.across:
        return "the last turn"
    return f"turn {side.turns_taken + 1} of {side.turns_taken + side.turns_left}"


def _grid(scene: Scene[WordSquareView]) -> str:
    view, pointers = scene.view, POINTERS[scene.theme]
    if view.phase == "boggle":
        return unframed(view.faces)
    words = {side.across: [line for line, _ in side.words] for side in view.sides}
    marks = pointers._replace(word="🔒") if view.locked else pointers
    return framed(view.faces, marks, rows=words[True], columns=words[False])


def _side_line(scene: Scene[WordSquareView], side: Side) -> str:
    view = scene.view
    name = scene.player(side.seat) if side.seat in view.to_act else scene.name(side.seat)
    gain = f" +{side.points}" if view.phase in ("swap", "boggle") else ""
    return facts(
        name,
        "done" if side.seat in view.done else side.direction,
        "" if scene.bare else counted(side.total, "point"),
        f"{spelled(side.words)}{gain}" if side.words else "",
    )


def _describe_side(scene: Scene[WordSquareView], side: Side) -> str:
    words = listed([word for _, word in side.words])
    told = [
        f"{words} standing, worth {side.points}" if words else "no words standing",
        "" if scene.bare else f"{counted(side.total, 'point')} so far",
        f"{counted(side.turns_left, 'turn')} left"
        if side.turns_left is not None and scene.view.phase == "swap" and not scene.bare
        else "",
        "done" if side.seat in scene.view.done else "",
    ]
    return f"{scene.name(side.seat)}, {side.direction.lower()}: {'; '.join(filter(None, told))}."
