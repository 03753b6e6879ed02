"""A tournament as it is stored. Every change loads one afresh, edits it and saves it whole.

Stored snapshots hold these field names, so a new field needs a default and none may be renamed.
Players are known here by number, in the order that they joined. Times are seconds since 1970.
"""

import math
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec import json

from community.tournaments.facts import CancelReason, News
from games.catalog import GAMES
from games.options import Value
from storage.tournaments import Notice
from tables.facts import Stage
from tables.house_rules import PACES, Pace
from tables.model import Person, Terms

Format: TypeAlias = Literal["round-robin", "swiss", "elimination"]
Status: TypeAlias = Literal["signup", "running", "finished", "cancelled"]
Presence: TypeAlias = Literal["in", "left", "absent", "removed"]
"""`absent` is someone who was taken out for missing games."""

CUP = "all"
"""In place of a game's key: each round is of the next game."""
WIN = 3
DRAW = 1


@dataclass(slots=True)
class Plan:
    """What the organiser asked for. What they left open is settled at the start."""

    name: str
    game: str
    pace: Pace
    round_seconds: int
    """0 for rounds without a cut-off."""
    format: Format | None = None
    rounds: int | None = None
    seats: int | None = None
    options: dict[str, dict[str, Value]] = field(default_factory=dict)
    """By game."""
    rated: bool = True
    rounds_at_once: int = 1
    """More in a league. Until the start, it says what a round robin would get."""

    @property
    def live(self) -> bool:
        """Whether its pace needs the players there at the same time."""
        return PACES[self.pace].together

    @property
    def games(self) -> list[str]:
        return list(GAMES) if self.game == CUP else [self.game]

    def game_in(self, round_number: int) -> str:
        return self.games[(round_number - 1) % len(self.games)]

    def seats_in(self, round_number: int) -> int:
        counts = GAMES[self.game_in(round_number)].seat_counts
        return self.seats if self.seats is not None and self.seats in counts else counts[0]

    def terms_in(self, round_number: int) -> Terms:
        game = self.game_in(round_number)
        options = {**GAMES[game].quick_options, **self.options.get(game, {})}
        return Terms(game, options, self.pace, self.rated, self.seats_in(round_number))

    @property
    def table_sizes(self) -> list[int]:
        """For each game in turn."""
        return [self.seats_in(number) for number in range(1, len(self.games) + 1)]


@dataclass(slots=True)
class Entrant:
    presence: Presence = "in"
    seed: int | None = None
    """From 1, once they are part of the draw."""


@dataclass(slots=True)
class Pairing:
    """Those who meet in a round. One player alone has a bye or a walkover."""

    players: list[int]
    label: int = 0
    """The game's number within its round, for people. 0 while there is nothing to play."""
    places: dict[int, int] | None = None
    """Among the people, once it is decided. Someone who did not play has none."""
    how: Literal["played", "bye", "walkover", "ruled", "cut-off", "void"] = "played"
    """`void` is a game that was begun and has no result."""
    no_shows: list[int] = field(default_factory=list)
    withdrew: list[int] = field(default_factory=list)
    """Those who were out of the tournament before they had turned up at this table."""
    idle: list[int] = field(default_factory=list)
    """Those whom a ruling or a rival's removal has placed, though they never turned up."""
    table_id: int | None = None
    ends: float | None = None
    extension: float = 0
    """How much later than that it ends, for its players' days away and for turns shown late."""
    replayed: bool = False
    voided: bool = False
    """Whether a manager has voided it. Only a manager may then rule on it."""
    beaten: list[int] = field(default_factory=list)
    """Those who lost the first game, and so have no seat in its replay."""
    played_level: list[int] = field(default_factory=list)
    """Those who played a game of it that ended level, and so was played again."""
    room: int | None = None
    """Which of the round's threads it is played in."""

    @property
    def decided(self) -> bool:
        return self.places is not None

    @property
    def waiting(self) -> bool:
        """Whether it needs a table."""
        return not self.decided and self.table_id is None

    @property
    def cut_off(self) -> float | None:
        return self.ends and self.ends + self.extension

    @property
    def firsts(self) -> list[int]:
        return [player for player in self.players if self.place(player) == 1]

    @property
    def present(self) -> list[int]:
        """Those who played it to a result, which takes two."""
        missing = (*self.no_shows, *self.withdrew, *self.idle)
        present = [player for player in self.places or () if player not in missing]
        return present if len(present) > 1 else []

    def won_by_play(self, player: int) -> bool:
        return self.how != "cut-off" and self.firsts == [player] and player in self.present

    def place(self, player: int) -> float:
        return (self.places or {}).get(player, math.inf)

    def points(self, player: int) -> int:
        if self.place(player) != 1:
            return 0
        return WIN if len(self.firsts) == 1 else DRAW


