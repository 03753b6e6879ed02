"""How Defend the Bishop is shown, pressed and taught."""
