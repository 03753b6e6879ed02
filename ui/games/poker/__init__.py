"""How 3-2-1 Poker is shown, pressed and taught."""

from ui.games.poker.presenter import PokerPresenter

PRESENTER = PokerPresenter()
