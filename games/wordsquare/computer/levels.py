"""The computer players of Word Square. They load numpy only when asked to think."""

from math import sqrt, tanh
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from games.base import Level
from games.wordsquare.boggle import find_words
from games.wordsquare.rules import DONE, PASS, Rules
from games.wordsquare.view import WordSquareView

if TYPE_CHECKING:
    from games.wordsquare.computer.search import Search


class Eye(NamedTuple):
    """How much of a Boggle board a level sees."""

    share: float
    """Of the three-letter words."""
    fade: float
    """What each further letter multiplies that by."""
    most: int
    """As many as it would have time to write down."""


_EYES = {"easy": Eye(0.1, 0.5, 6), "medium": Eye(0.25, 0.65, 15), "hard": Eye(0.5, 0.8, 35)}
_SWAPS_NOTICED = {"easy": 0.06, "medium": 0.5}
_BOARDS_AT_FULL_EFFORT = 300_000
# A computer has no clock, so it takes a timed round to have about as many turns as fit in one.
_TIMED_TURNS_EACH = 40
_PATIENT_TURNS = 8


def choose(
    rules: Rules, view: WordSquareView, seat: int, level: Level, rng: Random, effort: float
) -> str:
    if view.phase == "boggle":
        return _boggle(rules, view, _EYES[level], rng)
    if _turns_left(rules, view) <= 0:
        return PASS
    search = _search(rules, view, seat, blocks=level != "easy")
    if level == "hard":
        depth, width = _reach(rules, view, effort)
        worth = search.values(depth, width, first=2 * width)
    else:
        worth = search.values(1, 1)
        # Late in a long round, only a swap that makes or breaks a word is worth the trouble.
        worth[PASS] += 1.0 if view.sides[seat - 1].turns_taken >= _PATIENT_TURNS else 0.0
        noticed = _SWAPS_NOTICED[level]
        worth = {act: worth[act] for act in worth if act == PASS or rng.random() < noticed}
    return max(worth, key=lambda action: (worth[action], action == PASS, rng.random()))


def evaluate(rules: Rules, view: WordSquareView, seat: int, effort: float) -> dict[str, float]:
    if view.phase == "boggle":
        return {}
    own, other = view.sides[seat - 1].total, view.sides[2 - seat].total
    # The further off the goal, the less a lead of a few points settles.
    spread = 2 * sqrt(max(rules.goal - max(own, other), 4))
    worth = _search(rules, view, seat).values(*_reach(rules, view, effort / 6))
    return {action: (1 + tanh((own - other + worth[action]) / spread)) / 2 for action in worth}


def _search(rules: Rules, view: WordSquareView, seat: int, blocks: bool = True) -> "Search":
    from games.wordsquare.computer.search import Search

    return Search(rules, view, seat, max(_turns_left(rules, view), 1), blocks)


def _turns_left(rules: Rules, view: WordSquareView) -> int:
    each = rules.turns_each or _TIMED_TURNS_EACH
    return 2 * each - sum(side.turns_taken for side in view.sides)


def _reach(rules: Rules, view: WordSquareView, effort: float) -> tuple[int, int]:
    """How many turns hard looks ahead, and how many moves it follows at each."""
    boards = _BOARDS_AT_FULL_EFFORT * effort
    depth = max(2, min(_turns_left(rules, view), 6 if boards > 20_000 else 4))
    width = int((boards / 2) ** (1 / (depth - 1)))
    return depth, max(2, min(width, 120))


def _boggle(rules: Rules, view: WordSquareView, eye: Eye, rng: Random) -> str:
    words = () if view.my_words else find_words(view.faces, rules.words)
    if not words:
        return DONE
    seen = [word for word in words if rng.random() < eye.share * eye.fade ** (len(word) - 3)]
    rng.shuffle(seen)
    return f"words {' '.join(seen[: eye.most] or words[-1:])}"
