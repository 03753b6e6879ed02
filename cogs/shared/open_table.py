"""Opening a table, whether from a command, a button or a rematch."""

from collections.abc import Sequence

import discord
from discord import Interaction

from cogs.shared.checks import check_channel
from cogs.shared.services import AppServices
from delivery import reply
from delivery.caller import person
from games.errors import Refusal
from storage import counters, servers
from tables import lobby
from tables.errors import TooLate
from tables.matching import suits
from tables.model import Opponent, Person, Seat, Table, Terms
from ui.table.my_tables import seated_screen


async def open_table(
    services: AppServices,
    interaction: Interaction,
    terms: Terms,
    opponent: discord.abc.User | None = None,
    computer: Opponent | None = None,
) -> None:
    """A lobby, a challenge, or with `computer` a game whose other seats are filled at once."""
    if opponent is not None and opponent == interaction.client.user:
        opponent, computer = None, computer or terms.level
    if interaction.guild_id is None and opponent is None:
        computer = computer or "matched"  # Nobody else can sit down in a DM.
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
    guild_id, channel_id = interaction.guild_id, interaction.channel_id or 0
    me = person(interaction.user)
    if guild_id:
        await check_channel(services.db, interaction)
    terms.theme = (await servers.load(services.db, guild_id)).theme
    async with services.db.transaction() as transaction:
        waiting = None
        if guild_id and not (guests or computers or rematch_of):
            # This makes two who ask in the same instant go one after the other, and so meet.
            await counters.next_id(transaction, "seeking")
            lobbies = await services.tables.open_in(guild_id, channel_id, transaction)
            waiting = next((each for each in reversed(lobbies) if suits(each, terms)), None)
        table = waiting or await services.tables.open(
            guild_id,
            channel_id,
            terms,
            [Seat.of(me), *(Seat.computer(terms.level) for _ in range(computers))],
            opener=me.user_id,
            invited=guests,
            within=transaction,
            series=rematch_of.series_so_far if rematch_of else None,
        )
        if rematch_of is not None:
            await services.tables.note_rematch(transaction, rematch_of, table)
    if waiting is None:
        await services.boards.show_new(interaction, table)
        return
    try:
        if me.user_id not in table.members:
            table = await services.tables.change(table.id, lobby.join, me)
    except TooLate:  # It filled or closed meanwhile.
        await seat_and_show(services, interaction, terms, guests, computers)
    else:
        await reply.send_private(interaction, seated_screen(table, me.user_id))


def _guest(interaction: Interaction, opponent: discord.abc.User) -> Person:
    if opponent.id == interaction.user.id:
        raise Refusal("You can't challenge yourself. Pick someone else, or the computer option.")
    if opponent.bot:
        raise Refusal("Other bots can't play. Pick a member, or use the computer option.")
    if interaction.guild_id is None:
        raise Refusal("Here you can only play the computer. Challenge people in a server.")
    if not isinstance(opponent, discord.Member):
        raise Refusal(f"{opponent.display_name} isn't in this server. Pick someone who is.")
    return person(opponent)
