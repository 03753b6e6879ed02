"""Where everything is wired together. `python bot.py` runs the bot."""

import sys
from contextlib import suppress
from importlib import import_module

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from clubcar import cli
from clubcar.config.settings import Settings, load_settings
from clubcar.config.word_list import load_words
from cogs.shared.base import ClubCog
from cogs.shared.services import AppServices
from delivery import reply
from delivery.command_sync import sync_if_changed
from delivery.component_router import ComponentRouter
from delivery.interactions import InteractionRunner
from delivery.posts.boards import BoardPosts
from delivery.posts.hands import HandPosts
from delivery.posts.pings import PingPosts
from delivery.scheduler_alarm import Alarm
from delivery.sender import MessageSender
from games.catalog import GAMES
from games.errors import Refusal
from jobs.scheduler import Scheduler
from jobs.uptime import Uptime
from jobs.workers import Workers
from league.results import ResultRecorder
from league.tournaments.results import Results
from storage import schema
from storage.database import StorageUnavailable
from storage.drivers import database_at
from storage.jobs import Job
from tables.clock_jobs import ClockJobs
from tables.computers import Computers
from tables.dictionary import Dictionary
from tables.service import TableService
from tables.services import Services

COGS = (
    "help",
    *GAMES,
    "lessons",
    "lobbies",
    "moves",
    "tables",
    "review",
    "daily",
    "leaderboards",
    "profiles",
    "seasons",
    "tournaments.commands",
    "tournaments.buttons",
    "settings",
    "server",
    "guild_events",
)
SYNC_COMMANDS = "commands"
SHUTDOWN_GRACE = 3


def create_bot() -> "ClubCar":
    """The bot as the settings describe it, not yet connected. It needs no token."""
    return ClubCar(load_settings())


def cog_classes() -> list[type[ClubCog]]:
    return [import_module(f"cogs.{name}").COG for name in COGS]


class ClubCar(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        shard_count = settings.shard_count or 1
        self._own_shards = list(settings.shard_ids or range(shard_count))
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # None is privileged. Messages in servers are only counted, to notice a buried board.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            activity=discord.CustomActivity("/help to play"),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=self._own_shards,
        )
        self.settings = settings
        self.services = self._build_club(shard_count)
        self._router = ComponentRouter()

    def _build_club(self, shard_count: int) -> AppServices:
        db = database_at(self.settings.database_url)
        uptime = Uptime(db, now, shard_count, self._own_shards)
        scheduler = Scheduler(db, now, Alarm(self), uptime, f"shard {self._own_shards[0]}")
        workers = Workers()
        dictionary = Dictionary(db, load_words(self.settings.word_list))
        tables = TableService(
            db, now, scheduler, uptime, dictionary, ResultRecorder(Results(scheduler).take)
        )
        computers = Computers(tables, workers, scheduler)
        services = Services(db, now, scheduler, uptime, workers, dictionary, tables, computers)
        sender = MessageSender(self, db)
        ClockJobs(db, now, tables, scheduler)
        PingPosts(services, sender)
        scheduler.handle(SYNC_COMMANDS, lambda _: sync_if_changed(self.tree, db))
        return AppServices(
            **vars(services),
            sender=sender,
            boards=BoardPosts(services, sender),
            hands=HandPosts(services, sender),
            interactions=InteractionRunner(services),
        )

    async def setup_hook(self) -> None:
        services = self.services
        await services.db.connect()
        await schema.migrate(services.db)
        await services.uptime.refresh()
        for cog_class in cog_classes():
            cog = cog_class(self, services)
            self._router.add(cog)
            await self.add_cog(cog)
        await services.scheduler.put(services.db, Job(SYNC_COMMANDS, 0, 0, now()))
        await services.scheduler.start()

    async def close(self) -> None:
        services = self.services
        if services.scheduler.running:
            await services.scheduler.stop(SHUTDOWN_GRACE)
            await services.interactions.drain(SHUTDOWN_GRACE)
            with suppress(StorageUnavailable):
                await services.boards.note_shown()
                await services.uptime.sign_off()
        try:
            await super().close()
        finally:
            services.workers.close()
            await services.db.close()

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self.services.interactions.run(
                interaction, lambda: self._router.dispatch(interaction)
            )

    async def on_message(self, message: discord.Message) -> None:
        if message.guild and message.author != self.user:
            self.services.boards.activity.record_message(message.channel.id, message.id)

    async def on_shard_connect(self, shard: int) -> None:
        self.services.uptime.connected(shard)
        self.services.scheduler.wake()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        with suppress(StorageUnavailable):  # The missing heartbeat then tells the same.
            await self.services.uptime.disconnected(shard)


class Tree(app_commands.CommandTree[ClubCar]):
    """Answers what never reaches a cog."""

    async def interaction_check(self, interaction: Interaction[ClubCar]) -> bool:
        reply.defer_when_slow(interaction)
        return True

    async def on_error(self, interaction: Interaction[ClubCar], error: Exception) -> None:
        if isinstance(error, app_commands.TransformerError):
            error = Refusal("I can't find that in this server. Pick from the list that pops up.")
        elif isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        ):
            error = Refusal("That command has changed. Restart Discord, then try it again.")
        await self.client.services.interactions.report_error(interaction, error)


def now() -> float:
    return discord.utils.utcnow().timestamp()


if __name__ == "__main__":
    sys.exit(cli.main(["run", *sys.argv[1:]]))
