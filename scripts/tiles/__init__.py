"""Draws the tiles that `ui.tiles` lists. Run it with `python -m scripts.tiles`."""
