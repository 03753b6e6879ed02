"""Moves as people type them."""

import re
import unicodedata

from games.bishop.narration import choices
from games.bishop.rules import COLOURS, BishopView, legal, refusal
from games.bishop.track import KINDS, OFF, movable
from games.errors import IllegalAction, quoted

_LONGEST_TEXT = 100
_KIND_WORDS = {
    **{kind: kind for kind in KINDS.values()},
    **{"n": "knight", "k": "knight", "horse": "knight", "p": "pawn", "b": "bishop"},
}
_FILLER = {"move", "the", "my", "a", "from", "on", "at", "square", "play", "colour", "color", "x"}
_ENTER = {"enter", "enters", "new"}


def read_move(view: BishopView, text: str) -> str:
    """The legal action that a person means by `knight`, `12`, `12-15`, `white` and the like."""
    if not legal(view):
        raise IllegalAction("There is no move to make just now.")
    words = _words(text[:_LONGEST_TEXT])
    if len(text) > _LONGEST_TEXT or not words:
        raise refusal(view, text)
    for choice in choices(view):
        if words == _words(choice.label):
            return choice.action
    if view.phase == "move":
        return _read_piece(view, words, text)
    action = _read_colour(words) if view.phase == "colour" else _read_last_square(view, words)
    if action not in legal(view):
        raise refusal(view, text)
    return action


def _words(text: str) -> list[str]:
    words = re.findall(r"[0-9]+|[^\W0-9_]+", unicodedata.normalize("NFKC", text).lower())
    return [word.lstrip("0") or "0" for word in words if word not in _FILLER]


def _read_colour(words: list[str]) -> str:
    initials = {colour[0]: colour for colour in COLOURS}
    return " ".join(["colour", *(initials.get(word, word) for word in words)])


def _read_last_square(view: BishopView, words: list[str]) -> str:
    known = ("transport", "to", "it", KINDS[view.board[-1]], str(view.length))
    rest = " ".join(word for word in words if word not in known)
    return "remove" if rest in ("remove", "off") else f"transport {rest}"


def _read_piece(view: BishopView, words: list[str], text: str) -> str:
    assert view.roll is not None
    kinds = {_KIND_WORDS[word] for word in words if word in _KIND_WORDS}
    numbers = [int(word) for word in words if word.isdecimal()]
    entering = not _ENTER.isdisjoint(words)
    known = (*_KIND_WORDS, *_ENTER, "to")
    if len(kinds) > 1 or not all(word in known or word.isdecimal() for word in words):
        raise refusal(view, text)
    sources = {
        action: source
        for action, (piece, source) in movable(view.board, view.seat).items()
        if kinds <= {KINDS[piece]} and (source == OFF or not entering)
    }
    roll = view.roll
    if len(numbers) != 1:
        meant = [action for action, at in sources.items() if numbers in ([], [at, at + roll])]
    else:
        # One number is the piece's square. It is where to land only if something says so.
        to_there = entering or ("to" in words and words[-1].isdecimal())
        meant = [action for action, at in sources.items() if at == numbers[0] and not to_there]
        if not meant and (to_there or kinds):
            meant = [action for action, at in sources.items() if at + roll == numbers[0]]
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise IllegalAction(f"{quoted(text)} could be {' or '.join(meant)}. Say which.")
    raise IllegalAction(
        f"{quoted(text)} fits none of your moves with a roll of {roll}. "
        f"Choose from: {', '.join(legal(view))}."
    )
