"""How the scheduler sleeps: on one of discord.py's events, which a simulated clock can skip."""

from contextlib import suppress

import discord


class Alarm:
    def __init__(self, client: discord.Client, event: str) -> None:
        self._event = event
        self._client = client

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for(self._event, timeout=seconds)
        self.ring()  # Clears the listener that timed out.

    def ring(self) -> None:
        self._client.dispatch(self._event)
