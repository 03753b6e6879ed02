"""A server as Discord has it, for a job that any process may run."""

from contextlib import suppress

import discord

from delivery.errors import Unreachable, classify_errors
from delivery.gate import Gate


async def find_guild(client: discord.Client, gate: Gate, guild_id: int) -> discord.Guild | None:
    """One that this process does not follow is fetched, and then has no `me`."""
    if (guild := client.get_guild(guild_id)) and not guild.unavailable:
        return guild
    await gate.enter()
    with suppress(Unreachable), classify_errors():
        return await client.fetch_guild(guild_id, with_counts=False)
    return None
