"""How a screen is to be drawn for whoever will read it."""

from dataclasses import dataclass

from ui.kit.themes import DEFAULT_THEME


@dataclass(frozen=True, slots=True)
class Viewer:
    theme: str = DEFAULT_THEME
    text_view: bool = False
    """Words in place of pictures, for a screen reader."""
