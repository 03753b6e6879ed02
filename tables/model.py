"""A table as it is stored. Every change loads one afresh, edits it and saves it whole.

Stored snapshots hold these field names, so a new field needs a default, and renaming one takes a
migration. Times are seconds since 1970.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import Literal, NamedTuple, TypeAlias, get_args

from games.base import AnyGame, rank
from games.catalog import GAMES
from games.match import Match
from games.member_text import told_apart
from games.options import Value
from games.record import Step
from games.skill import STARTING_SKILL
from language import _
from tables.facts import Award, CloseReason, Line, Stage, UnratedReason
from tables.house_rules import HOUSE_RULES, HouseRules, Kind, Pace, Proposal

Status: TypeAlias = Literal["lobby", "starting", "playing", "over", "closed"]
"""`over` has a result and `closed` has none. `starting` is never stored."""
Opponent: TypeAlias = Literal["easy", "medium", "hard", "matched"]
"""A computer's level. A `matched` one plays at its table's `skill`."""
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
Waiting: TypeAlias = Literal["start", "timer"]


class Person(NamedTuple):
    user_id: int
    name: str
    username: str = ""
    """Unlike a name, it is nobody else's."""


@dataclass(slots=True)
class Terms:
    game: str
    options: dict[str, Value] = field(default_factory=dict)
    """In a lobby, only those that were chosen. Once the game starts, all of them."""
    pace: Pace = "live"
    rated: bool = True
    size: int | None = None
    """The number of seats, or None for as many as come."""
    level: Opponent = "medium"
    """Of the computers that are added, or that take over a seat."""
    theme: str = "classic"
    tournament_id: int | None = None
    home_channel_id: int | None = None
    """Where the board goes if its thread is lost."""
    stage: Stage | None = None
    party_id: int | None = None
    visiting: bool = False
    """Whether it is played in a chat that lacks the bot."""

    @property
    def rules(self) -> type[AnyGame]:
        return GAMES[self.game]

    @property
    def organiser_id(self) -> int | None:
        """The tournament or party that seated it."""
        return self.tournament_id or self.party_id

    def options_for(self, seats: int) -> dict[str, Value]:
        return {**self.rules.table_defaults(seats), **self.options}


@dataclass(slots=True)
class Prompt:
    """One decision that a seat owes. Its buttons carry the number, so a late press is known."""

    number: int
    began: float
    deadline: float | None = None
    call_at: float | None = None
    """When to tell the player that their turn has come."""
    warn_at: float | None = None
    ping: Literal["call", "warning"] | None = None
    """The ping that should be standing in the channel."""
    picked: str = ""
    """What the member has tapped in their hand so far. Stored, so that quick taps all count."""
    writing: bool = False
    """Whether the member has opened the game's form, which gets a little longer."""
    shown: bool = True
    """Whether it is known to have reached its player. Its clock waits for that."""

    def taken(self, now: float) -> float:
        """The seconds that it has taken so far. A holiday can put its beginning ahead."""
        return max(0, now - self.began)


class Presence(IntEnum):
    """The furthest that a member has come in this game. Each step includes those before it."""

    ABSENT = 0
    SHOWED_UP = 1
    """Pressed Ready, or made an offer."""
    ACTED = 2
    """Resigned."""
    MOVED = 3


@dataclass(slots=True)
class Seat:
    user_id: int | None
    """None for a seat that began as a computer's, and below 0 for a forgotten member's."""
    name: str
    """Empty for both of those. `Table.names` has a name for every seat."""
    level: Opponent | None = None
    """Set while a computer plays this seat."""
    prompt: Prompt | None = None
    misses: int = 0
    """In a row."""
    timeouts: int = 0
    """In a row, on the timers of the rules, which forfeit nobody."""
    covered: bool = False
    """Whether a computer is playing for the member until they come back."""
    presence: Presence = Presence.ABSENT
    seen: float = 0
    used: float = 0
    """Seconds spent over all decisions, without pauses and downtime."""
    award: Award | None = None
    holiday_ends: float = 0
    """Until then, the member's relaxed clock stands still."""
    holiday_seconds: float = 0
    """Seconds of holiday in this game, including those still to come."""
    newcomer: bool = False
    """Whether this is the member's first game of its kind."""
    reads_until: float = 0
    """Once a newcomer has opened the rules, their first turn begins no sooner than this."""
    username: str = ""

    @classmethod
    def of(cls, person: Person) -> "Seat":
        return cls(person.user_id, person.name, username=person.username)

    @classmethod
    def computer(cls, level: Opponent) -> "Seat":
        return cls(None, "", level)

    def reach(self, step: Presence) -> None:
        self.presence = max(self.presence, step)

    @property
    def showed_up(self) -> bool:
        return self.presence >= Presence.SHOWED_UP

    @property
    def acted(self) -> bool:
        return self.presence >= Presence.ACTED

    @property
    def moved(self) -> bool:
        return self.presence >= Presence.MOVED


