"""A bot that plays no game but sends one of everything, for testing the page by itself."""

import asyncio
import io
import socket
import time
from datetime import timedelta
from typing import Literal

import discord
from discord import app_commands, ui
from discord.ext import commands
from PIL import Image

from clubcar.playground.launch import serve

show = app_commands.Group(name="show", description="Samples.")


class SampleBot(commands.Bot):
    async def setup_hook(self):
        for command in (help_command, manage, order, show):
            self.tree.add_command(command)
        await self.tree.sync()

    async def on_message(self, message):
        if not message.author.bot:
            await message.channel.send(f"You said {message.content}")


def create_bot():
    return SampleBot([], intents=discord.Intents(guilds=True, dm_messages=True))


@app_commands.command(name="help", description="What there is.")
async def help_command(interaction):
    await interaction.response.send_message("This is the help.", ephemeral=True)


@app_commands.command(description="Only for those who manage the server.")
@app_commands.default_permissions(manage_guild=True)
async def manage(interaction):
    await interaction.response.send_message("Managed.")


@app_commands.command(description="Repeat the options.")
async def order(
    interaction,
    dish: str,
    size: Literal["small", "large"] = "small",
    count: app_commands.Range[int, 1, 9] = 1,
    hot: bool = False,
    guest: discord.Member | None = None,
    room: discord.TextChannel | None = None,
    role: discord.Role | None = None,
):
    names = [each.name for each in (guest, room, role) if each]
    await interaction.response.send_message(" ".join(map(str, [dish, size, count, hot, *names])))


@order.autocomplete("dish")
async def dishes(interaction, typed):
    menu = {"Pea soup": "soup-1", "Pear tart": "tart-2", "Rice": "rice-3"}
    return [app_commands.Choice(name=n, value=v) for n, v in menu.items() if typed in n.lower()]


class Words(ui.Modal, title="Your words"):
    words = ui.TextInput(label="Words", style=discord.TextStyle.paragraph)
    note = ui.Label(text="Note", component=ui.TextInput(required=False))

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Got {self.words.value}")


class Controls(ui.View):
    @ui.select(options=[discord.SelectOption(label=x) for x in "ABCD"], min_values=2, max_values=2)
    async def letters(self, interaction, menu):
        await interaction.response.send_message(f"Picked {'+'.join(menu.values)}")

    @ui.button(label="Form", emoji="📝", style=discord.ButtonStyle.primary)
    async def form(self, interaction, button):
        await interaction.response.send_modal(Words())

    @ui.button(label="Dead", style=discord.ButtonStyle.danger)
    async def dead(self, interaction, button):
        """Never answers."""

    @ui.button(label="Secret")
    async def secret(self, interaction, button):
        await interaction.response.send_message("A secret here.", ephemeral=True)
        await interaction.user.send("A secret by DM.")

    @ui.button(label="Think", style=discord.ButtonStyle.success)
    async def think(self, interaction, button):
        await interaction.response.edit_message(content="Your move is in.")
        await asyncio.to_thread(time.sleep, 1.5)
        await interaction.edit_original_response(content="My answer is in.")


@show.command(description="Buttons and a menu.")
async def controls(interaction):
    await interaction.response.send_message("Controls.", view=Controls(timeout=None))


@show.command(description="An embed with a picture, and a file.")
async def embed(interaction):
    picture = io.BytesIO()
    Image.new("RGB", (120, 40), "teal").save(picture, "png")
    picture.seek(0)
    due = discord.utils.format_dt(discord.utils.utcnow() + timedelta(hours=3), "R")
    card = discord.Embed(title="<b>Title</b>", description=f"Due {due}", colour=0x00FF00)
    card.add_field(name="Field", value=interaction.user.mention).set_footer(text="**Footer**")
    card.set_image(url="attachment://chart.png")
    files = [discord.File(picture, "chart.png"), discord.File(io.BytesIO(b"{}"), "game.json")]
    await interaction.response.send_message(embed=card, files=files)


@show.command(description="Tiles in the text, an embed, buttons and a menu.")
async def tiles(interaction, count: int = 16):
    owned = {emoji.name: emoji for emoji in await interaction.client.fetch_application_emojis()}
    square, ace = str(owned["sq2"]), owned["ace_spades"]
    grid = "\n".join(square * min(4, count - done) for done in range(0, count, 4))
    view = ui.View()
    for suit in ("spades", "hearts", "clubs", "diamonds"):
        view.add_item(ui.Button(emoji=owned[f"10_{suit}"]))
    view.add_item(ui.Button(emoji=ace))
    view.add_item(ui.Select(options=[discord.SelectOption(label="Ace", emoji=ace)]))
    card = discord.Embed(description=f"{ace} 🎲 and <:ace_hearts:123>")
    await interaction.response.send_message(grid, embed=card, view=view)


@show.command(description="A thread, and a link into it.")
async def thread(interaction, name: str = "Round 1"):
    made = await interaction.channel.create_thread(
        name=name, type=discord.ChannelType.public_thread, auto_archive_duration=60
    )
    inside = await made.send("Inside the thread.")
    view = ui.View().add_item(ui.Button(label="Go", url=inside.jump_url))
    await interaction.response.send_message("A thread.", view=view)


if __name__ == "__main__":
    asyncio.run(serve(create_bot, socket.create_server(("127.0.0.1", 0)), open_browser=False))
