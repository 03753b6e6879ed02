"""The buttons of rule pages and lessons."""

from discord import Interaction

from cogs.shared.base import ClubCog
from delivery import reply
from delivery.component_router import chosen, pressed
from ui.learn import lessons, rulebook


class LessonsCog(ClubCog):
    @pressed("rules")
    async def turn_to(self, interaction: Interaction, game: str, page: int) -> None:
        theme = await self.services.interactions.theme(interaction)
        await reply.update_or_send_private(interaction, rulebook.page(game, page, theme))

    @pressed("learn")
    async def begin(self, interaction: Interaction, game: str) -> None:
        theme = await self.services.interactions.theme(interaction)
        await reply.update_or_send_private(interaction, lessons.first(game, theme))

    @pressed("lesson")
    async def play(
        self, interaction: Interaction, game: str, step: int, kind: str, value: str
    ) -> None:
        lesson = lessons.Lesson.at(game, step, await self.services.interactions.theme(interaction))
        value = " ".join(chosen(interaction)) or value
        screen = lesson.answer(value) if kind == "move" else lesson.question(picked=value)
        await reply.update_or_send_private(interaction, screen)


COG = LessonsCog
