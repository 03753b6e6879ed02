"""The baseline for a press: a bare discord.py handler with one database write and one edit.

It answers with the message that was pressed, tiles and all, built afresh from discord.py's public
classes. Its write is as durable as Club Car's.
"""

import asyncio

import aiosqlite
import discord

from benchmarks.fake_discord.launch import point_at_stand_in


def same_card(message):
    (card,) = message.embeds
    embed = discord.Embed(title=card.title, description=card.description, colour=card.colour)
    return embed.set_footer(text=card.footer.text)


def same_buttons(message):
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.components):
        for button in row.children:
            view.add_item(
                discord.ui.Button(
                    style=button.style,
                    label=button.label,
                    emoji=button.emoji,
                    custom_id=button.custom_id,
                    disabled=button.disabled,
                    row=number,
                )
            )
    view.stop()
    return view


async def serve():
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    async with aiosqlite.connect("bare.db", isolation_level=None) as db, client:
        await db.execute("PRAGMA journal_mode = WAL")
        await db.execute("PRAGMA synchronous = FULL")
        await db.execute("CREATE TABLE IF NOT EXISTS boards (id INTEGER PRIMARY KEY, state TEXT)")

        @client.event
        async def on_interaction(interaction):
            message = interaction.message
            state = f"{interaction.id} {message.embeds[0].description}"
            await db.execute("INSERT OR REPLACE INTO boards VALUES (?, ?)", (message.id, state))
            await interaction.response.edit_message(
                content=message.content, embed=same_card(message), view=same_buttons(message)
            )

        await client.start("stand-in")


if __name__ == "__main__":
    point_at_stand_in()
    asyncio.run(serve())
