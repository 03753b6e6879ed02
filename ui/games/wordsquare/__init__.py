"""How Word Square is shown, pressed and taught."""

from ui.games.wordsquare.presenter import WordSquarePresenter

PRESENTER = WordSquarePresenter()
