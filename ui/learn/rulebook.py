"""A game's rules on two pages: enough to play, then the details and the variants."""

from ui.games.guide import LEARNER, RULING
from ui.games.presenter import AnyFace, Scene
from ui.games.registry import face_named
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import lines, paragraphs, small

_TITLES = ("How to play", "Details and variants")


def page(game_key: str, number: int, theme: str) -> Screen:
    face = face_named(game_key)
    shown = min(max(number, 0), 1)
    other = 1 - shown
    return Screen(
        lines(small(_TITLES[shown]), _details(face) if shown else _basics(face, theme)),
        title=face.title,
        rows=[
            [Button(_TITLES[other], press_id("rules", game_key, other))],
            [Button("Learn", press_id("learn", game_key)), play_button(game_key)],
        ],
        footer=face.rules.credit,
        colour=face.colour,
    )


def play_button(game_key: str) -> Button:
    return Button("Play the computer", press_id("play", game_key, "easy"), "success")


def _basics(face: AnyFace, theme: str) -> str:
    guide, match = face.guide, face.guide.picture
    scene = Scene(match.game, match.view(LEARNER), guide.names, theme=theme, bare=True)
    return paragraphs(
        face.pitch,
        lines(face.board(scene), small(guide.caption)),
        *guide.basics,
    )


def _details(face: AnyFace) -> str:
    guide = face.guide
    variants = (
        f"**`{option.name}`**: {guide.variants[option.name]}"
        for option in face.rules.declared_options
    )
    return paragraphs(
        lines(*(f"- {rule}" for rule in guide.details)),
        lines("**Variants**", small(f"Pick them in a lobby, or in `/{face.rules.key} play`.")),
        *variants,
        small(f"{RULING} is a house ruling, on something that the author left open."),
    )
