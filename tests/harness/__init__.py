"""The real bot on a simulated Discord. See `Club` for what a test can do with it."""

from tests.harness.club import Club
from tests.harness.reading import answer, button_id, buttons, controls, labels, menu, text_of

__all__ = ["Club", "answer", "button_id", "buttons", "controls", "labels", "menu", "text_of"]
