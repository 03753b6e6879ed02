"""The hard player of the first release, taken from git."""

import re
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory

COMMIT = "bbeba39"
ROOT = Path(__file__).parents[2]


@cache
def _unpacked():
    """Its `games` package, renamed `released` so that both load in one process."""
    folder = TemporaryDirectory()
    archive = check_output(["git", "archive", COMMIT, "games"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for file in filter(tarfile.TarInfo.isfile, files):
            source = files.extractfile(file).read().decode()
            path = Path(folder.name, "released", *Path(file.name).parts[1:])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(re.sub(r"\bfrom games\b", "from released", source), "utf-8")
    sys.path.insert(0, folder.name)
    return folder


def released_hard(game, effort=1.0):
    """A player for this game. It reads today's views, which hold all that its own did."""
    _unpacked()
    words = import_module("released.words")
    lexicon = words.Lexicon(words.WordList(game.words.base.text))
    old = import_module("released.catalog").GAMES[game.key](game.seats, game.options, lexicon)
    return lambda _, view, seat, rng: old.choose(view, seat, "hard", rng, effort)