@dataclass(slots=True)
class Room:
    """A message that names some tables, and the thread under it."""

    message_id: int | None = None
    channel_id: int | None = None
    """The thread, or the tournament's own channel if none could be made."""


@dataclass(slots=True)
class Round:
    pairings: list[Pairing]
    rooms: list[Room] = field(default_factory=list)
    next_opening: float = 0
    reminders: int = 0
    """How many of `limits.REMINDERS` have passed."""

    def pairing_of(self, player: int) -> Pairing | None:
        return next((pairing for pairing in self.pairings if player in pairing.players), None)


@dataclass(slots=True)
class Pause:
    """No round runs out and no table opens. Only the organiser's pause stops the games too."""

    cause: Literal["organiser", "unseen"]
    since: float
    until: float


@dataclass
class Snapshot:
    id: int
    guild_id: int
    plan: Plan
    created: float
    clocked: float
    """When it was last saved. Downtime since then is still to be given back."""
    lapses: float
    """When a sign-up without a start time gives up."""
    starts: float | None = None
    status: Status = "signup"
    entrants: dict[int, Entrant] = field(default_factory=dict)
    joins: int = 0
    schedule: list[list[list[int]]] = field(default_factory=list)
    """A round robin's tables for every round."""
    rounds: list[Round] = field(default_factory=list)
    together: int = 1
    """How many of the latest rounds opened at once. The last of them holds the rooms of all."""
    pause: Pause | None = None
    winners: list[int] = field(default_factory=list)
    trophies: list[int] | None = None
    """The winners who have earned one. None until the end, and in what format 4 had finished."""
    cancel_reason: CancelReason | None = None
    notices: int = 0
    posted: int = 0
    """How many of the notices are out."""


class Tournament(Snapshot):
    """A snapshot together with what is stored beside it, or lasts only for one change."""

    channel_id: int
    organiser: int
    people: dict[int, Person]
    new_notices: tuple[Notice, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.status in ("signup", "running")

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in self.entrants.items() if entrant.presence == "in"]

    @property
    def seeded(self) -> list[int]:
        """Everyone who has been part of the draw, the top seed first."""
        seeds = {number: each.seed for number, each in self.entrants.items() if each.seed}
        return sorted(seeds, key=seeds.__getitem__)

    @property
    def pairings(self) -> list[Pairing]:
        """Of the latest round, or in a league of the rounds that opened together."""
        return [game for played in self.rounds[-self.together :] for game in played.pairings]

    @property
    def is_league(self) -> bool:
        return self.status != "signup" and self.plan.rounds_at_once > 1

    def round_of(self, pairing: Pairing) -> int:
        numbered = enumerate(self.rounds, 1)
        return next(n for n, played in numbered if any(pairing is g for g in played.pairings))

    @property
    def between_rounds(self) -> bool:
        return self.status == "running" and all(game.decided for game in self.pairings)

    @property
    def turnout(self) -> int:
        """How many have played a game."""
        games = [game for played in self.rounds for game in played.pairings]
        return len({n for game in games for n in (*game.present, *game.played_level)})

    def is_final(self, pairing: Pairing) -> bool:
        last = self.plan.format == "elimination" and len(self.rounds) == self.plan.rounds
        return last and any(pairing is game for game in self.pairings)

    def is_in(self, player: int) -> bool:
        return self.entrants[player].presence == "in"

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, person in self.people.items() if person.user_id == user_id), None)

    def contenders(self, pairing: Pairing) -> list[int]:
        """Those who would sit down if its table opened now."""
        return [n for n in pairing.players if self.is_in(n) and n not in pairing.beaten]

    def games_in(self, room: int) -> list[Pairing]:
        return [game for game in self.pairings if game.room == room]

    def pairing_at(self, table_id: int) -> Pairing | None:
        """The undecided pairing that is being played at this table."""
        return next((p for p in self.pairings if p.table_id == table_id and not p.decided), None)

    def stage(self, number: int) -> Stage:
        plan = self.plan
        return Stage(
            plan.name,
            number,
            plan.rounds or 0,
            plan.format == "elimination",
            bool(plan.round_seconds),
            self.is_league,
        )

    def announce(self, news: News, *arguments: object, by: int | None = None) -> None:
        self.notices += 1
        self.new_notices += (Notice(self.notices, news, json.encode(arguments).decode(), by),)
