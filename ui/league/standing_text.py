"""The words for a member's standing, which leaderboards, profiles and seasons share."""

from storage.league.standings import OVERALL, Measure, Standing
from ui.games.registry import PRESENTERS
from ui.kit.text import clip, counted, escape

MEASURES: dict[Measure, str] = {
    "score": "Running score",
    "rating": "Rating",
    "computers": "Against computers",
}

_LONGEST_NAME = 20


def game_title(game: str) -> str:
    return "All games" if game == OVERALL else PRESENTERS[game].title


def name(text: str) -> str:
    """Short enough to leave room for a number on a phone's line."""
    return escape(clip(text, _LONGEST_NAME))


def score(measure: Measure, standing: Standing) -> str:
    if measure == "rating":
        return f"{standing.score:,}{'?' * standing.provisional}"
    return counted(standing.score, "point")


def record(wins: int, draws: int, losses: int) -> str:
    drawn = f", {counted(draws, 'draw')}" if draws else ""
    return f"{counted(wins, 'win')}{drawn}, {counted(losses, 'loss', 'losses')}"


def details(game: str, standing: Standing) -> str:
    """Wins, draws and losses, and the game's own tally."""
    games = record(standing.wins, standing.draws, standing.losses)
    tally_name = None if game == OVERALL else PRESENTERS[game].rules.tally_name
    return f"{games} · {tally_name}: {standing.tally:,}" if tally_name else games
