"""How A Game for Four is shown, pressed and taught."""

from ui.games.four.presenter import FourPresenter

PRESENTER = FourPresenter()
