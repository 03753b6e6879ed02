"""What every game provides. Tables, records, lessons and simulations know games only by this."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from games.chance import Dice
from games.errors import BadSetup, IllegalAction, in_a_record, quoted
from games.lexicon import Lexicon
from games.options import Option, Options, complete
from games.reason import Reason
from games.skill import MEDIUM_SKILL
from language import Words, later

State = TypeVar("State")
View = TypeVar("View")

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

CHANCE = 0
"""The actor behind rolls, shakes, shuffles and time running out, written `*`."""

TIME_UP = "time"

_NO_WORDS = Lexicon()
_MATCHED_EFFORT = 0.04


class Event(NamedTuple):
    actor: int
    action: str
    """In the game's notation, such as `move 12`."""

    @classmethod
    def parse(cls, text: str) -> "Event":
        actor, _space, action = " ".join(text.split()).partition(" ")
        if action and actor == "*":
            return cls(CHANCE, action)
        if action and actor.isascii() and actor.isdecimal() and len(actor) <= 2 and int(actor):
            return cls(int(actor), action)
        raise IllegalAction(
            in_a_record(f"{quoted(text)} is not an event. Give a seat or *, then an action.")
        )

    def __str__(self) -> str:
        return f"{self.actor or '*'} {self.action}"


@dataclass(frozen=True, slots=True)
class Timer:
    """A time limit that belongs to the rules. It replaces the table's clock and forfeits nobody."""

    name: str
    """Stays the same while this timer runs, and differs for the next one."""
    seconds: int
    """After this long, the table plays `* time`."""
    turn_seconds: int | None = None
    """After this long over one decision, the table plays the seat's harmless action."""
    waits_for_ready: bool = False


def seat_mark(seat: int) -> str:
    """What stands for a seat in a game's sentence, for the reader to replace with a name."""
    return f"{{{seat}}}"


def rank(merits: Sequence[Any]) -> tuple[int, ...]:
    """Places for these merits, highest first: 1 plus the number that are better."""
    rising = sorted(merits)
    return tuple(1 + len(rising) - bisect_right(rising, merit) for merit in merits)


