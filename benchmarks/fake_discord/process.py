"""The bot as a process of its own: starting it, ending it, and reading what it costs."""

import asyncio
import os
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.fake_discord.launch import OFFSET_VARIABLE, PORT_VARIABLE

ROOT = Path(__file__).parents[2]
START_WITHIN = 90


async def until(condition, seconds, every=0.02):
    """Whether the condition came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(every)
    return True


class BotProcess:
    """Use it with `async with`, which starts it and in the end kills it."""

    def __init__(self, discord, folder, database_url, *, shard=0, launcher=None):
        """`launcher` is a module and its arguments, to run in place of the plain bot."""
        self.shard = shard
        self.token = f"stand-in-{shard}"
        self.log = Path(folder, f"bot{shard}.log")
        self._discord = discord
        self._folder = folder
        self._launcher = launcher or ["benchmarks.fake_discord.launch"]
        self._process = None
        shards = discord.gateway.shard_count
        self._settings = {
            "PYTHONPATH": str(ROOT),
            "PYTHONDONTWRITEBYTECODE": "",  # Or every start would compile the whole bot again.
            PORT_VARIABLE: str(discord.port),
            "DISCORD_TOKEN": self.token,
            "DATABASE_URL": database_url,
            "SHARD_COUNT": str(shards) if shards > 1 else "",
            "SHARD_IDS": str(shard) if shards > 1 else "",
            "LOG_LEVEL": "INFO",
            "METRICS_PORT": "",
            "WORD_LIST": "",
            "TILES": "on",
        }

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def alive(self):
        return self._process is not None and self._process.returncode is None

    @property
    def online(self):
        return self._discord.gateway.online(self.shard)

    @property
    def status(self):
        return self._process.returncode

    async def spawn(self):
        with self.log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", *self._launcher),
                cwd=self._folder,
                env={
                    **os.environ,
                    **self._settings,
                    OFFSET_VARIABLE: str(self._discord.clock_offset),
                },
                stdin=asyncio.subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        """Returns once it has logged in to the gateway."""
        await self.spawn()
        await until(lambda: self.online or not self.alive, START_WITHIN, every=0.005)
        if not self.online:
            raise RuntimeError(f"The bot did not come up. Its log ends:\n{self.logged[-3000:]}")

    def strike(self):
        """SIGKILL, this instant."""
        with suppress(ProcessLookupError):
            os.kill(self._process.pid, signal.SIGKILL)

    async def kill(self):
        if self.alive:
            self.strike()
            await self._process.wait()
        await until(lambda: not self.online, 5)

    async def terminate(self, patience):
        """Send SIGTERM, and give the seconds until it has gone. After `patience` it is killed."""
        began = time.monotonic()
        self._process.send_signal(signal.SIGTERM)
        await until(lambda: not self.alive, patience)
        seconds = time.monotonic() - began
        await self.kill()
        return seconds

    @property
    def logged(self):
        return self.log.read_text(errors="replace")

    @property
    def cpu_seconds(self):
        """Of all its threads, in user and kernel mode, without its workers. Linux only."""
        # The id that clock_getcpuclockid(3) gives, which Python does not wrap.
        return time.clock_gettime(~self._process.pid << 3 | 2)

    @property
    def peak_megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
