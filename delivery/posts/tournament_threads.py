"""Posts a tournament's notices, and makes the threads that its games are played in."""

import asyncio
import logging
import re
from collections.abc import Sequence

import discord

from cogs.shared.services import AppServices
from delivery.errors import NeedsNewMessage, Unreachable, classify_errors
from league.tournaments.model import Pairing, Tournament
from league.tournaments.progress import round_name
from storage import members
from storage import tournaments as rows
from storage.tournaments import Notice
from ui.kit.screen import Screen
from ui.kit.text import clip, escape, lines, paragraphs, small
from ui.tournaments import wording
from ui.tournaments.card import look_buttons, screen

log = logging.getLogger(__name__)

_HAS_A_THREAD = 160004
_THREAD_PATIENCE = 10
"""Seconds. Discord's limit on new threads can mean a wait of minutes, which a round can't spare."""
_PLAYER = re.compile(r"\{(\d+)\}")


class DiscordTournamentChannel:
    def __init__(self, client: discord.Client, services: AppServices) -> None:
        self._client = client
        self._db = services.db
        self._sender = services.sender

    async def announce(self, tournament: Tournament, notices: Sequence[Notice]) -> bool:
        text = paragraphs(*[await self._words(tournament, notice) for notice in notices])
        message = screen(tournament, text, [look_buttons(tournament)])
        return await self._send(tournament, message, f"notice/{notices[0].number}") is not None

    async def introduce(self, tournament: Tournament, room: int) -> int | None:
        games, number = _games_in(tournament, room), len(tournament.rounds)
        # A live table pings everyone for Ready. A relaxed one pings only whoever moves first.
        called = [
            user_id
            for game in (games if tournament.plan.pace == "relaxed" else ())
            for user_id in (tournament.people[n].user_id for n in tournament.contenders(game))
            if (await members.preferences(self._db, user_id)).pings
        ]
        text = lines(
            small(f"{escape(tournament.plan.name)} · {round_name(tournament, number)}"),
            *(
                f"**Game {game.label}** {wording.names(tournament, game.players, ' v ')}"
                for game in games
            ),
            " ".join(f"<@{user_id}>" for user_id in called),
        )
        return await self._send(tournament, Screen(text, notify=called), f"room/{number}/{room}")

    async def open_thread(self, tournament: Tournament, room: int, message_id: int) -> int | None:
        """A thread takes its message's id, so asking twice after a crash makes only one."""
        try:
            async with asyncio.timeout(_THREAD_PATIENCE):
                with classify_errors():
                    await self._client.http.start_thread_with_message(
                        tournament.channel_id,
                        message_id,
                        name=_thread_name(tournament, room),
                        auto_archive_duration=60 if tournament.plan.pace == "live" else 10080,
                    )
        except (discord.HTTPException, NeedsNewMessage, Unreachable, TimeoutError) as error:
            if getattr(error, "code", None) != _HAS_A_THREAD:
                log.info("Tournament %s plays without threads: %r", tournament.id, error)
                return None
        return message_id

    async def _send(self, tournament: Tournament, message: Screen, purpose: str) -> int | None:
        try:
            purpose = f"tournament/{tournament.id}/{purpose}"
            return await self._sender.send(tournament.channel_id, message, purpose)
        except Unreachable as fault:
            log.info("Tournament %s can't post in its channel: %s", tournament.id, fault)
            return None

    async def _words(self, tournament: Tournament, notice: Notice) -> str:
        text = _PLAYER.sub(
            lambda found: f"**{wording.name(tournament, int(found[1]))}**", escape(notice.text)
        )
        by = notice.by_user_id and await rows.member_name(
            self._db, tournament.guild_id, notice.by_user_id
        )
        return lines(text, small(f"By {escape(by)}") if by else "")


def _games_in(tournament: Tournament, room: int) -> list[Pairing]:
    return [game for game in tournament.pairings if game.room == room]


def _thread_name(tournament: Tournament, room: int) -> str:
    first, *others = _games_in(tournament, room)
    if others:
        who = f"Games {first.label} to {others[-1].label}"
    else:
        who = " v ".join(tournament.people[player].name for player in first.players)
    return f"{clip(who, 40)} · {round_name(tournament, len(tournament.rounds))}"
