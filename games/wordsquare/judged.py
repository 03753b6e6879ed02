"""The words that a game was judged on.

They are read from the notation, since a game must export even if the rules have changed since.
"""

from collections.abc import Iterator, Sequence

from games.cells import cell_named
from games.wordsquare.dice import spell
from games.wordsquare.lines import lines_of


def words_judged(events: Sequence[str]) -> set[str]:
    """All that stood in a line, or was sent in a Boggle."""
    sent = {word for event in events if " words " in event for word in event.lower().split()[2:]}
    lines = {
        line for faces in _boards(events) for line in lines_of(faces, True) + lines_of(faces, False)
    }
    return sent | set(map(spell, lines))


def _boards(events: Sequence[str]) -> Iterator[str]:
    faces: list[str] = []
    for event in events:
        match event.split():
            case [_, "board", *shaken]:
                faces = shaken
            case [_, "swap", first, second]:
                one, other = cell_named(first), cell_named(second)
                faces[one], faces[other] = faces[other], faces[one]
        yield "".join(faces)
