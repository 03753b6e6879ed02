"""Keeps each tournament's card current. Only this job edits it, so no old one covers a newer."""

from contextlib import suppress

from discord import Interaction

from cogs.shared.services import AppServices
from delivery import reply
from delivery.errors import DELIVERY_ERRORS, NeedsNewMessage, Unreachable
from league.tournaments import control
from league.tournaments.model import Tournament
from league.tournaments.service import CARD, NoSuchTournament, TournamentService
from storage import tournaments as rows
from storage.database import Queries
from storage.jobs import Job
from storage.tournaments import Card
from tables.service import NOTICEABLE_OUTAGE, REPLY_SECONDS
from ui.kit.screen import Screen
from ui.kit.text import jump_url
from ui.tournaments.card import card
from ui.tournaments.wording import Links

_CARDS_A_SECOND = 5
_LARGE = 8
_SECONDS_BETWEEN_EDITS = 3
"""Of a tournament with more than `_LARGE` players, whose joins and results come in bursts."""


async def links_of(db: Queries, tournament: Tournament) -> Links:
    going_on = [game.table_id for game in tournament.pairings if game.table_id and not game.decided]
    boards = await rows.boards(db, going_on)
    return {table_id: jump_url(tournament.guild_id, *where) for table_id, where in boards.items()}


async def show_new(services: AppServices, interaction: Interaction, tournament: Tournament) -> None:
    """Post the sign-up as the answer to the command that created it."""
    screen = card(tournament, {})
    shown = Card(await reply.send_public(interaction, screen), screen.digest, services.now())
    await services.scheduler.put(
        services.db,
        Job(CARD, tournament.id, tournament.guild_id, services.now()),
        along_with=[rows.put_card(tournament.id, tournament.channel_id, shown)],
    )


class TournamentCardPosts:
    def __init__(self, services: AppServices, tournaments: TournamentService) -> None:
        self._db = services.db
        self._now = services.now
        self._sender = services.sender
        self._tournaments = tournaments
        self._scheduler = services.scheduler
        services.scheduler.handle(CARD, self._draw)
        services.scheduler.after_outage.append(self._after_outage)

    async def _after_outage(self, seconds: float) -> None:
        """Have each card show its round's new end."""
        if seconds >= NOTICEABLE_OUTAGE:
            jobs = (
                Job(CARD, *each, self._now() + count / _CARDS_A_SECOND)
                for count, each in enumerate(await rows.running(self._db))
            )
            await self._scheduler.put(self._db, *jobs)

    async def _draw(self, job: Job) -> float | None:
        old = await rows.card(self._db, job.subject)
        with suppress(NoSuchTournament):
            tournament = await self._tournaments.load(job.subject)
            if (due := _not_before(tournament, old)) > self._now():
                return due
            links = await links_of(self._db, tournament)
            screen = card(tournament, links)
            if screen.digest == old.digest:
                return None
            # The edit may land though its answer is lost.
            await self._db.write(rows.doubt_card(tournament.id))
            try:
                message_id = await self._show(tournament, screen, old.message_id)
            except Unreachable:
                if tournament.is_open and not tournament.pause:
                    await self._tournaments.change(tournament.id, control.mark_unseen)
                return None
            shown = Card(message_id, screen.digest, self._now())
            await self._db.write(rows.put_card(tournament.id, tournament.channel_id, shown))
            if old.message_id and old.message_id != message_id:
                with suppress(*DELIVERY_ERRORS):
                    await self._sender.delete(tournament.channel_id, old.message_id)
            if links:  # A board may be posted just after its table opens, so look once more.
                return self._now() + _SECONDS_BETWEEN_EDITS
        return None

    async def _show(self, tournament: Tournament, screen: Screen, message_id: int | None) -> int:
        if message_id is not None:
            with suppress(NeedsNewMessage, Unreachable):
                await self._sender.edit(tournament.channel_id, message_id, screen)
                return message_id
        purpose = f"tournament/{tournament.id}/card/{message_id}"
        return await self._sender.send(tournament.channel_id, screen, purpose)


def _not_before(tournament: Tournament, old: Card) -> float:
    if old.message_id is None:
        return tournament.created + REPLY_SECONDS  # The command's own answer may be on its way.
    return old.shown + _SECONDS_BETWEEN_EDITS if len(tournament.entrants) > _LARGE else 0
