"""A game's rules on two pages: enough to play, then the details and the variants."""

from collections.abc import Callable, Sequence
from typing import Any

from games.base import AnyGame
from language import _, labelled, later
from ui.games.guide import RULING
from ui.games.presenter import AnyPresenter, Picture, Scene
from ui.games.registry import presenter_named
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer

_TITLES = (later("How to play"), later("Details and variants"))
_STAGES = (later("rules"), later("details"))


def page(game_key: str, number: int, viewer: Viewer) -> Screen:
    """The game in general, with all of its variants."""
    presenter = presenter_named(game_key)
    rows = [
        [play_button(game_key), Button(_("Learn"), press_id("learn", game_key))],
        [turn_button(number, lambda other: press_id("rules", game_key, other))],
    ]
    return _page(presenter, None, number, viewer, rows)


def page_of(game: AnyGame, number: int, viewer: Viewer, rows: Sequence[Row]) -> Screen:
    """One form of a game, as it is played at a table."""
    return _page(presenter_named(game.key), game, number, viewer, rows)


def turn_button(number: int, make_id: Callable[[int], str]) -> Button:
    """To the other page."""
    other = int(number < 1)
    return Button(str(_TITLES[other]), make_id(other))


def play_button(game_key: str) -> Button:
    return Button(_("Play the computer"), press_id("play", game_key, "matched"), "success")


def _page(
    presenter: AnyPresenter, game: AnyGame | None, number: int, viewer: Viewer, rows: Sequence[Row]
) -> Screen:
    shown, scene = int(number >= 1), presenter.set_scene(viewer)
    picture = Picture("", _details(presenter, game)) if shown else _basics(presenter, game, scene)
    text, credit = presenter.illustrate(scene, picture.legend), presenter.rules.credit()
    if viewer.text_view:
        heading = f"**{labelled(presenter.rules.title, _TITLES[shown])}.**"
        return Screen(
            paragraphs(heading, text.replace(RULING, _("(House ruling)")), credit), rows=rows
        )
    return presenter.card(picture._replace(stage=str(_STAGES[shown])), text, rows, credit)


def _basics(presenter: AnyPresenter, game: AnyGame | None, scene: Scene[Any]) -> Picture:
    guide, rules = presenter.guide, presenter.rules
    basics = (
        guide.basics(game)
        if game
        else [*guide.basics(rules(rules.seat_counts[0])), str(guide.aside)]
    )
    if scene.viewer.text_view:
        example = lines(_("An example:"), presenter.describe(scene), guide.caption())
        return Picture("", paragraphs("" if game else presenter.pitch(), *basics, example))
    return Picture(presenter.board(scene).grid, lines(small(guide.caption()), *basics))


def _details(presenter: AnyPresenter, game: AnyGame | None) -> str:
    guide, variants = presenter.guide, []
    for option in presenter.rules.declared_options:
        if game is None:
            variants.append(f"**`{option.name}`**: {guide.variants[option.name]}")
        elif (value := game.options[option.name]) != option.default:
            variants.append(f"**{option.describe(value)}**: {guide.variants[option.name]}")
    how = _("Pick them in a lobby, or in `/{game} play`.", game=presenter.rules.key)
    heading = _("**At this table**") if game else lines(_("**Variants**"), small(how))
    return paragraphs(
        lines(*(f"- {rule}" for rule in guide.details)),
        heading if variants else "",
        *variants,
        small(_("{mark} marks our ruling on something that the author left open.", mark=RULING)),
    )
