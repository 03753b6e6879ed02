"""What a tournament posts in its channel, besides its card."""

import re
from collections.abc import Sequence

from league.tournaments.model import Tournament
from league.tournaments.progress import round_name
from storage.tournaments import Notice
from ui.kit.screen import Screen
from ui.kit.text import clip, escape, lines, paragraphs, small
from ui.tournaments import wording
from ui.tournaments.card import look_buttons, screen

_PLAYER = re.compile(r"\{(\d+)\}")


def notices_screen(
    tournament: Tournament, notices: Sequence[Notice], by: Sequence[str | None]
) -> Screen:
    """`by` names who brought each about, if anyone did."""
    texts = (
        lines(_words(tournament, notice), small(f"By {escape(name)}") if name else "")
        for notice, name in zip(notices, by, strict=True)
    )
    return screen(tournament, paragraphs(*texts), [look_buttons(tournament)])


def room_screen(tournament: Tournament, room: int, called: Sequence[int]) -> Screen:
    text = lines(
        small(f"{escape(tournament.plan.name)} · {round_name(tournament, len(tournament.rounds))}"),
        *(
            f"**Game {game.label}** {wording.names(tournament, game.players, ' v ')}"
            for game in tournament.games_in(room)
        ),
        " ".join(f"<@{user_id}>" for user_id in called),
    )
    return Screen(text, notify=called)


def thread_name(tournament: Tournament, room: int) -> str:
    first, *others = tournament.games_in(room)
    if others:
        who = f"Games {first.label} to {others[-1].label}"
    else:
        who = " v ".join(tournament.people[player].name for player in first.players)
    return f"{clip(who, 40)} · {round_name(tournament, len(tournament.rounds))}"


def _words(tournament: Tournament, notice: Notice) -> str:
    return _PLAYER.sub(
        lambda found: f"**{wording.name(tournament, int(found[1]))}**", escape(notice.text)
    )
