"""How 3-2-1 Poker is shown, pressed and taught."""
