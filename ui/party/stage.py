"""What the channel sees of a party. It is drawn from the spectator's view, so it leaks nothing."""

from collections.abc import Sequence
from typing import Any

from community.party import race, scoring, seating
from community.party.model import RACE, Party, PartyGame
from language import _, labelled, listed, ngettext
from tables.model import Table
from ui.games.presenter import Picture, Scene
from ui.games.registry import PRESENTERS
from ui.kit.emoji import facts
from ui.kit.screen import Screen, packed
from ui.kit.text import lines, paragraphs, small, timestamp
from ui.kit.viewer import Viewer
from ui.party import standings, wording
from ui.party.race import best_board, runners, score_of, starting_board
from ui.party.view import PartyView
from ui.tables.moment import best_moment
from ui.tables.scene import presenter_of, public_scene

_MOST_HANDS = 2
"""A whole showdown would fill a phone."""


def stage_screen(view: PartyView) -> Screen:
    party = view.party
    if not party.is_open:
        return podium_screen(view)
    join, mine = wording.join_button(party), wording.my_game_button(party)
    if top := scoring.top_game(party):
        buttons = [mine, wording.watch_button(party), join, wording.more_button(party)]
        grid, text = _round(view, top)
        title = wording.round_title(party, top)
    else:
        leading, mine = wording.host_buttons(party), mine._replace(style="secondary")
        buttons = [*leading, join] if party.games else [join, *leading]
        buttons += (mine, wording.more_button(party))
        grid, text = between_rounds(view)
        title = break_title(party)
    return wording.card(view.viewer, f"🎉 {title}", text, packed(buttons), grid)


def podium_screen(view: PartyView) -> Screen:
    party = view.party
    moment = highlight(view) if scoring.winners(party) else Picture("")
    text = lines(small(moment.stage), standings.podium(party, view.guest))
    rows = [standings.podium_buttons(party)]
    return wording.card(view.viewer, standings.podium_title(party), text, rows, moment.grid)


def break_title(party: Party) -> str:
    if not party.games:
        return _("Party")
    return _("After round {number} of {rounds}", number=party.round, rounds=party.rounds)


def between_rounds(view: PartyView) -> tuple[str, str]:
    """The grid and the text."""
    party, next_line = view.party, wording.next_line(view.party, view.guest)
    if party.games:
        grid, detail, headline = highlight(view)
        moment = lines(f"### {headline}" if headline else "", detail)
        next_line = small(next_line) if party.starts else next_line
        return grid, paragraphs(moment, lines(standings.in_full(party, view.guest), next_line))
    game = seating.next_game(party)
    banner = PRESENTERS[race.puzzle_game(party) if game == RACE else game].banner(view.viewer)
    pitch = ngettext(
        "{count} short game for everyone here. No need to know it.",
        "{count} short games for everyone here. No need to know them.",
        party.rounds,
    )
    known = wording.names(party)
    return banner, paragraphs(pitch, facts(*(f"**{known[n]}**" for n in party.here)), next_line)


def highlight(view: PartyView) -> Picture:
    """The best moment of the round that has ended. Its `stage` is the headline."""
    if view.best_table and (moment := best_moment(view.best_table, view.viewer)):
        return Picture(moment.grid, moment.detail, moment.line)
    for game in view.party.latest:
        if (run := game.race) and (order := runners(view, game)):
            if not (most := run.runs[order[0]].score):
                cracked = any(each.score for each in run.runs.values())  # By one since expelled.
                return Picture("", "" if cracked else _("Nobody cracked that one."))
            best = [guest for guest in order if run.runs[guest].score == most]
            who = wording.some_names(wording.names(view.party), best)
            board = best_board(view, run, best[0])
            return board._replace(stage=labelled(f"🏆 {who}", score_of(view, run, best[0])))
    return Picture("")


def _round(view: PartyView, top: PartyGame) -> tuple[str, str]:
    party, picture = view.party, Picture("")
    if top.race:
        picture, left = starting_board(view, top.race), len(race.still_running(party, top))
        still = facts(
            ngettext("{count} is still racing", "{count} are still racing", left),
            _("ends {when}", when=timestamp(top.race.ends)),
        )
    else:
        if table := view.table_of(top):
            picture = _top_table(table, view.viewer, alone=len(party.latest) == 1)
        still = ngettext(
            "{count} of {tables} tables is still playing",
            "{count} of {tables} tables are still playing",
            len(party.live),
            tables=len(party.latest),
        ) * (len(party.latest) > 1)
    last = small(facts(still, wording.double_points(top.double)))
    return picture.grid, paragraphs(picture.legend, lines(standings.in_brief(party), last))


def at_a_glance(table: Table, scene: Scene[Any]) -> Picture:
    """Of a showdown, only the best hands."""
    picture = presenter_of(table).board(scene)
    if not table.terms.rules.deals_hands:
        return picture
    hands, told = picture.grid.splitlines(), picture.legend.splitlines()
    # The board's own heading, "Last round", would be taken for the party's.
    legend = lines(small(_("Last showdown")), *told[1 : 1 + _MOST_HANDS]) if hands[1:] else ""
    return Picture(lines(*hands[:_MOST_HANDS]), legend, picture.stage)


def _top_table(table: Table, viewer: Viewer, *, alone: bool) -> Picture:
    scene = public_scene(table, viewer)
    grid, legend, stage = at_a_glance(table, scene)
    if not (legend or alone):  # Poker, before its first showdown.
        legend = listed(scene.names)
    return Picture(grid, lines(small(facts("" if alone else _("Top table"), stage)), legend))


def call_screen(party: Party, called: Sequence[int], pinged: Sequence[int]) -> Screen:
    """Leads guests to their round, or to its introduction. Those not `pinged` go by name."""
    known, ids = wording.names(party), {guest: party.people[guest].user_id for guest in called}
    who = " ".join(f"<@{ids[n]}>" if ids[n] in pinged else known[n] for n in called)
    what = wording.round_title(party, party.live[0]) if party.live else ""
    text = lines(who, small(what or _("The next game is new to you. Have a look first.")))
    return Screen(text, rows=[[wording.my_game_button(party)]], notify=pinged)
