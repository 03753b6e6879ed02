"""How A Game for Four is shown, pressed and taught."""
