"""Each game's face, found by the game's key."""

from importlib import import_module

from games.catalog import GAMES
from games.errors import Refusal
from ui.games.presenter import AnyPresenter

PRESENTERS: dict[str, AnyPresenter] = {
    key: import_module(f"ui.games.{key}").PRESENTER for key in GAMES
}


def presenter_named(key: str) -> AnyPresenter:
    """The face for a key that came in a button's id."""
    if key not in PRESENTERS:
        raise Refusal("I don't have that game. /help shows the ones that I do.")
    return PRESENTERS[key]
