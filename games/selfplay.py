"""A whole game between computer players, which a seed makes repeatable."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias

from games.base import CHANCE, TIME_UP, AnyGame, Event, Level
from games.chance import Dice
from games.match import Match
from games.record import Record, Result

SECONDS_PER_DECISION = 6
"""There is no clock here, so the rules' own timers are run down at a brisk person's pace."""

Player: TypeAlias = Callable[[AnyGame, Any, int, Random], str]
"""Given the game, a seat's view and that seat, it chooses an action."""


def at_level(level: Level, effort: float = 1.0) -> Player:
    return lambda game, view, seat, rng: game.choose(view, seat, level, rng, effort)


def at_skill(skill: float) -> Player:
    return lambda game, view, seat, rng: game.choose_at_skill(view, seat, skill, rng)


def play_out(game: AnyGame, levels: Sequence[Level], seed: str, effort: float = 1.0) -> Record:
    """Play to the end, with a level for each seat."""
    players = [at_level(level, effort) for level in levels]
    names = tuple(f"{level.capitalize()} {seat}" for seat, level in enumerate(levels, 1))
    return replace(play_between(game, players, seed), players=names)


def play_between(game: AnyGame, players: Sequence[Player], seed: str) -> Record:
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
            event = Event(seat, players[seat - 1](game, match.view(seat), seat, rng))
            if timer:
                seconds_used[timer.name] += SECONDS_PER_DECISION
        match = match.apply(event)
        events.append(str(event))
    return Record(game.key, game.seats, tuple(events), game.options, seed, result=Result.of(match))
