"""`python bot.py`, with Discord's addresses changed and perhaps some trouble added."""

import asyncio
import runpy
import sys
import time
from pathlib import Path

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

import bot
from clubcar.commands import run


async def keep_a_worker_busy(self, shard):
    workers = self.services.workers
    print(await workers.run(eval, "'discord' in __import__('sys').modules"), flush=True)
    await workers.run(time.sleep, 25)


async def never_close(self):
    await asyncio.Event().wait()


if __name__ == "__main__":
    Route.BASE, gateway, trouble = sys.argv[1:]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
    if trouble == "busy":
        bot.ClubCar.on_shard_ready = keep_a_worker_busy
    if trouble == "stuck":
        bot.ClubCar.close, run.SHUTDOWN_SECONDS = never_close, 0.2
    del sys.argv[1:]
    runpy.run_path(str(Path(bot.__file__)), run_name="__main__")
