"""What there is to play, and the shortest way into it."""

from games.base import LEVELS
from ui.games.registry import PRESENTERS, presenter_named
from ui.kit.screen import Button, Screen, in_rows, press_id
from ui.kit.text import lines, paragraphs, small
from ui.kit.viewer import Viewer

_ELSEWHERE = "`/tables` `/leaderboard` `/profile` `/history` `/tournament` `/settings`"
_PARTY = lines("🎉 **Party**", small("An evening of short games, for 2 to 32."))
_IN_THE_DM = "`/tables` `/history` `/settings`"


def help_screen(viewer: Viewer, *, in_server: bool) -> Screen:
    party = [Button("Start a party", press_id("party"), "success", "🎉")] if in_server else []
    games = [
        Button(presenter.rules.title, press_id("game", key), "primary")
        for key, presenter in PRESENTERS.items()
    ]
    icons = [
        presenter.set_scene(viewer).tile(presenter.emblem[0][0], presenter.emoji)
        for presenter in PRESENTERS.values()
    ]
    pitches = (
        lines(f"{icon} **{presenter.rules.title}**", small(presenter.pitch))
        for icon, presenter in zip(icons, PRESENTERS.values(), strict=True)
    )
    return Screen(
        paragraphs(
            lines(_PARTY if in_server else "", *pitches),
            small(f"Also {_ELSEWHERE if in_server else _IN_THE_DM}"),
        ),
        "Club Car · pick a game",
        [[*party, Button("Daily", press_id("daily"), emoji="📅")], *in_rows(games, 2)],
        above="" if viewer.text_view else " ".join(icons),
    )


def game_screen(key: str, viewer: Viewer, *, in_server: bool) -> Screen:
    presenter = presenter_named(key)
    levels = [Button(f"Play {level}", press_id("play", key, level)) for level in LEVELS]
    return Screen(
        lines(
            presenter.pitch,
            small(f"`/{key} play` has every variant{', and can challenge a member' * in_server}."),
        ),
        presenter.rules.title,
        [
            [
                Button("Play", press_id("play", key, "matched"), "success"),
                Button("Learn", press_id("learn", key), "primary"),
                Button("Rules", press_id("rules", key, 0)),
            ],
            levels,
            [
                *([Button("Open a table", press_id("play", key, "open"))] if in_server else []),
                Button("All games", press_id("help")),
            ],
        ],
        colour=presenter.colour,
        above=presenter.banner(viewer),
    )
