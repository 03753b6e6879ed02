"""Opening a table, whether from a command, a button or a rematch."""

from collections.abc import Sequence

import discord
from discord import Interaction

from cogs.shared.checks import check_channel
from cogs.shared.services import AppServices
from delivery.caller import person, require_guild
from games.base import Level
from games.errors import Refusal
from storage import servers
from tables.model import Person, Seat, Table, Terms


async def open_table(
    services: AppServices,
    interaction: Interaction,
    terms: Terms,
    opponent: discord.abc.User | None = None,
    computer: Level | None = None,
) -> None:
    """A lobby, a challenge, or with `computer` a game whose other seats are filled at once."""
    if opponent is not None and opponent == interaction.client.user:
        opponent, computer = None, computer or terms.level
    guests = [] if opponent is None else [_guest(interaction, opponent)]
    if guests or computer:
        terms.size = terms.size or terms.rules.seat_counts[0]
    computers = 0
    if computer and terms.size:
        terms.level, computers = computer, terms.size - 1 - len(guests)
        if not computers:
            raise Refusal(
                f"This table has {terms.size} seats, so there's no room for both an opponent and"
                " a computer. Leave one of them out."
            )
    await seat_and_show(services, interaction, terms, guests, computers)


async def seat_and_show(
    services: AppServices,
    interaction: Interaction,
    terms: Terms,
    guests: Sequence[Person],
    computers: int,
    rematch_of: Table | None = None,
) -> None:
    guild_id, opener = require_guild(interaction), person(interaction.user)
    assert interaction.channel_id is not None
    await check_channel(services.db, interaction)
    terms.theme = (await servers.load(services.db, guild_id)).theme
    async with services.db.transaction() as transaction:
        table = await services.tables.open(
            guild_id,
            interaction.channel_id,
            terms,
            [Seat.of(opener), *(Seat.computer(terms.level) for _ in range(computers))],
            opener=opener.user_id,
            invited=guests,
            within=transaction,
        )
        if rematch_of is not None:
            await services.tables.note_rematch(transaction, rematch_of, table)
    await services.boards.show_new(interaction, table)


def _guest(interaction: Interaction, opponent: discord.abc.User) -> Person:
    if opponent.id == interaction.user.id:
        raise Refusal("You can't challenge yourself. Pick someone else, or the computer option.")
    if opponent.bot:
        raise Refusal("Other bots can't play. Pick a member, or use the computer option.")
    if not isinstance(opponent, discord.Member):
        raise Refusal(f"{opponent.display_name} isn't in this server. Pick someone who is.")
    return person(opponent)
