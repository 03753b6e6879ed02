"""What every cog starts from."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import Client, Interaction, app_commands
from discord.ext import commands

from cogs.shared.services import Club


class ClubCog(commands.Cog):
    def __init__(self, client: Client, club: Club) -> None:
        self.client = client
        self.club = club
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
            cog.club.desk.count_command(interaction.user.id)
            await callback(cog, interaction, **options)

        await cog.club.desk.attend(interaction, work)

    return attended
