"""Keeps private replies that show a table current.

Such a reply can be edited only through its interaction, whose token is not for storing. So it is
no post, and where the token is lost, its Refresh button does the same.
"""

from contextlib import suppress

from discord import Interaction

from delivery import reply
from delivery.errors import DELIVERY_ERRORS
from delivery.posts.locks import MessageLocks
from delivery.viewers import Viewers
from tables.model import Table
from tables.service import TableService
from ui.table.private import personal_screen

_MOST_PANELS = 500


class Panels:
    def __init__(self, tables: TableService, viewers: Viewers) -> None:
        self._tables = tables
        self._viewers = viewers
        self._locks = MessageLocks()
        self._panels: dict[tuple[int, int], tuple[Interaction, str]] = {}

    async def show(self, interaction: Interaction, table: Table, picked: str = "") -> None:
        user_id = interaction.user.id
        async with self._locks[table.id, user_id]:
            viewer = await self._viewers.at(table, user_id)
            screen = personal_screen(table, viewer, user_id, picked)
            await reply.update_or_send_private(interaction, screen)
            if user_id in table.members and table.terms.rules.deals_hands:
                plain = personal_screen(table, viewer, user_id) if picked else screen
                self._keep(table, interaction, plain.digest)

    async def refresh(self, table_id: int, user_id: int) -> None:
        async with self._locks[table_id, user_id]:
            if panel := self._panels.pop((table_id, user_id), None):
                interaction, digest = panel
                table = await self._tables.load(table_id)
                screen = personal_screen(table, await self._viewers.at(table, user_id), user_id)
                with suppress(*DELIVERY_ERRORS):
                    if screen.digest != digest and reply.can_edit(interaction):
                        await reply.update(interaction, screen)
                    self._keep(table, interaction, screen.digest)

    def _keep(self, table: Table, interaction: Interaction, digest: str) -> None:
        key = (table.id, interaction.user.id)
        self._panels.pop(key, None)
        if table.is_open and reply.can_edit(interaction):
            self._panels[key] = (interaction, digest)
        if len(self._panels) > _MOST_PANELS:
            del self._panels[next(iter(self._panels))]
