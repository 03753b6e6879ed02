"""A member's profile: their record in each game, their trophies, their rivals and their ratings."""

from collections.abc import Sequence

from league.profile import NEWEST, Profile
from storage.league.standings import OVERALL
from tables.model import Person
from ui.games.registry import PRESENTERS
from ui.kit.screen import Attachment, Button, Screen, press_id
from ui.kit.text import counted, escape, lines, ordinal, paragraphs, small
from ui.league import standing_text

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 12
_TROPHIES = {"season": "🏅", "tournament": "🏆"}


def screen(member: Person, profile: Profile, chart: bytes | None) -> Screen:
    """Without a `chart`, each rating's course is drawn in text."""
    title = f"👤 {escape(member.name)}"
    if not profile.records and not profile.trophies:
        return Screen("No finished games here yet. `/help` starts one.", title)
    games = (_game(profile, game, in_text=chart is None) for game in PRESENTERS)
    provisional = any(line.provisional for line in profile.records.values())
    return Screen(
        paragraphs(_summary(profile), _trophies(profile), *games, _rivals(profile)),
        title,
        rows=[
            [
                Button("Past games", press_id("history", member.user_id, OVERALL, NEWEST)),
                Button("Leaderboard", press_id("standings", "score", OVERALL, "season", 0)),
            ]
        ],
        footer="? marks a provisional rating." if provisional else "",
        attachment=Attachment("ratings.png", chart) if chart else None,
    )


def _summary(profile: Profile) -> str:
    overall = profile.records.get(("score", OVERALL))
    rating = profile.records.get(("rating", OVERALL))
    season = ""
    if profile.season_rank:
        points = counted(profile.season_score, "point")
        season = f"Season {profile.season}: **{ordinal(profile.season_rank)}** with {points}"
    return lines(
        season,
        overall and f"All time: {standing_text.score('score', overall)}",
        rating and f"Overall rating: {standing_text.score('rating', rating)}",
    )


def _game(profile: Profile, game: str, *, in_text: bool) -> str:
    among_people = profile.records.get(("score", game))
    with_computers = profile.records.get(("computers", game))
    if not among_people and not with_computers:
        return ""
    parts = [f"**{standing_text.game_title(game)}**"]
    if among_people:
        rating = profile.records.get(("rating", game))
        rated = f" · rating {standing_text.score('rating', rating)}" if rating else ""
        parts.append(standing_text.score("score", among_people) + rated)
        if in_text and game in profile.trails:
            parts.append(_course(profile.trails[game]))
        parts.append(small(standing_text.details(game, among_people)))
    if with_computers:
        record = standing_text.record(
            with_computers.wins, with_computers.draws, with_computers.losses
        )
        parts.append(small(f"Against computers: {record}"))
    return lines(*parts)


def _course(trail: Sequence[int]) -> str:
    recent = trail[-_MOST_BARS:]
    low, spread = min(recent), max(recent) - min(recent) or 1
    bars = "".join(_BARS[(rating - low) * (len(_BARS) - 1) // spread] for rating in recent)
    return f"`{bars}` {recent[-1] - recent[0]:+} in {counted(len(recent) - 1, 'game')}"


def _trophies(profile: Profile) -> str:
    if not profile.trophies:
        return ""
    earlier = profile.trophy_count - len(profile.trophies)
    return lines(
        "**Trophies**",
        *(f"{_TROPHIES[trophy.kind]} {escape(trophy.title)}" for trophy in profile.trophies),
        small(f"and {earlier:,} earlier" if earlier else ""),
    )


def _rivals(profile: Profile) -> str:
    if not profile.rivals:
        return ""
    return lines(
        "**Head to head**",
        *(
            f"v {standing_text.name(name)}: {standing_text.record(*record)}"
            for _, name, *record in profile.rivals
        ),
    )
