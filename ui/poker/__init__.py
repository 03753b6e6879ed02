"""How 3-2-1 Poker is shown, pressed and taught."""

from ui.poker.face import PokerFace

FACE = PokerFace()
