"""Closing a season, and looking back at those that are closed."""

from collections.abc import Sequence

from league.seasons import Title
from storage.league.leagues import Season
from storage.league.standings import OVERALL
from ui.kit.screen import Button, Screen, press_id
from ui.kit.text import lines, listed, paragraphs, small, timestamp
from ui.league import standing_text

_MOST_NAMES = 3


def confirmation(number: int, titles: Sequence[Title]) -> Screen:
    return Screen(
        paragraphs(
            "As things stand, these trophies go out:",
            _winners(titles),
            f"The final standings are kept. Season {number + 1} starts with everyone on 0 points,"
            " and ratings carry on. **This can't be undone.**",
        ),
        f"Close season {number}?",
        [
            [
                Button(f"Close season {number}", press_id("season-close", number), "danger"),
                Button("Keep playing", press_id("season-keep")),
            ]
        ],
    )


def announcement(number: int, titles: Sequence[Title]) -> Screen:
    return Screen(
        paragraphs(
            _winners(titles),
            f"The trophies are on `/profile`. Season {number + 1} begins now, with everyone on 0.",
        ),
        f"🏁 Season {number} is over",
        [[_final_standings(number)]],
    )


def summary(season: Season, titles: Sequence[Title], present: int) -> Screen:
    """A season's winners, or its leaders while it runs."""
    number, began = season.number, timestamp(season.began, "d")
    if season.closed is None:
        dates = f"Running since {began}. The leaders so far:" if titles else ""
        nobody = "Nobody has scored against another member yet. `/help` starts a game."
        standings = Button("Standings", press_id("standings", "score", OVERALL, "season", 0))
    else:
        dates = f"{began} to {timestamp(season.closed, 'D')}"
        nobody = "Its winners are no longer listed."
        standings = _final_standings(number)
    neighbours = [
        Button(f"Season {other}", press_id("season-show", other))
        for other in (number - 1, number + 1)
        if 1 <= other <= present
    ]
    return Screen(
        paragraphs(dates, _winners(titles) or nobody),
        f"📅 Season {number}",
        [[standings], neighbours],
    )


def _final_standings(number: int) -> Button:
    return Button("Final standings", press_id("standings", "score", OVERALL, number, 0))


def _winners(titles: Sequence[Title]) -> str:
    return lines(*map(_winner, titles))


def _winner(title: Title) -> str:
    names = [f"**{standing_text.name(entry.name)}**" for entry in title.holders]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = ["others"]
    score = standing_text.score(title.board.measure, title.holders[0].standing)
    return lines(f"🏅 {listed(names)}", small(f"{title.name} · {score}"))
