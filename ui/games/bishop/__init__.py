"""How Defend the Bishop is shown, pressed and taught."""

from ui.games.bishop.presenter import BishopPresenter

PRESENTER = BishopPresenter()
