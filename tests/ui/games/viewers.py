"""Each way that a screen can be drawn."""

from ui.kit.themes import THEMES
from ui.kit.viewer import Viewer
from ui.tiles import ALL_NAMES

# Ids as long as Discord's are today, since they count towards a message's length.
TILED = Viewer(tiles={name: 10**18 + number for number, name in enumerate(sorted(ALL_NAMES))})
VIEWERS = {"tiles": TILED, **{theme: Viewer(theme) for theme in THEMES}}
