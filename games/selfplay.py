"""A whole game between computer players, which a seed makes repeatable."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.base import CHANCE, TIME_UP, AnyGame, Event, Level
from games.chance import Dice
from games.match import Match
from games.record import Record, Result

SECONDS_PER_DECISION = 6
"""There is no clock here, so the rules' own timers are run down at a brisk person's pace."""


def play_out(game: AnyGame, levels: Sequence[Level], seed: str, effort: float = 1.0) -> Record:
    """Play to the end, with a level for each seat."""
    match = Match.start(game)
    dice, rng = Dice(seed), Random(seed)
    seconds_used: Counter[str] = Counter()
    events = []
    while not match.over:
        timer = match.timer
        if match.chance_due:
            event = match.draw(dice)
        elif timer and seconds_used[timer.name] >= timer.seconds:
            event = Event(CHANCE, TIME_UP)
        else:
            seat = match.to_act[0]
            event = Event(seat, game.choose(match.view(seat), seat, levels[seat - 1], rng, effort))
            if timer:
                seconds_used[timer.name] += SECONDS_PER_DECISION
        match = match.apply(event)
        events.append(str(event))
    players = tuple(f"{level.capitalize()} {seat}" for seat, level in enumerate(levels, 1))
    return Record(
        game.key, game.seats, tuple(events), game.options, seed, players, Result.of(match)
    )
