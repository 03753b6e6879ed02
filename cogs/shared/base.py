"""What every cog starts from."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import Client, Interaction, app_commands
from discord.ext import commands

from cogs.shared.services import AppServices


class ClubCog(commands.Cog):
    def __init__(self, client: Client, services: AppServices) -> None:
        self.client = client
        self.services = services
        # A refusal is an answer, not an error, so it is caught before discord.py's error hooks.
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                command._callback = _attended(command.callback)


class ClubGroup(ClubCog, commands.GroupCog):
    """A cog whose commands share one name, as `/poker play` and `/poker rules` do."""


def _attended(callback: Callable[..., Awaitable[None]]) -> Any:
    @wraps(callback)
    async def attended(cog: ClubCog, interaction: Interaction, **options: object) -> None:
        async def work() -> None:
            cog.services.interactions.count_command(interaction.user.id)
            await callback(cog, interaction, **options)

        await cog.services.interactions.run(interaction, work)

    return attended
