"""The all-time scores worked out afresh from the tables, to hold the leaderboards against."""

from collections import Counter, defaultdict

from tables.facts import UnratedReason

FIGURES = ("score", "wins", "draws", "losses")
COUNT_FOR_NOBODY = (UnratedReason.NEVER_PLAYED, UnratedReason.OVER_LIMIT, UnratedReason.VOIDED)
"""What a table's ending says when it is on no leaderboard."""


async def recounted(club):
    lines = defaultdict(Counter)
    for (table_id,) in await club.bot.services.db.all("SELECT id FROM tables WHERE is_open = 0"):
        table = await club.table(table_id)
        if not (table.guild_id and table.match and table.places):
            continue
        seats = [pair for pair in zip(table.seats, table.places, strict=True) if pair[0].user_id]
        earned = [(seat, _earned(place, table.places)) for seat, place in seats]
        if not any(seat.acted and (table.has_computers or not won["wins"]) for seat, won in earned):
            continue  # A walkover.
        if table.unrated_reason in COUNT_FOR_NOBODY:
            continue
        measure = "computers" if table.has_computers else "score"
        for seat, figures in earned:
            for game in (table.terms.game, "overall") if seat.user_id > 0 else ():
                lines[table.guild_id, seat.user_id, measure, game] += figures
    return dict(lines)


async def on_the_leaderboards(club):
    rows = await club.bot.services.db.all(
        f"SELECT guild_id, user_id, measure, game, {', '.join(FIGURES)} FROM standings"
        " WHERE span = 'all' AND measure <> 'rating' AND user_id > 0"
    )
    lines = {row[:4]: Counter(dict(zip(FIGURES, row[4:], strict=True))) for row in map(tuple, rows)}
    return {key: figures for key, figures in lines.items() if any(figures.values())}


def _earned(place, places):
    if place > 1:
        return Counter(losses=1)
    return Counter(wins=1, score=3) if places.count(1) == 1 else Counter(draws=1, score=1)
