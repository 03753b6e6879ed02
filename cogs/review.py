"""Stepping through a finished game, and exporting it."""

from discord import Client, Interaction

from cogs.shared.base import ClubCog
from cogs.shared.services import AppServices
from delivery import reply
from delivery.component_router import chosen, pressed
from storage import members
from tables.records import record_of
from tables.reviews import Reviews
from ui.kit.screen import Screen
from ui.table.review import export_screen, review_screen


class ReviewCog(ClubCog):
    def __init__(self, client: Client, services: AppServices) -> None:
        super().__init__(client, services)
        self._reviews = Reviews(services)

    @pressed("review")
    async def open(self, interaction: Interaction, table_id: int) -> None:
        await reply.send_private(
            interaction, await self._screen(interaction, table_id, 0, retry=True)
        )

    @pressed("review-at")
    async def step(self, interaction: Interaction, table_id: int, index: int, _button: str) -> None:
        await reply.update_or_send_private(
            interaction, await self._screen(interaction, table_id, index)
        )

    @pressed("review-jump")
    async def jump(self, interaction: Interaction, table_id: int) -> None:
        (index,) = map(int, chosen(interaction))
        await reply.update_or_send_private(
            interaction, await self._screen(interaction, table_id, index)
        )

    @pressed("export")
    async def export(self, interaction: Interaction, table_id: int) -> None:
        table = await self.services.interactions.table(interaction, table_id)
        record = await record_of(self.services.db, table, self.services.dictionary.base)
        await reply.send_private(interaction, export_screen(table, record))

    async def _screen(
        self, interaction: Interaction, table_id: int, index: int, *, retry: bool = False
    ) -> Screen:
        table = await self.services.interactions.table(interaction, table_id)
        review = await self._reviews.of(table, retry=retry)
        preferences = await members.preferences(self.services.db, interaction.user.id)
        return review_screen(table, review, index, in_words=preferences.text_view)


COG = ReviewCog