@dataclass(slots=True)
class Offer:
    proposal: Proposal
    agreed: list[int]


@dataclass(slots=True)
class Pause:
    """The clocks stand still. `unseen` means that the board can't be shown in its channel."""

    cause: Literal["agreed", "organiser", "unseen"]
    since: float
    until: float | None


@dataclass(slots=True)
class RunningTimer:
    name: str
    ends: float | None = None
    """None until the players are ready."""
    own_ends: dict[int, float] | None = None
    """In place of `ends`, where each seat's time starts at its own Ready."""


@dataclass(frozen=True, slots=True)
class WordsUsed:
    digest: str
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass
class Snapshot:
    id: int
    guild_id: int | None
    """The server that scores it. A table in the bot's DM has none, nor has a visiting one."""
    terms: Terms
    seats: list[Seat]
    opener: int | None
    opened: float
    clocked: float
    """When it was last saved. Downtime since then is still to be given back."""
    seed: str
    format: int = 2
    status: Status = "lobby"
    invited: list[Person] = field(default_factory=list)
    lapses: float | None = None
    drawn: int = 0
    """How far along the seed's stream of numbers the dice are."""
    words: WordsUsed | None = None
    events: int = 0
    prompts: int = 0
    story: list[Line] = field(default_factory=list)
    """What has happened lately."""
    waiting: Waiting | None = None
    """What the players must press Ready for. Those with a prompt have yet to."""
    timer: RunningTimer | None = None
    offer: Offer | None = None
    pause: Pause | None = None
    close_reason: CloseReason | None = None
    unrated_reason: UnratedReason | None = None
    ruling: tuple[int, ...] | None = None
    """Each seat's place, where a tournament has set those in place of the game's own."""
    cut_off: bool = False
    """Whether the end of a tournament's round decided it."""
    forfeited_together: list[list[int]] = field(default_factory=list)
    """Seats whose clocks ran out at one moment, and who therefore share a place."""
    panels_until: float = 0
    """Until then, a private reply may be showing this table."""
    skill: float = STARTING_SKILL
    next_skill: float | None = None
    """What the result has made of the member's `skill`."""
    lonely_at: float | None = None
    """When a lobby that nobody has joined is to offer a computer."""
    lonely: bool = False
    series: dict[int, int] = field(default_factory=dict)
    """In a rematch, each member's wins before this game. The computers' are under 0."""
    rematch: int | None = None
    casual: bool = False
    """Whether its players chose not to have it rated."""
    held: float = 0
    """For how long in all its clocks have waited for a turn to be shown."""


