"""How Word Square is shown, pressed and taught."""
