"""Runs the bot with a timer on its event loop, which logs whenever it fires late."""

import asyncio
import re
import time

from benchmarks.fake_discord.launch import run_bot

TICK = 0.005
_STALL = re.compile(r"^stall (\S+) (\S+)$", re.MULTILINE)


def longest_since(log, began):
    """Both processes read the same clock. A stall may have begun up to one `TICK` earlier."""
    stalls = (float(late) for at, late in _STALL.findall(log) if float(at) >= began)
    return max(stalls, default=TICK) + TICK


def _tick(due):
    now = time.perf_counter()
    if now - due > TICK:
        print(f"stall {due} {now - due}", flush=True)
    asyncio.get_running_loop().call_later(TICK, _tick, now + TICK)


if __name__ == "__main__":
    import discord

    log_in = discord.Client.login

    async def start_ticking(client, token):
        await log_in(client, token)
        _tick(time.perf_counter())

    discord.Client.login = start_ticking
    run_bot()
