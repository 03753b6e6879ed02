"""What there is to play, and the shortest way into it."""

from games.base import LEVELS
from ui.games.registry import PRESENTERS
from ui.kit.screen import Button, Screen, in_rows, press_id
from ui.kit.text import lines, paragraphs, small


def help_screen() -> Screen:
    games = [
        Button(presenter.rules.title, press_id("game", key), "primary", presenter.emoji)
        for key, presenter in PRESENTERS.items()
    ]
    return Screen(
        paragraphs(
            "Tabletop games that you have never played. Each takes a minute to learn.",
            *(
                lines(f"**{presenter.title}**", presenter.pitch)
                for presenter in PRESENTERS.values()
            ),
            small(
                "`/tables` finds your games. There is also `/leaderboard`, `/profile`,"
                " `/history`, `/tournament` and `/settings`."
            ),
        ),
        "🚃 Club Car",
        [*in_rows(games, 2), [Button("Today's puzzle", press_id("daily"), emoji="📅")]],
    )


def game_screen(key: str) -> Screen:
    presenter = PRESENTERS[key]
    easy, *stronger = [
        Button(
            f"Play {level}",
            press_id("play", key, level),
            "success" if level == "easy" else "secondary",
        )
        for level in LEVELS
    ]
    return Screen(
        paragraphs(
            presenter.pitch,
            "Play the computer now, take the one-minute lesson, or open a table for others.",
            small(f"`/{key} play` can challenge a member, and has every variant."),
        ),
        presenter.title,
        [
            [
                easy,
                Button("Learn", press_id("learn", key), "primary"),
                Button("Rules", press_id("rules", key, 0)),
            ],
            stronger,
            [
                Button("Open a table", press_id("play", key, "open")),
                Button("All games", press_id("help")),
            ],
        ],
        colour=presenter.colour,
    )
