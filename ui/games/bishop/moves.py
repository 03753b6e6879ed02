"""What a move of Bishop costs and gains, in few words."""

from collections.abc import Iterator, Sequence

from games.bishop import BishopView, Choice
from games.bishop.rules import landings
from games.bishop.track import KINDS, OFF, Landing, advance, movable, owner
from ui.games.presenter import Played

_OWN_FATES = {"overshoots": "off the end", "slips": "slips off", "waits": "finish", "wins": "wins!"}


def lost(chain: Sequence[Landing]) -> str | None:
    """The piece that a move puts off the board. Only the chain's last link can."""
    piece, _, result, occupant = chain[-1]
    if result == "takes":
        return occupant
    return piece if result in ("overshoots", "slips", "falls") else None


def costs_own_piece(chain: Sequence[Landing]) -> bool:
    piece = lost(chain)
    return piece is not None and owner(piece) == owner(chain[0].piece)


def effect(chain: Sequence[Landing]) -> str:
    """Such as `takes bishop`. A loss is told however far down the chain it comes."""
    piece, _, result, occupant = chain[0]
    if result in ("rests", *_OWN_FATES):
        return _OWN_FATES.get(result, "")
    if result == "falls":
        return f"lost to {KINDS[occupant]}"
    if (gone := lost(chain)) is None:
        return f"bumps {'own ' if owner(occupant) == owner(piece) else ''}{KINDS[occupant]}"
    if costs_own_piece(chain):
        return f"loses own {KINDS[gone]}"
    return f"takes {KINDS[gone]}" if result == "takes" else f"bumps {KINDS[gone]} off"


def short_label(view: BishopView, choice: Choice) -> str:
    """For a button that shows the piece."""
    if choice.square is None:
        return "Off the end"
    if done := effect(landings(view, choice.action)):
        return f"{choice.square} {done}"
    return f"{'Enter' if choice.action.startswith('enter') else 'To'} {choice.square}"


def full_label(view: BishopView, choice: Choice) -> str:
    """Such as `Pawn 8 to 11, loses own bishop`, which reads aloud and can be typed back."""
    if choice.landing is None or choice.square is None:
        return choice.label.replace("→ ", "")
    path = choice.label.partition(",")[0].replace("→", "to")
    return ", ".join(filter(None, (path, effect(landings(view, choice.action)))))


def last_moves(recent: Sequence[Played]) -> Iterator[tuple[int, list[Landing]]]:
    """Latest first: where each piece that moved came from, and what it set off."""
    for before, action in reversed(recent):
        if before.phase == "move":
            yield movable(before.board, before.seat)[action][1], landings(before, action)
        elif source := before.transported_to:
            roll = int(action.removeprefix("roll "))
            yield source, advance(before.board, before.board[source - 1], source, roll)[1]


def path(source: int, chain: Sequence[Landing]) -> str:
    _, square, result, _ = chain[0]
    if result == "overshoots":
        return f"{source} → off the end"
    went = f"to {square}" if source == OFF else f"{source} → {square}"
    return ", ".join(filter(None, (went, effect(chain))))
