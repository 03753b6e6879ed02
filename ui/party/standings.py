"""Tonight's score, and the podium."""

from collections.abc import Sequence

from community.party import scoring
from community.party.model import Party
from community.party.scoring import Line
from language import _, labelled, ngettext, ordinal
from ui.kit.emoji import facts
from ui.kit.screen import Button, press_id
from ui.kit.text import lines, paragraphs, small
from ui.party.wording import names, some_names

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_AT_THE_TOP = 5
_IN_FULL_SIZE = 8


def in_brief(party: Party) -> str:
    """In two lines, for while a round is on."""
    standings, known = scoring.standings(party), names(party)
    top = _top(standings)
    leaders = (f"{MEDALS[n.place]} {known[n.guest]} **{n.points}**{_gone(party, n)}" for n in top)
    return lines(facts(*leaders), _the_rest(party, standings[len(top) :]))


def in_full(party: Party, reader: int | None = None) -> str:
    """With what the latest round has changed. A guest gets the leaders and their own line."""
    standings, known = scoring.standings(party), names(party)
    before = {n.guest: n.place for n in scoring.standings(party, party.round) if n.points}
    top = _top(standings)

    def told(line: Line) -> str:
        game = party.latest_of(line.guest)
        gained = game.points.get(line.guest) if game else None
        climbed = before.get(line.guest, 0) - line.place
        parts = (
            (line.points and MEDALS.get(line.place)) or ordinal(line.place),
            f"**{_('You')}**" if line.guest == reader else known[line.guest],
            f"**{line.points}**",
            f"(+{gained})" if gained else "",
            f"▲{climbed}" if climbed > 0 else "",
        )
        return " ".join(filter(None, parts)) + _gone(party, line)

    rest = standings[len(top) :]
    if reader and not top:  # Nobody has scored.
        return ""
    if reader:
        return lines(*map(told, top), *(told(line) for line in rest if line.guest == reader))
    return lines(*map(told, top), _the_rest(party, rest))


def _top(standings: Sequence[Line]) -> list[Line]:
    return [line for line in standings[:_MOST_AT_THE_TOP] if line.points and line.place in MEDALS]


def _the_rest(party: Party, rest: Sequence[Line]) -> str:
    known, scored = names(party), any(game.points for game in party.games)
    text = facts(*(known[n.guest] + f" {n.points}" * scored + _gone(party, n) for n in rest))
    return small(text) if len(rest) > _IN_FULL_SIZE else text


def _gone(party: Party, line: Line) -> str:
    return " 💤" if party.is_open and not party.present[line.guest] else ""


def podium(party: Party, reader: int | None = None) -> str:
    if not (winners := scoring.winners(party)):
        return _("Over, with no winner.")
    who = some_names(names(party), winners)
    won = ngettext("{names} wins the night", "{names} share the night", len(winners), names=who)
    return paragraphs(lines(f"## 🏆 {won}", in_full(party, reader)), _feats(party))


def podium_title(party: Party) -> str:
    if rounds := len({game.round for game in party.games if game.points}):
        return "🎉 " + ngettext("After {count} round", "After {count} rounds", rounds)
    return "🎉 " + _("Party")


def podium_buttons(party: Party) -> list[Button]:
    new = Button(_("New party"), press_id("party"))
    if not party.games:
        return [new._replace(style="primary")]
    return [Button(_("Play on"), press_id("party-on", party.id), "primary"), new]


def _feats(party: Party) -> str:
    known, told = names(party), []
    streak, biggest_win, perfect = scoring.feats(party)
    if streak:
        feat = ngettext("{count} win in a row", "{count} wins in a row", streak.times)
        told.append(labelled(f"🔥 {feat}", some_names(known, streak.guests)))
    if biggest_win:
        feat = ngettext("Beat {count} at once", "Beat {count} at once", biggest_win.times)
        told.append(labelled(f"💪 {feat}", some_names(known, biggest_win.guests)))
    if perfect:
        feat = ngettext("{count} perfect race", "{count} perfect races", perfect.times)
        told.append(labelled(f"🏁 {feat}", some_names(known, perfect.guests)))
    return lines(*told)
