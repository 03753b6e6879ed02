"""What a manager is asked and told about voids and bars, and the log of their acts."""

from collections.abc import Mapping, Sequence

from community.moderation.acts import Act
from games.member_text import Named, told_apart
from language import _, labelled, later, listed, ngettext
from storage.moderation.acts import Entry
from storage.scores.results import PastGame
from tables.model import Person
from ui.kit.screen import Button, Screen, pager, press_id
from ui.kit.text import escape, lines, small, timestamp
from ui.moderation.by_whom import done_by
from ui.scores.standing_text import game_title
from ui.server.changes import WORDED

ACTS_A_PAGE = 10
# Translators: in the log, each follows a manager's name. {detail} is a number or a name.
_ACTS = {
    Act.VOIDED: later("voided table {detail}"),
    Act.BARRED: later("barred {target}"),
    Act.UNBARRED: later("unbarred {target}"),
    Act.VOIDED_SEASON: later("voided the trophies and season of {target} (games: {detail})"),
    Act.ENDED_TABLE: later("ended table {detail}"),
    Act.CLOSED_SEASON: later("closed season {detail}"),
    Act.CHANGED_SETTING: later("changed /server {detail}"),
    Act.OVERRULED_ORGANISER: later("acted for the organiser of {detail}"),
    Act.PLANNED_NIGHT: later("planned a games night"),
    Act.CANCELLED_NIGHT: later("called off a games night"),
    Act.RULED_WIN: later("ruled a win for {target} in {detail}"),
    Act.RULED_DRAW: later("ruled a draw for {target} in {detail}"),
    Act.RULED_LOSS: later("ruled a loss for {target} in {detail}"),
    Act.REMOVED_PLAYER: later("removed {target} from {detail}"),
    Act.READMITTED_PLAYER: later("let {target} back into {detail}"),
    Act.CANCELLED_TOURNAMENT: later("cancelled {detail}"),
}


def void_question(past: PastGame) -> Screen:
    result = past.result
    text = lines(
        _game(past),
        _("Its points and rating changes are taken back, and I say so here. This can't be undone."),
        small(_("Later games are not rated again, and a closed season stays as it was.")),
        small(_("Its tournament gives no points for it either.")) if result.in_tournament else "",
        small(_("Its party gives no points for it either.")) if result.in_party else "",
    )
    yes = Button(_("Yes, void it"), press_id("server-void", result.table_id), "danger")
    return Screen(text, _("Void table {table}?", table=result.table_id), [[yes, _no()]])


def void_notice(past: PastGame, by: Person) -> str:
    return lines(
        "🚫 " + _("Table {table} is void, and counts for nobody.", table=past.result.table_id),
        _game(past),
        done_by(by.name),
    )


def bar_question(member: Person, games: int, trophies: int) -> Screen:
    def yes(label: str, void: int) -> Button:
        return Button(label, press_id("server-bar", member.user_id, void, member.name), "danger")

    rows = [[yes(_("Yes, bar them"), 0), _no()]]
    text = _(
        "They leave their games, parties and tournaments here, and their games nights and sign-ups"
        " are called off. Until `/server unbar` they can't play, and are on no leaderboard."
    )
    if games or trophies:
        rows.append([yes(_("Bar and void"), 1)])
        of_games = ngettext(
            "{count} game of this season, for everyone who played",
            "{count} games of this season, for everyone who played",
            games,
        )
        text = lines(
            text,
            _("**Bar and void** also takes these back. I say so here, and it can't be undone."),
            f"- {of_games}" if games else "",
            "- " + ngettext("{count} trophy", "{count} trophies", trophies) if trophies else "",
        )
    return Screen(text, _("Bar {name}?", name=escape(member.name)), rows)


def barred(member: Person) -> str:
    return _("{name} is barred from playing here.", name=f"**{escape(member.name)}**")


def unbarred(member: Person) -> str:
    return _("{name} can play here again.", name=f"**{escape(member.name)}**")


def season_notice(member: Person, games: int, by: Person) -> str:
    name = f"**{escape(member.name)}**"
    void = (
        ngettext(
            "Void: the trophies of {name}, and their {count} game of this season.",
            "Void: the trophies of {name}, and their {count} games of this season.",
            games,
            name=name,
        )
        if games
        else _("Void: the trophies of {name}.", name=name)
    )
    return lines(f"🚫 {void}", done_by(by.name))


def log_screen(entries: Sequence[Entry], page: int, pages: int) -> Screen:
    people = [*{each for entry in entries for each in (entry.by, entry.target) if each}]
    names = dict(zip(people, map(escape, told_apart(people)), strict=True))
    text = lines(*(_entry(entry, names) for entry in entries)) or _("Nothing yet.")
    return Screen(
        text, _("What managers and organisers did"), [pager("server-log", page=page, pages=pages)]
    )


def _entry(entry: Entry, names: Mapping[Named, str]) -> str:
    act, target = Act(entry.code), f"**{names[entry.target]}**" if entry.target else ""
    if entry.detail and act in WORDED:
        deed = WORDED[act](entry.detail)
    else:
        deed = _ACTS[act](target=target, detail=escape(entry.detail))
    return f"{timestamp(entry.done, 'd')} **{names[entry.by]}** {deed}"


def _no() -> Button:
    return Button(_("No"), press_id("server-keep"))


def _game(past: PastGame) -> str:
    players = listed([*map(escape, told_apart(past.people))])
    return labelled(game_title(past.result.game), players)
