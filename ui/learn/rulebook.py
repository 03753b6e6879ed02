"""A game's rules on two pages: enough to play, then the details and the variants."""

from typing import Any

from ui.games.guide import RULING
from ui.games.presenter import AnyPresenter, Picture, Scene
from ui.games.registry import presenter_named
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer

_TITLES = ("How to play", "Details and variants")


def page(game_key: str, number: int, viewer: Viewer) -> Screen:
    presenter = presenter_named(game_key)
    shown = min(max(number, 0), 1)
    other = 1 - shown
    scene = presenter.set_scene(viewer)
    picture = Picture("", _details(presenter)) if shown else _basics(presenter, scene)
    text = presenter.illustrate(scene, picture.legend)
    rows = [
        [play_button(game_key), Button("Learn", press_id("learn", game_key))],
        [Button(_TITLES[other], press_id("rules", game_key, other))],
    ]
    credit = presenter.rules.credit
    if viewer.text_view:
        heading = f"**{presenter.rules.title}: {_TITLES[shown].lower()}.**"
        text = paragraphs(heading, text.replace(RULING, "(House ruling)"), credit)
        return Screen(text, rows=rows)
    return presenter.card(picture._replace(stage=("rules", "details")[shown]), text, rows, credit)


def play_button(game_key: str) -> Button:
    return Button("Play the computer", press_id("play", game_key, "matched"), "success")


def _basics(presenter: AnyPresenter, scene: Scene[Any]) -> Picture:
    guide = presenter.guide
    if scene.viewer.text_view:
        example = lines("An example:", presenter.describe(scene), guide.caption)
        return Picture("", paragraphs(presenter.pitch, *guide.basics, example))
    return Picture(presenter.board(scene).grid, lines(small(guide.caption), *guide.basics))


def _details(presenter: AnyPresenter) -> str:
    guide = presenter.guide
    variants = (
        f"**`{option.name}`**: {guide.variants[option.name]}"
        for option in presenter.rules.declared_options
    )
    return paragraphs(
        lines(*(f"- {rule}" for rule in guide.details)),
        lines("**Variants**", small(f"Pick them in a lobby, or in `/{presenter.rules.key} play`.")),
        *variants,
        small(f"{RULING} marks our ruling on something that the author left open."),
    )
