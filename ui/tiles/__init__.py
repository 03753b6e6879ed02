"""The names and pictures of the application's own emoji. `docs/tiles.md` describes them."""

from collections.abc import Mapping
from pathlib import Path

from ui.tiles import bishop, four, poker, wordsquare

NAMES: Mapping[str, frozenset[str]] = {
    "poker": frozenset(poker.TILES),
    "bishop": frozenset(bishop.TILES),
    "wordsquare": frozenset(wordsquare.TILES),
    "four": frozenset(four.TILES),
}
"""The tiles that each game needs. Four shares its pawns and targets with Bishop."""
ALL_NAMES: frozenset[str] = frozenset().union(*NAMES.values())

PICTURES = Path(__file__).with_name("pictures")

_UNSHARED = {
    game: min(names.difference(*(NAMES[other] for other in NAMES if other != game)))
    for game, names in NAMES.items()
}


def has_tiles(game: str, tiles: Mapping[str, int]) -> bool:
    """A viewer holds all of a game's tiles or none but those it shares, so one of its own tells."""
    return _UNSHARED.get(game) in tiles


def picture_path(name: str) -> Path:
    """Where a tile is kept: under the first game that needs it."""
    for game, names in NAMES.items():
        if name in names:
            return PICTURES / game / f"{name}.png"
    raise KeyError(name)


def picture(name: str) -> bytes:
    """A tile as a PNG. Raises `KeyError` for a name that is not in `ALL_NAMES`."""
    return picture_path(name).read_bytes()
