"""How A Game for Four is shown, pressed and taught."""

from ui.four.face import FourFace

FACE = FourFace()
