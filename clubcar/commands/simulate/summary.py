"""What a run of games adds up to: who wins, how often nobody does, and how long it takes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import median

from clubcar.commands.simulate.trials import Trial
from games.base import LEVELS, Event, Level

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Rate:
    count: float
    total: int
    seats: int = 1
    """How many seats earned the count together. The share is that of one of them."""

    @property
    def share(self) -> float:
        return self.count / self.total / self.seats

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds near 0 and 1. Shared points make it a little wide."""
        padding = Z_95**2
        centre = (self.count + padding / 2) / (self.total + padding)
        variance = max(0.0, self.count * (1 - self.count / self.total))
        spread = Z_95 * sqrt(variance + padding / 4) / (self.total + padding)
        return max(0.0, centre - spread) / self.seats, min(1.0, centre + spread) / self.seats

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low * 100:.1f}–{high * 100:.1f})"


class Summary:
    """A game is worth one point, which the seats in first place share."""

    def __init__(self, levels: tuple[Level, ...]) -> None:
        self.levels = levels
        self.draws = 0
        self.lengths: list[int] = []
        """Each game's decisions, by all seats together."""
        self.chance_events: list[int] = []
        self.starters: set[int] = set()
        """The seats that made a game's first decision."""
        self._wins_in_order = [0] * len(levels)
        self._wins: Counter[int | Level] = Counter()
        self._points: dict[int | Level, float] = dict.fromkeys([*self.seats, *levels], 0.0)

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def seats(self) -> range:
        return range(1, len(self.levels) + 1)

    @property
    def rival_levels(self) -> list[Level]:
        """The levels that played, or none when there was only one."""
        played = [level for level in LEVELS if level in self.levels]
        return played if len(played) > 1 else []

    def add(self, trial: Trial) -> None:
        levels, record = trial
        assert record.result is not None
        firsts = [seat for seat in self.seats if record.result.places[seat - 1] == 1]
        for seat in firsts:
            for who in (seat, levels[seat - 1]):
                self._points[who] += 1 / len(firsts)
                self._wins[who] += len(firsts) == 1
        starter = next(filter(None, (Event.parse(event).actor for event in record.events)))
        self.starters.add(starter)
        if len(firsts) == 1:
            self._wins_in_order[firsts[0] - starter] += 1
        else:
            self.draws += 1
        chance = [event for event in record.events if event.startswith("*")]
        self.lengths.append(len(record.events) - len(chance))
        self.chance_events.append(sum(event != "* time" for event in chance))

    def wins(self, who: int | Level) -> Rate:
        """The games won outright by a seat, or by each seat of a level."""
        return Rate(self._wins[who], self.games, self.levels.count(who) or 1)

    def points(self, who: int | Level) -> Rate:
        return Rate(self._points[who], self.games, self.levels.count(who) or 1)

    def wins_in_order(self) -> list[Rate]:
        """The games won by whichever seat started, by the seat after it, and so on."""
        return [Rate(wins, self.games) for wins in self._wins_in_order]

    def label(self, level: Level) -> str:
        return f"each {level}" if self.levels.count(level) > 1 else level

    def report(self) -> Iterator[str]:
        yield f"{'':<14}{'Wins (95% interval)':<24}Points (95% interval)"
        for seat in self.seats:
            yield f"{f'Seat {seat}':<14}{self.wins(seat)!s:<24}{self.points(seat)}"
        for level in self.rival_levels:
            name = self.label(level).capitalize()
            yield f"{name:<14}{self.wins(level)!s:<24}{self.points(level)}"
        if len(self.starters) > 1:
            for later, wins in enumerate(self.wins_in_order()):
                yield f"{f'Starter +{later}' if later else 'Starter':<14}{wins}"
        yield f"{'Draws':<14}{Rate(self.draws, self.games)}"
        yield ""
        yield f"Decisions a game: {_spread(self.lengths)}"
        yield f"Rolls, shakes or shuffles a game: {_spread(self.chance_events)}"


def _spread(counts: list[int]) -> str:
    ordered = sorted(counts)
    tenth = len(ordered) // 10
    return (
        f"median {median(ordered):g}, middle 80% {ordered[tenth]}–{ordered[-1 - tenth]}, "
        f"most {ordered[-1]}"
    )
