"""How a screen is to be drawn for whoever will read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ui.kit.themes import DEFAULT_THEME


@dataclass(frozen=True, slots=True)
class Viewer:
    theme: str = DEFAULT_THEME
    text_view: bool = False
    """Words in place of pictures, for a screen reader."""
    tiles: Mapping[str, int] = field(default_factory=dict)
    """The emoji's id for each tile of every game that has all of its own."""


PLAIN_VIEWER = Viewer()
