"""What there is to play, and the shortest way into it."""

from typing import NamedTuple

from community.party.guests import MOST_GUESTS
from games.base import LEVELS
from language import _
from tables.place import Place
from ui.games.registry import PRESENTERS, presenter_named
from ui.kit.emoji import facts
from ui.kit.screen import Button, Screen, in_rows, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer
from ui.tables.levels import play_label

_ELSEWHERE = "`/tables` `/puzzle` `/leaderboard` `/profile` `/history` `/tournament` `/settings`"
_IN_THE_DM = "`/tables` `/puzzle` `/history` `/settings`"


class Installs(NamedTuple):
    """The links that add the app."""

    to_server: str
    to_member: str | None

    def line(self) -> str:
        """In place of buttons, for which a small phone has no room."""
        own = f"[{_('Add to my apps')}]({self.to_member})" if self.to_member else ""
        return small(facts(f"[{_('Add to a server')}]({self.to_server})", own))


def help_screen(viewer: Viewer, place: Place, installs: Installs) -> Screen:
    in_server = place.guild_id is not None
    party = [Button(_("Start a party"), press_id("party"), "success", "🎉")] if in_server else []
    games = [
        Button(str(presenter.rules.title), press_id("game", key), "primary")
        for key, presenter in PRESENTERS.items()
    ]
    icons = [
        presenter.set_scene(viewer).tile(presenter.emblem[0][0], presenter.emoji)
        for presenter in PRESENTERS.values()
    ]
    pitches = (
        lines(f"{icon} **{presenter.rules.title}**", small(str(presenter.pitch)))
        for icon, presenter in zip(icons, PRESENTERS.values(), strict=True)
    )
    return Screen(
        paragraphs(
            lines(_party_pitch() if in_server else "", *pitches),
            lines(
                small(_("Also {commands}", commands=_ELSEWHERE if in_server else _IN_THE_DM)),
                installs.line(),
            ),
        ),
        _("Club Car · pick a game"),
        [
            [*party, Button(_("Daily"), press_id("daily"), emoji="📅")],
            *in_rows(games, 2),
        ],
        above="" if viewer.text_view else " ".join(icons),
    )


def _party_pitch() -> str:
    pitch = _("An evening of short games, for 2 to {most}.", most=MOST_GUESTS)
    return lines(f"🎉 **{_('Party')}**", small(pitch))


def game_screen(key: str, viewer: Viewer, *, in_company: bool) -> Screen:
    presenter = presenter_named(key)
    levels = [Button(play_label(level), press_id("play", key, level)) for level in LEVELS]
    variants = _("`/{game} play` has every variant.", game=key)
    if in_company:
        variants = _("`/{game} play` has every variant, and can challenge a member.", game=key)
    return Screen(
        lines(str(presenter.pitch), small(variants)),
        str(presenter.rules.title),
        [
            [
                Button(_("Play"), press_id("play", key, "matched"), "success"),
                Button(_("Learn"), press_id("learn", key), "primary"),
                Button(_("Rules"), press_id("rules", key, 0)),
            ],
            levels,
            [
                *([Button(_("Open a table"), press_id("play", key, "open"))] if in_company else []),
                Button(_("All games"), press_id("help")),
            ],
        ],
        colour=presenter.colour,
        above=presenter.banner(viewer),
    )
