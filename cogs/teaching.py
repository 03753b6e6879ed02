"""The buttons of rule pages and lessons."""

from discord import Interaction

from cogs.base import ClubCog
from storage import servers
from ui import lessons, reply, rulebook
from ui.presses import chosen, pressed
from ui.themes import DEFAULT_THEME


class TeachingCog(ClubCog):
    @pressed("rules")
    async def turn_to(self, interaction: Interaction, game: str, page: int) -> None:
        theme = await self._theme(interaction)
        await reply.in_private(interaction, rulebook.page(game, page, theme))

    @pressed("learn")
    async def begin(self, interaction: Interaction, game: str) -> None:
        theme = await self._theme(interaction)
        await reply.in_private(interaction, lessons.first(game, theme))

    @pressed("lesson")
    async def play(
        self, interaction: Interaction, game: str, step: int, gesture: str, value: str
    ) -> None:
        lesson = lessons.Lesson.at(game, step, await self._theme(interaction))
        value = " ".join(chosen(interaction)) or value
        screen = lesson.answer(value) if gesture == "move" else lesson.question(picked=value)
        await reply.in_private(interaction, screen)

    async def _theme(self, interaction: Interaction) -> str:
        if interaction.guild_id is None:
            return DEFAULT_THEME
        return (await servers.load(self.club.db, interaction.guild_id)).theme


COG = TeachingCog
