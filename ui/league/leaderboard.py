"""A page of a leaderboard, and the controls that lead to the other boards."""

from league.cleanup_job import IDLE_DAYS
from league.leaderboard import Page, Ranked, Wish
from league.ratings import GAMES_TO_SETTLE, OPPONENTS_TO_SETTLE, RECENT_GAMES
from league.scoring import POINTS
from storage.league.standings import OVERALL, Board, Measure
from ui.games.registry import PRESENTERS
from ui.kit.screen import Button, Choice, Menu, Row, Screen, pager, press_id
from ui.kit.text import lines, ordinal, paragraphs, small
from ui.league import standing_text

PERIODS = {"week": "This week", "season": "This season", "all": "All time"}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BUTTONS: dict[Measure, str] = {
    "score": "By points",
    "rating": "By rating",
    "computers": "v computers",
}
_EMPTY: dict[Measure, str] = {
    "score": "No games here yet. `/help` starts one.",
    "rating": "No ratings here yet. A game between members is rated, unless it is set to casual.",
    "computers": "No games against computers here yet. `/help` starts one.",
}


def screen(wish: Wish, page: Page, reader_name: str) -> Screen:
    board = page.board
    stands_in = board.measure != wish.measure
    heading = lines(
        f"**{standing_text.MEASURES[board.measure]}** · {_period(wish, board)}",
        small(f"Page {page.number + 1:,} of {page.pages:,}" if page.pages > 1 else ""),
        small("Shown because there are no games between members yet." if stands_in else ""),
    )
    listed = lines(*(_line(board, line, own=line == page.own) for line in page.lines))
    return Screen(
        paragraphs(heading, listed or _EMPTY[board.measure], _own_line(page, reader_name)),
        title="🏆 Leaderboard"
        if board.game == OVERALL
        else f"{PRESENTERS[board.game].title} leaders",
        rows=_controls(wish, page),
        footer=_key(page),
    )


def _period(wish: Wish, board: Board) -> str:
    if board.span != "season":
        return PERIODS[board.span]
    return f"Season {board.term}" + ("" if wish.period == "season" else ", final")


def _line(board: Board, line: Ranked, *, own: bool) -> str:
    rank, (_, name, record) = line
    place = "💤" if rank is None else _MEDALS.get(rank) or ordinal(rank)
    score = standing_text.score(board.measure, record)
    return lines(
        f"{place} **{standing_text.name(name)}** · {score}{' 👈' * own}",
        small(standing_text.details(board.game, record)),
    )


def _own_line(page: Page, reader_name: str) -> str:
    if not page.lines and page.own is None:
        return ""
    if page.own is None or not page.own.entry.standing.games:
        return small(f"{standing_text.name(reader_name)} isn't on this board.")
    if page.own in page.lines:
        return ""
    idle = f"Not listed after {IDLE_DAYS} days without a rated game." * (page.own.rank is None)
    return lines(_line(page.board, page.own, own=True), small(idle))


def _key(page: Page) -> str:
    if page.board.measure != "rating":
        return f"A win is {POINTS['win']} points, a shared first place {POINTS['draw']}."
    shown = [*page.lines, page.own] if page.own else page.lines
    if not any(line.entry.standing.provisional for line in shown):
        return ""
    return (
        f"A provisional rating (?) is listed last. To settle it, play {GAMES_TO_SETTLE} rated games"
        f" and meet {OPPONENTS_TO_SETTLE} different opponents in every {RECENT_GAMES}."
    )


def _controls(wish: Wish, page: Page) -> list[Row]:
    games = [Choice("All games", OVERALL, emoji="🏆", chosen=wish.game == OVERALL)]
    games += [
        Choice(presenter.rules.title, key, emoji=presenter.emoji, chosen=key == wish.game)
        for key, presenter in PRESENTERS.items()
    ]
    periods = [
        Button(label, press_id("standings", *wish._replace(period=period), 0))
        for period, label in PERIODS.items()
        if period != wish.period
    ]
    measures = [
        Button(label, press_id("standings", *wish._replace(measure=measure), 0))
        for measure, label in _BUTTONS.items()
        if measure not in (wish.measure, page.board.measure)
    ]
    paging = pager("standings", *wish, page=page.number, pages=page.pages)
    if paging:
        paging.append(Button("Find me", press_id("standings-me", *wish)))
    menu = Menu(press_id("standings-game", wish.measure, wish.period), "Which game?", games)
    return [paging, [menu], periods, measures]
