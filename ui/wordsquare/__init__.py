"""How Word Square is shown, pressed and taught."""

from ui.wordsquare.face import WordSquareFace

FACE = WordSquareFace()
