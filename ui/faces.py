"""Each game's face, found by the game's key."""

from importlib import import_module

from games.catalog import GAMES
from ui.face import AnyFace

FACES: dict[str, AnyFace] = {key: import_module(f"ui.{key}").FACE for key in GAMES}
