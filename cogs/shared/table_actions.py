"""From an interaction to a commit, and back to whatever was pressed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from discord import Interaction

from cogs.shared.services import AppServices
from delivery import reply
from delivery.errors import DELIVERY_ERRORS
from delivery.interactions import require_in_reach
from tables.errors import TooLate
from tables.model import Table
from tables.service import REPLY_SECONDS

P = ParamSpec("P")


async def commit_and_show(
    services: AppServices,
    interaction: Interaction,
    table_id: int,
    edit: Callable[Concatenate[Table, float, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Commit `edit(table, now, ...)` and show the outcome."""

    def checked(table: Table, now: float) -> None:
        require_in_reach(table, interaction)
        edit(table, now, *args, **kwargs)

    on_board = reply.pressed_in_public(interaction)
    try:
        table = await services.tables.commit(table_id, checked, by_reply=on_board)
    except TooLate as late:
        if on_board:
            await mend_board(services, interaction, late.table)
        raise
    await show(services, interaction, table)


async def show(
    services: AppServices, interaction: Interaction, table: Table, picked: str = ""
) -> None:
    if reply.pressed_in_public(interaction):
        await services.boards.show_pressed(interaction, table, picked)
    else:
        await services.hands.show(interaction, table, picked)


async def mend_board(services: AppServices, interaction: Interaction, table: Table) -> None:
    """A late press may mean a stale message, whose buttons would otherwise stay dead."""
    assert interaction.message is not None
    if table.message_id not in (None, interaction.message.id):
        with suppress(*DELIVERY_ERRORS):
            await services.sender.delete(interaction.message.channel.id, interaction.message.id)
    elif services.now() > table.clocked + REPLY_SECONDS:
        await services.boards.redraw(table)
