"""How each game is drawn, pressed and typed."""
