"""A finished game as moments to step through, and the few decisions that turned it."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from games.base import CHANCE
from games.lexicon import WordList
from games.match import Match
from games.record import Record, Step

MOST_POINTS = 3
LEAST_LOSS = 0.04

# A review costs about as much as two of hard's moves, however long the game: a glance at every
# decision, then a closer look at the few that seemed worst.
_GLANCES_EFFORT = 0.3
_MOST_GLANCES = 60
_CLOSE_LOOKS = 5
_CLOSE_EFFORT = 0.1


@dataclass(frozen=True, slots=True)
class TurningPoint:
    index: int
    """Of the event in the record, counting from 0."""
    seat: int
    played: str
    best: str
    """What hard would have played, knowing only what the seat knew."""
    loss: float
    """How much worse `played` is, where 1 turns a won game into a lost one."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A position that called for a decision, or the last position."""

    index: int
    """Of the first of its events in the record."""
    match: Match
    steps: tuple[Step, ...]
    """All that happened from here to the next moment. Seats that chose together share one."""


def moments(record: Record, words: WordList) -> Iterator[Moment]:
    match, first = record.start(words), 0
    held: list[Step] = []
    together = False
    for index, step in enumerate(record.steps(words)):
        before, event, match = step
        if event.actor != CHANCE and match.left == before.left:
            if not together:
                if held:
                    yield Moment(first, held[0].before, tuple(held))
                first, held = index, []
            together = len(before.to_act) > 1
            held.append(step)
        elif held:
            together &= event.actor != CHANCE
            held.append(step)
    if held:
        yield Moment(first, held[0].before, tuple(held))
    yield Moment(len(record.events), match, ())


def turning_points(
    record: Record, words: WordList, seats: Collection[int] | None = None
) -> tuple[TurningPoint, ...]:
    """The costliest decisions of these seats, or of all, in the order that they were played.

    In a very long game only the last decisions are weighed. The same record gives the same answer.
    """
    decisions = deque(
        (
            (index, step)
            for index, step in enumerate(record.steps(words))
            if _is_choice(step) and (seats is None or step.event.actor in seats)
        ),
        _MOST_GLANCES,
    )
    if not decisions:
        return ()
    effort = min(_CLOSE_EFFORT, _GLANCES_EFFORT / len(decisions))
    suspects = _worst((_judge(index, step, effort) for index, step in decisions), _CLOSE_LOOKS)
    steps = dict(decisions)
    confirmed = _worst(
        (_judge(point.index, steps[point.index], _CLOSE_EFFORT) for point in suspects), MOST_POINTS
    )
    points = (point for point in confirmed if point.loss >= LEAST_LOSS)
    return tuple(sorted(points, key=lambda point: point.index))


def _is_choice(step: Step) -> bool:
    """Leaving is not judged, nor is what a computer played for someone who had left."""
    return step.event.actor != CHANCE and step.event.actor not in step.after.left


def _judge(index: int, step: Step, effort: float) -> TurningPoint | None:
    match, (seat, action), _ = step
    worth = match.game.evaluate(match.view(seat), seat, Random(index), effort)
    # A record may give the cards of a pass, or the cells of a swap, in any order.
    parts = sorted(action.split())
    played = next((known for known in worth if sorted(known.split()) == parts), None)
    if played is None:
        return None
    best = max(worth, key=worth.__getitem__)
    return TurningPoint(index, seat, played, best, worth[best] - worth[played])


def _worst(points: Iterable[TurningPoint | None], count: int) -> list[TurningPoint]:
    mistakes = [point for point in points if point and point.loss > 0]
    return sorted(mistakes, key=lambda point: (point.loss, point.index), reverse=True)[:count]
