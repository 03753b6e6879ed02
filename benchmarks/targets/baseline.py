"""The bare handler, on a stand-in of its own, for the bot to be compared with."""

from contextlib import asynccontextmanager

from benchmarks.fake_discord.process import BotProcess
from benchmarks.fake_discord.server import StandIn
from benchmarks.targets.stage import answered


@asynccontextmanager
async def bare_handler(folder):
    async with StandIn() as discord:
        channel = discord.add_channel(discord.add_guild())
        async with BotProcess(discord, folder, "", launcher=["benchmarks.bare_bot"]) as process:
            yield BareHandler(discord, channel, process)


class BareHandler:
    def __init__(self, discord, channel, process):
        self.process = process
        self._discord = discord
        self._channel = channel

    async def repeat(self, board):
        """Have it send the same message as this board. Gives the answered press."""
        twin = self._discord.post(self._channel, _body(board))
        asked = self._discord.press(1, twin, twin.controls[0]["custom_id"])
        sent = await answered(asked)
        if _body(sent) != _body(board) or "<:" not in board.content:
            raise RuntimeError(f"Not one message with tiles: {_body(sent)} and {_body(board)}")
        return asked


def _body(message):
    return {"content": message.content, "embeds": message.embeds, "components": message.components}
