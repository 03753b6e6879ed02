"""How Defend the Bishop is shown, pressed and taught."""

from ui.bishop.face import BishopFace

FACE = BishopFace()
