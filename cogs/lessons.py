"""The buttons of rule pages and lessons."""

from discord import Interaction

from cogs.shared.base import ClubCog
from delivery import reply
from delivery.component_router import chosen, pressed
from ui.learn import lessons, rulebook


class TeachingCog(ClubCog):
    @pressed("rules")
    async def turn_to(self, interaction: Interaction, game: str, page: int) -> None:
        theme = await self.club.desk.theme(interaction)
        await reply.in_private(interaction, rulebook.page(game, page, theme))

    @pressed("learn")
    async def begin(self, interaction: Interaction, game: str) -> None:
        theme = await self.club.desk.theme(interaction)
        await reply.in_private(interaction, lessons.first(game, theme))

    @pressed("lesson")
    async def play(
        self, interaction: Interaction, game: str, step: int, gesture: str, value: str
    ) -> None:
        lesson = lessons.Lesson.at(game, step, await self.club.desk.theme(interaction))
        value = " ".join(chosen(interaction)) or value
        screen = lesson.answer(value) if gesture == "move" else lesson.question(picked=value)
        await reply.in_private(interaction, screen)


COG = TeachingCog
