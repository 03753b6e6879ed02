"""A member's finished games, each with its buttons to review and export."""

from league.profile import History
from league.scoring import was_played
from storage.league.results import PastGame, Placing
from storage.league.standings import OVERALL
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import counted, lines, listed, ordinal, paragraphs, small, timestamp
from ui.league import standing_text

_MOST_NAMES = 3


def screen(user_id: int, game: str, history: History) -> Screen:
    if not history.games:
        of_what = "" if game == OVERALL else f" of {standing_text.game_title(game)}"
        return Screen(f"No finished games{of_what} here yet. `/help` starts one.", "📜 Past games")
    numbered = list(enumerate(history.games, 1))
    rows: list[Row] = [
        [
            Button(f"Review {number}", press_id("review", past.result.table_id)),
            Button(f"Export {number}", press_id("export", past.result.table_id)),
        ]
        for number, past in numbered
        if not past.result.stopped
    ]
    rows.append(
        [
            Button(label, press_id("history", user_id, game, before), "primary")
            for label, before in (("Newer", history.newer), ("Older", history.older))
            if before is not None
        ]
    )
    return Screen(
        paragraphs(*(_told(number, past, user_id) for number, past in numbered)),
        f"📜 Past games of {standing_text.name(history.games[0].names[user_id])}",
        rows,
    )


def _told(number: int, past: PastGame, user_id: int) -> str:
    result, placings, _ = past
    own = next(placing for placing in placings if placing.user_id == user_id)
    facts = [timestamp(result.ended)]
    if own.rating is not None:
        facts.append(f"rating {own.rating:,} ({own.rating_change:+})")
    if not was_played(result, placings):
        facts.append("never played")
    elif result.stopped:
        facts.append("stopped early")
    if result.in_tournament:
        facts.append("tournament ruling" if result.ruled else "tournament")
    return lines(
        f"**{number} · {standing_text.game_title(result.game)}**",
        f"{_how_it_went(past, own)} {_opponents(past, user_id)}",
        small(" · ".join(facts)),
    )


def _how_it_went(past: PastGame, own: Placing) -> str:
    seats = len(past.placings) + past.result.computers
    if own.outcome == "win":
        return "Won against"
    if own.outcome == "draw":
        return "Drew with" if seats == 2 else "Shared 1st place against"
    return "Lost to" if seats == 2 else f"{ordinal(own.place)} of {seats}, against"


def _opponents(past: PastGame, user_id: int) -> str:
    others = [standing_text.name(name) for other, name in past.names.items() if other != user_id]
    if len(others) > _MOST_NAMES:
        others[_MOST_NAMES - 1 :] = [f"{len(others) - _MOST_NAMES + 1} others"]
    if computers := past.result.computers:
        others.append("a computer" if computers == 1 else counted(computers, "computer"))
    return listed(others)
