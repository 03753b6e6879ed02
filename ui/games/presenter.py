"""What a game provides in order to be seen and pressed. It works from views, never from states."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from games.base import AnyGame
from ui.games.guide import Guide
from ui.kit.screen import Button, Form, Row, Style
from ui.kit.text import with_names
from ui.kit.viewer import Viewer

View = TypeVar("View")

ControlKind: TypeAlias = Literal["move", "pick", "tap", "hand", "write"]
"""Play an action; redraw with something picked; pick a card or put it back; show my hand; open the
game's form."""

PRIVATE_PANEL = "seen"
"""With the kind `hand`, this asks for the presenter's `private_panel` instead."""


@dataclass(frozen=True, slots=True)
class Scene(Generic[View]):
    """A position to draw, whether at a table, in a lesson, in a puzzle or in a review."""

    game: AnyGame
    view: View
    names: Sequence[str]
    """By seat, already escaped."""
    seat: int | None = None
    """Whose controls to draw. For a hand, whose hand it is."""
    picked: str = ""
    """The first half of a move, such as a cell or some cards."""
    make_id: Callable[[ControlKind, str], str] = lambda kind, value: f"{kind}:{value}"
    """Makes a control's id."""
    viewer: Viewer = field(default_factory=Viewer)
    bare: bool = False
    """A set position with no match around it, so rounds, turns and totals are left out."""

    @property
    def theme(self) -> str:
        return self.viewer.theme

    def name(self, seat: int) -> str:
        return self.names[seat - 1]

    def player(self, seat: int) -> str:
        return f"**{self.name(seat)}**"

    def say(self, told: str) -> str:
        return with_names(told, self.names)

    def move(self, label: str, action: str, style: Style = "primary", emoji: str = "") -> Button:
        return Button(label, self.make_id("move", action), style, emoji)


class GamePresenter(ABC, Generic[View]):
    """Each game has one, listed in `registry.py`."""

    rules: ClassVar[type[AnyGame]]
    emoji: ClassVar[str]
    colour: ClassVar[int]
    pitch: ClassVar[str]
    """The whole game in a sentence, for `/help` and lobbies."""
    how_to_type: ClassVar[str]
    """How to play by typed commands alone, for the text view."""
    guide: ClassVar[Guide]
    quick_label: ClassVar[str] = "Quick game"
    """For the button that switches to the rules' `quick_options`."""

    @property
    def title(self) -> str:
        return f"{self.emoji} {self.rules.title}"

    @abstractmethod
    def board(self, scene: Scene[View]) -> str:
        """The grid, who is who, and the score. At most 10 emoji a row."""

    @abstractmethod
    def task(self, scene: Scene[View]) -> str:
        """What those who must act are to do, to follow their names: `pick a pawn to move.`"""

    @abstractmethod
    def aim(self, scene: Scene[View]) -> str:
        """How this game is won, in a line."""

    @abstractmethod
    def controls(self, scene: Scene[View]) -> list[Row]:
        """Up to five rows. A table adds up to three buttons of its own to a fifth row."""

    @abstractmethod
    def describe(self, scene: Scene[View]) -> str:
        """The position in words, for a screen reader."""

    def private_panel(self, scene: Scene[View]) -> str:
        """What only `scene.seat` may see beside the board, in under 2,000 characters."""
        return ""

    def form(self, scene: Scene[View]) -> Form | None:
        """What the kind `write` opens. What is typed there goes through `parse_form`."""
        return None

    def parse_move(self, view: View, text: str) -> str:
        """The action that a person means by what they typed. The rules then judge it.

        Raises `IllegalAction` for text that is no move of this game.
        """
        return " ".join(text.lower().split())

    def parse_form(self, view: View, text: str) -> str:
        return self.parse_move(view, text)

    def as_typed(self, value: str) -> str:
        """How people would type an action, or a part of one, for autocomplete to match."""
        return value

    def hidden_position(self, scene: Scene[View], views: Sequence[View]) -> str:
        """For a review: what each seat's view held that the board does not show."""
        return ""

    def label(self, view: View, action: str) -> str:
        """An action in plain words, for autocomplete, hints and reviews."""
        return action.capitalize()


AnyPresenter: TypeAlias = GamePresenter[Any]


class HandPresenter(GamePresenter[View]):
    """The presenter of a game that `deals_hands`."""

    @abstractmethod
    def hand_topic(self, view: View) -> str:
        """What the present hand belongs to, such as its round. Each topic gets its own DM."""

    def after_tap(self, view: View, picked: str, tapped: str) -> str:
        """What is picked once this has been tapped. The table remembers it as `Scene.picked`."""
        return " ".join(sorted({*picked.split()} ^ {tapped}))

    @abstractmethod
    def hand(self, scene: Scene[View]) -> str:
        """A seat's private hand, and what it is to do."""

    @abstractmethod
    def hand_controls(self, scene: Scene[View]) -> list[Row]:
        """Up to three rows."""

    @abstractmethod
    def last_hand(self, scene: Scene[View]) -> str:
        """How the previous topic ended, which is what its DM is left showing."""
