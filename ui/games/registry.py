"""Each game's presenter, found by the game's key."""

from games.errors import Refusal
from ui.games.bishop.presenter import BishopPresenter
from ui.games.four.presenter import FourPresenter
from ui.games.poker.presenter import PokerPresenter
from ui.games.presenter import AnyPresenter
from ui.games.wordsquare.presenter import WordSquarePresenter

_ALL: list[AnyPresenter] = [
    PokerPresenter(),
    BishopPresenter(),
    WordSquarePresenter(),
    FourPresenter(),
]
PRESENTERS = {presenter.rules.key: presenter for presenter in _ALL}


def presenter_named(key: str) -> AnyPresenter:
    """The presenter for a key that came in a button's id."""
    if key not in PRESENTERS:
        raise Refusal("I don't have that game. /help shows the ones that I do.")
    return PRESENTERS[key]