class Game(ABC, Generic[State, View]):
    """One game's rules, for a fixed number of seats and fixed options.

    A state is a frozen dataclass of plain values, which msgspec turns to and from JSON. Stored
    games hold those field names, so a new field needs a default and none may be renamed. A view
    is what one seat, or a spectator, may know of a state. Seats count from 1.
    """

    key: ClassVar[str]
    title: ClassVar[Words]
    credit: ClassVar[Words]
    seat_counts: ClassVar[range]
    declared_options: ClassVar[tuple[Option, ...]] = ()
    state_type: type[State]

    quick_options: ClassVar[Options] = {}
    """What `/help`, lessons and tournaments play with, where the standard game is long."""
    tally_name: ClassVar[Words | None] = None
    """What `scores` counts on a leaderboard, such as `word points`."""
    deals_hands: ClassVar[bool] = False
    """Whether each seat is sent a private hand."""
    uses_words: ClassVar[bool] = False

    def __init__(
        self, seats: int, options: Mapping[str, object] | None = None, words: Lexicon = _NO_WORDS
    ) -> None:
        """Raises `BadSetup` unless the game can be played this way."""
        if seats not in self.seat_counts:
            raise BadSetup(
                "{game} takes {fewest} to {most} seats, not {typed}."
                if len(self.seat_counts) > 1
                else "{game} takes {most} seats, not {typed}.",
                game=self.title,
                fewest=self.seat_counts[0],
                most=self.seat_counts[-1],
                typed=quoted(str(seats)),
            )
        self.seats = seats
        self.options: Mapping[str, Any] = complete(self.declared_options, options or {})
        self.words = words

    @classmethod
    def table_defaults(cls, seats: int) -> Options:
        """What a table of this size plays with where nobody chose, if not the rules' default."""
        return {}

    @classmethod
    @abstractmethod
    def party_options(cls, seats: int) -> Options:
        """The form for a party: a few minutes long, and ended by a count of turns."""

    @abstractmethod
    def minutes(self) -> int:
        """About how long people take over a live game."""

    @abstractmethod
    def start(self) -> State:
        """The state before any event."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats that may act, ascending. Empty when chance is due or the game is over."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> list[str]:
        """The actions of a seat that may act, each once."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The state after an event, or `IllegalAction` for any text that is not a legal action.

        `Match` has checked that the game is on and that the actor may act: a seat in `to_act`,
        chance when it is due, or `* time` while there is a `timer`.
        """

    @abstractmethod
    def places(self, state: State) -> tuple[int, ...] | None:
        """Each seat's place once the game is over, else None."""

    @abstractmethod
    def position(self, state: State) -> str:
        """The position as `clubcar replay --json` prints it, hidden parts included."""

    @abstractmethod
    def diagram(self, state: State) -> str:
        """The position as lines of plain text for a terminal, hidden parts included."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What this seat may know of the state, or with None, what anyone may."""

    @abstractmethod
    def narrate(self, before: State, event: Event, after: State, *, reveal: bool = False) -> str:
        """What an event did, in a line or two that anyone may read, or "" for nothing.

        A seat is written `{1}`, for the reader to replace with a name. With `reveal`, which is
        for finished games, it also tells what was hidden, and on a second line any new hands.
        """

    @abstractmethod
    def timeout_action(self, state: State, seat: int) -> str:
        """What is played for a seat that ran out of time. Quick, and blind to hidden things."""

    @abstractmethod
    def choose(self, view: View, seat: int, level: Level, rng: Random, effort: float = 1.0) -> str:
        """A computer player's action.

        `effort`, above 0 and at most 1, scales how much is searched. It counts work, not time,
        so that a seeded game can be repeated. At 1, hard usually takes under half a second.
        """

    def hint(self, view: View, seat: int, rng: Random, effort: float = 1.0) -> str:
        """What hard would play, of the actions that a member could be expected to know."""
        return self.choose(view, seat, "hard", rng, effort)

    def choose_at_skill(self, view: View, seat: int, skill: float, rng: Random) -> str:
        """The action of a computer matched to a member, with `skill` from 0 to 1. It is quick.

        Up to medium's skill it overlooks less and less. Beyond, it looks ahead as hard does on
        more and more of its moves.
        """
        if not 0 <= skill <= 1:
            raise ValueError(f"A skill runs from 0 to 1, and this is {skill}.")
        if rng.random() < (skill - MEDIUM_SKILL) / (1 - MEDIUM_SKILL):
            return self.choose(view, seat, "hard", rng, _MATCHED_EFFORT)
        return self.choose_at_a_glance(view, seat, skill, rng)

    @abstractmethod
    def choose_at_a_glance(self, view: View, seat: int, skill: float, rng: Random) -> str:
        """An action without looking ahead. `games.skill.by_skill` gives its traits at a skill."""

    @abstractmethod
    def evaluate(self, view: View, seat: int, rng: Random, effort: float = 1.0) -> dict[str, float]:
        """How good hard thinks each legal action is, from 0 (lost) to 1 (won), for reviews.

        Empty where a decision is not worth judging. An action that the bot would never suggest,
        such as spelling a crude word, is left out.
        """

    def reasons(self, view: View, seat: int, action: str) -> Iterable[Reason]:
        """What is true and good of an action that this seat may play, the strongest first."""
        return ()

    def caption(self, before: State, event: Event, after: State) -> str:
        """As `narrate` with `reveal`, for under a picture whose cells have no names on them."""
        return self.narrate(before, event, after, reveal=True)

    def draw(self, state: State, dice: Dice) -> str:
        """The action of chance, when it is due."""
        raise NotImplementedError(f"{self.title} has no chance in it.")

    def scores(self, state: State) -> tuple[int, ...] | None:
        return None

    def tally(self, state: State) -> tuple[int, ...] | None:
        """What each seat adds to its `tally_name` on the leaderboard."""
        return self.scores(state)

    def timer(self, state: State) -> Timer | None:
        return None

    def words_judged(self, events: Sequence[str]) -> set[str]:
        """Every word that these events had looked up in the word list."""
        return set()

    def needs_live_pace(self) -> Words | None:
        """Why these options can't be played at a relaxed pace, if they can't."""
        return None

    def why_idle(self, state: State, seat: int) -> Words:
        """For a seat that tries to act while it is not `to_act`."""
        return later("It's not your turn.")

    def check_limits(self, state: State, event: Event) -> None:
        """Refuse what the rules and records allow but a table has no room for."""


AnyGame: TypeAlias = Game[Any, Any]
