"""A game's rules on two pages: enough to play, then the details and the variants."""

from ui.games.guide import LEARNER, RULING
from ui.games.presenter import AnyPresenter, Scene
from ui.games.registry import presenter_named
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer

_TITLES = ("How to play", "Details and variants")


def page(game_key: str, number: int, viewer: Viewer) -> Screen:
    presenter = presenter_named(game_key)
    shown = min(max(number, 0), 1)
    other = 1 - shown
    return Screen(
        lines(small(_TITLES[shown]), _details(presenter) if shown else _basics(presenter, viewer)),
        title=presenter.title,
        rows=[
            [Button(_TITLES[other], press_id("rules", game_key, other))],
            [Button("Learn", press_id("learn", game_key)), play_button(game_key)],
        ],
        footer=presenter.rules.credit,
        colour=presenter.colour,
    )


def play_button(game_key: str) -> Button:
    return Button("Play the computer", press_id("play", game_key, "easy"), "success")


def _basics(presenter: AnyPresenter, viewer: Viewer) -> str:
    guide, match = presenter.guide, presenter.guide.picture
    scene = Scene(match.game, match.view(LEARNER), guide.names, viewer=viewer, bare=True)
    return paragraphs(
        presenter.pitch,
        lines(presenter.board(scene), small(guide.caption)),
        *guide.basics,
    )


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
        small(f"{RULING} is a house ruling, on something that the author left open."),
    )
