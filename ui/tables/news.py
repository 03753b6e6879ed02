"""What has just happened at a table."""

from collections.abc import Sequence

from games.base import CHANCE
from games.match import DRAW, FORFEIT, RESIGN
from games.record import Step
from language import _, ngettext
from tables import story
from tables.facts import Happening, Line
from tables.model import Table
from ui.kit.text import lines
from ui.tables import wording
from ui.tables.scene import names

_LEAVING = (RESIGN, FORFEIT)
_ONLY_IN_PLAY = (Happening.NO_DM, Happening.ROUND_ENDING, Happening.PAUSE_RAN_OUT)
"""Remarks about what is to come."""
_MOST_LINES = 8
_MOST_REMARKS = 4


def told(table: Table, part: Step | Line, known: Sequence[str]) -> str:
    """A part of the story, in words that fit how the table really ended."""
    if isinstance(part, Step) and (reworded := ending(table, part)):
        return reworded
    if isinstance(part, Line) and part.happening is Happening.MISSED:
        seat = int(part.arguments[0])
        if not (table.is_open and seat in table.people and table.seat(seat).misses):
            part = Line(part.actor, Happening.MOVED_FOR, part.arguments)
    if isinstance(part, Line) and part.happening in _ONLY_IN_PLAY and not table.is_open:
        return ""
    return wording.told(part, known)


def recent_moves(table: Table) -> str:
    """Every move since the seat to act last played, in full."""
    known = names(table)
    parts = [(part, text) for part in story.recent(table) if (text := told(table, part, known))]
    start = -2
    if table.is_open:
        own = _own_move(table, [_mover(part) for part, _text in parts])
        # A computer answers at once, so its opponent has had no time to read their own move.
        start = max(own, 0) if table.has_computers else own + 1
    recent = parts[start:] or parts[-1:]
    return lines(*(text for _part, text in recent[-_MOST_LINES:]))


def remarks(table: Table) -> str:
    """What a board can't show, such as a miss or a resignation, while it is news."""
    movers = [*map(_mover, table.story)]
    if table.is_open:
        start = _own_move(table, movers) + 1
    else:
        start = max((at + 1 for at, seat in enumerate(movers) if seat), default=0)
    said = []
    for line in table.story[start:]:
        if line.happening is Happening.EVENT:
            if table.is_open and line.arguments[0] in _LEAVING:
                said.append(_left(str(line.arguments[0]), [names(table)[line.actor - 1]]))
        else:
            said.append(told(table, line, names(table)))
    return lines(*[*filter(None, said)][-_MOST_REMARKS:])


def leavers(table: Table) -> str:
    """Such as `Ben resigned.`"""
    if table.match is None or table.cut_off:
        return ""
    how = {
        line.actor: str(line.arguments[0])
        for line in table.story
        if line.happening is Happening.EVENT and line.arguments[0] in _LEAVING
    }
    known, groups = names(table), dict[str, list[str]]()
    for seat in table.match.left:
        groups.setdefault(how.get(seat, ""), []).append(known[seat - 1])
    return " ".join(_left(action, who) for action, who in groups.items())


def _left(action: str, who: list[str]) -> str:
    if action == RESIGN:
        return ngettext("{names} resigned.", "{names} resigned.", len(who), names=who)
    if action == FORFEIT:
        return ngettext("{names} forfeited.", "{names} forfeited.", len(who), names=who)
    return ngettext("{names} left.", "{names} left.", len(who), names=who)


def cut_off() -> str:
    return _("The end of the round decided it.")


def ending(table: Table, step: Step) -> str:
    """Other words for a last event whose own would mislead, or else nothing."""
    if table.cut_off and (step.event.action == FORFEIT or step.event == DRAW):
        return cut_off()
    if step.event == DRAW and step.after.left:
        return _("The game stopped there, level among those still in.")
    return ""


def _mover(part: Step | Line) -> int:
    """The seat that made this move on the board, or `CHANCE` for anything else."""
    if isinstance(part, Step):
        return CHANCE if part.event.action in _LEAVING else part.event.actor
    moved = part.happening is Happening.EVENT and part.arguments[0] not in _LEAVING
    return part.actor if moved else CHANCE


def _own_move(table: Table, movers: Sequence[int]) -> int:
    """The place of the earliest last move of those who are waited for, or -1."""
    waiting = [seat for seat in table.prompted if seat in table.people] or table.people
    last = {seat: at for at, seat in enumerate(movers)}
    return min((last.get(seat, -1) for seat in waiting), default=-1)
