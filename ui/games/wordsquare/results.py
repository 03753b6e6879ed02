"""What a round of Word Square scored, and the words of its Boggle."""

from collections.abc import Sequence
from functools import lru_cache

from games.wordsquare import (
    LineWord,
    ScoredRound,
    WordSquareView,
    best_missed,
    boggle_points,
)
from games.wordsquare.boggle import MOST_ENTRIES, counts
from ui.games.presenter import Scene
from ui.kit.emoji import facts
from ui.kit.text import counted, escape, lines, small

_LIST_LENGTH = 250

# A board is redrawn several times in the next round, and is searched only for the first.
_best_missed = lru_cache(maxsize=2048)(best_missed)


def spelled(words: Sequence[LineWord]) -> str:
    return ", ".join(word.upper() for _, word in words)


def last_round(scene: Scene[WordSquareView], scored: ScoredRound) -> str:
    gains = (
        f"{scene.name(seat)} +{score.points} {spelled(score.words)}".strip()
        for seat, score in enumerate(scored.seats, 1)
        if score.points
    )
    return f"Round {scored.number}: {facts(*gains) or 'no score'}"


def boggle_result(scene: Scene[WordSquareView], scored: ScoredRound) -> str:
    """What each found, what cancelled and what both missed."""
    first, second = (score.boggle for score in scored.seats)
    if first is None or second is None:
        return ""
    missed = _best_missed(scored, scene.game.words)
    return lines(
        *(
            f"Boggle, {scene.name(seat)} +{found.points}: {_some(found.scored) or 'none'}"
            for seat, found in enumerate((first, second), 1)
        ),
        f"Cancelled, as both found: {_some(first.cancelled)}" if first.cancelled else "",
        f"Best that both missed: {', '.join(missed)}" if missed else "",
    )


def words_so_far(scene: Scene[WordSquareView]) -> str:
    view = scene.view
    if not view.my_words:
        return "You have sent no words yet."
    good = [word for word in view.my_words if counts(word, view.faces, scene.game.words)]
    wrong = [word for word in view.my_words if word not in good]
    worth = counted(sum(map(boggle_points, good)), "point")
    return lines(
        f"**Your words, worth up to {worth}:** {_some(good, 900)}" if good else "",
        f"Too short, not on the board or not a word: {_some(wrong, 500)}" if wrong else "",
        small(f"You have sent {len(view.my_words)} of at most {MOST_ENTRIES}."),
    )


def _some(words: Sequence[str], room: int = _LIST_LENGTH) -> str:
    """As many of the words as fit in about `room` characters, and a count of the rest."""
    shown: list[str] = []
    for word in map(escape, words):
        room -= len(word) + len(", ")
        if room < 0 and shown:
            return f"{', '.join(shown)} and {len(words) - len(shown)} more"
        shown.append(word)
    return ", ".join(shown)
