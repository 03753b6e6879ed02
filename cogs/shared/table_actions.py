"""From an interaction to a commit, and back to whatever was pressed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from discord import Interaction

from cogs.shared.services import Club
from delivery import reply
from delivery.errors import DISCORD_FAULTS
from delivery.interactions import require_in_reach
from tables.errors import TooLate
from tables.model import Table
from tables.service import REPLY_SECONDS

P = ParamSpec("P")


async def act(
    club: Club,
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
        table = await club.tables.commit(table_id, checked, by_reply=on_board)
    except TooLate as late:
        if on_board:
            await mend_board(club, interaction, late.table)
        raise
    await show(club, interaction, table)


async def show(club: Club, interaction: Interaction, table: Table, picked: str = "") -> None:
    if reply.pressed_in_public(interaction):
        await club.boards.show_pressed(interaction, table, picked)
    else:
        await club.hands.show(interaction, table, picked)


async def mend_board(club: Club, interaction: Interaction, table: Table) -> None:
    """A late press may mean a stale message, whose buttons would otherwise stay dead."""
    assert interaction.message is not None
    if table.message_id not in (None, interaction.message.id):
        with suppress(*DISCORD_FAULTS):
            await club.courier.delete(interaction.message.channel.id, interaction.message.id)
    elif club.now() > table.clocked + REPLY_SECONDS:
        await club.boards.redraw(table)
