"""Follows what happens in a server around the games: channels, names, and the bot's own place."""

from contextlib import suppress

import discord
from discord import Interaction
from discord.ext import commands

from cogs.shared.base import ClubCog
from delivery.caller import person
from jobs.kinds import BOARD
from storage import members
from storage import tables as rows
from storage.database import StorageError
from storage.jobs import Job


class GuildEventsCog(ClubCog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.removal.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.client.is_ready():  # Back from an outage of Discord's, with boards to catch up on.
            await self.services.removal.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.removal.removed(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        shards = self.client.shard_count or 1
        present = {guild.id for guild in self.client.guilds if guild.shard_id == shard}
        await self.services.removal.catch_up(
            present, lambda guild_id: (guild_id >> 22) % shards == shard
        )

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._try_boards_in(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._try_boards_in(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        # Discord announces a rename only to bots with a privileged intent.
        if interaction.guild_id is not None:
            with suppress(StorageError):
                await members.follow_rename(
                    self.services.db, interaction.guild_id, *person(interaction.user)
                )

    async def _try_boards_in(self, guild_id: int, channel_id: int) -> None:
        """A board job finds that the channel is gone, and moves or closes its table."""
        services = self.services
        tables = await rows.open_in_server(services.db, guild_id)
        lost = [
            Job(BOARD, table, guild_id, services.now()) for table, at in tables if at == channel_id
        ]
        if lost:
            await services.scheduler.put(services.db, *lost)


COG = GuildEventsCog