class Table(Snapshot):
    """A snapshot together with what is stored beside it, or lasts only for one change."""

    channel_id: int
    message_id: int | None = None
    version: int = 0
    match: Match | None = None
    story_start: Match | None = None
    """The position from which the events in `story` were played."""
    new_steps: tuple[Step, ...] = ()
    """Played since it was loaded."""
    late_by: float = 0
    """For how long, when it was loaded, a turn had been waiting to be shown."""
    looks_the_same: bool = False
    """Set by a change that is not worth an edit of the board, such as a ping or a tapped card."""

    @property
    def new_events(self) -> list[str]:
        return [" ".join(str(step.event).split()) for step in self.new_steps]

    @property
    def is_open(self) -> bool:
        return self.status not in ("over", "closed")

    @property
    def halted(self) -> bool:
        """Whether moves are refused. Anyone who can still reach an unseen table may play on."""
        return self.pause is not None and self.pause.cause != "unseen"

    @property
    def begun(self) -> Match:
        assert self.match is not None, "the game has not started"
        return self.match

    @property
    def places(self) -> tuple[int, ...] | None:
        """The result, by seat, if there is one."""
        earned = self.begun.places if self.status == "over" else None
        if self.ruling or earned is None:
            return self.ruling
        if any(seat.covered for seat in self.seats):  # What a computer won for them is not theirs.
            return rank(
                [
                    0 if seat.covered else 1 / place
                    for seat, place in zip(self.seats, earned, strict=True)
                ]
            )
        shared = {
            seat: min(earned[each - 1] for each in together)
            for together in self.forfeited_together
            for seat in together
        }
        return tuple(shared.get(seat, place) for seat, place in enumerate(earned, 1))

    @property
    def series_so_far(self) -> dict[int, int]:
        """With this game, once it has a result that stands."""
        wins = {seat.user_id or 0: self.series.get(seat.user_id or 0, 0) for seat in self.seats}
        places = self.places
        if places and places.count(1) == 1 and self.unrated_reason is not UnratedReason.VOIDED:
            wins[self.seats[places.index(1)].user_id or 0] += 1
        return self.series | wins

    @property
    def capacity(self) -> int:
        return self.terms.size or self.terms.rules.seat_counts[-1]

    @property
    def members(self) -> list[int]:
        """Everyone who took a seat, even if they have left the game since."""
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def has_computers(self) -> bool:
        return len(self.members) < len(self.seats)

    @property
    def kind(self) -> Kind:
        terms = self.terms
        if terms.party_id:
            return "party"
        if terms.tournament_id:
            return "league" if terms.stage and terms.stage.in_league else "tournament"
        seats_settled = self.match is not None or self.status == "starting"
        alone = seats_settled and len(self.members) == 1
        if terms.visiting:
            return "visiting solo" if alone else "visiting"
        return "solo" if alone else "casual"

    @property
    def house_rules(self) -> HouseRules:
        return HOUSE_RULES[self.terms.pace][self.kind]

    @property
    def hands_by_dm(self) -> bool:
        return self.terms.rules.deals_hands and self.house_rules.shown != "token"

    @property
    def people(self) -> list[int]:
        """The seats that are still played by their members."""
        left = self.match.left if self.match else ()
        return [n for n, seat in self.numbered if seat.level is None and n not in left]

    @property
    def prompted(self) -> list[int]:
        return [number for number, seat in self.numbered if seat.prompt]

    @property
    def computer_to_move(self) -> bool:
        owed = any(seat.prompt and seat.level for seat in self.seats)
        return owed and not self.pause and bool(self.people)

    @property
    def unready(self) -> list[int]:
        """The seats that have yet to press Ready."""
        own_ends = self.timer.own_ends if self.timer else None
        if own_ends is None:
            return self.prompted if self.waiting else []
        return [seat for seat in self.prompted if seat in self.people and seat not in own_ends]

    @property
    def numbered(self) -> list[tuple[int, Seat]]:
        return list(enumerate(self.seats, 1))

    @property
    def names(self) -> list[str]:
        """By seat, as plain text, with namesakes told apart."""
        return self._all_names()[: len(self.seats)]

    @property
    def invited_names(self) -> list[str]:
        return self._all_names()[len(self.seats) :]

    def _all_names(self) -> list[str]:
        numbers = count(1)
        several = len(self.seats) - len(self.members) > 1
        seated = [
            (seat.user_id, seat.name, seat.username)
            if seat.user_id
            else (0, _("Computer {number}", number=next(numbers)) if several else _("Computer"), "")
            for seat in self.seats
        ]
        return told_apart([*seated, *self.invited])

    def names_besides(self, seat: int | None) -> list[str]:
        return [name for number, name in enumerate(self.names, 1) if number != seat]

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def waits_for(self, user_id: int) -> bool:
        """Whether this member owes a decision, or an answer to a challenge."""
        owing = [seat.user_id for seat in self.seats if seat.prompt and not seat.level]
        return user_id in (*owing, *(guest.user_id for guest in self.invited))

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in self.numbered if seat.user_id == user_id), None)
