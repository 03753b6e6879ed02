"""The computer players of Word Square."""

from random import Random

from games.contract import Level
from games.grid import exchanged
from games.wordsquare.boggle import find_words
from games.wordsquare.lines import line_words, lines_of
from games.wordsquare.rules import DONE, PASS, SWAPS, Rules
from games.wordsquare.view import WordSquareView


def weigh(rules: Rules, view: WordSquareView, seat: int, effort: float) -> dict[str, float]:
    if view.phase == "boggle":
        return {}
    valid, across = line_words(rules.words), view.sides[seat - 1].across
    boards = {PASS: view.faces} | {SWAPS[swap]: exchanged(view.faces, *swap) for swap in view.swaps}
    return {
        action: sum(line in valid for line in lines_of(faces, across)) / 4
        for action, faces in boards.items()
    }


def choose(
    rules: Rules, view: WordSquareView, seat: int, level: Level, rng: Random, effort: float
) -> str:
    if view.phase == "boggle":
        found = () if view.my_words else find_words(view.faces, rules.words)
        return f"words {' '.join(rng.sample(found, min(len(found), 10)))}" if found else DONE
    worth = weigh(rules, view, seat, effort)
    return max(worth, key=worth.__getitem__)
