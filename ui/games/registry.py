"""Each game's face, found by the game's key."""

from importlib import import_module

from games.catalog import GAMES
from games.errors import Refusal
from ui.games.presenter import AnyFace

FACES: dict[str, AnyFace] = {key: import_module(f"ui.games.{key}").FACE for key in GAMES}


def face_named(key: str) -> AnyFace:
    """The face for a key that came in a button's id."""
    if key not in FACES:
        raise Refusal("I don't have that game. /help shows the ones that I do.")
    return FACES[key]
