"""Members who hold a tournament. The crowd plays its tables like any others."""

import asyncio

from benchmarks.fake_discord import visible_tables
from benchmarks.fake_discord.process import until


class Tournament:
    def __init__(self, discord, crowd, guild_id, game, players):
        self._discord = discord
        self._crowd = crowd
        self._game = game
        self._channel = discord.add_channel(guild_id)
        self._players = crowd.members[guild_id][:players]
        self._messages = {}
        discord.watchers.append(self._notice)

    @property
    def has_winner(self):
        return any("Winner" in message.text for message in self._messages.values())

    async def hold(self):
        """Sign everyone up and start it, pressing again wherever an answer is lost."""
        crowd, organiser = self._crowd, self._players[0]
        while not self._sign_up:
            await crowd.turn_to(self._channel)
            create = self._discord.command(
                organiser, self._channel, "tournament create", game=self._game
            )
            await crowd.answer(create)
            # One that was saved but never answered is posted after a restart.
            await until(lambda: self._sign_up, 20)
        for user_id in self._players:
            while user_id not in visible_tables.named(self._sign_up.text):
                await crowd.turn_to(self._channel)
                await crowd.press(user_id, self._sign_up, "tournament-join")
        while self._sign_up:
            await crowd.turn_to(self._channel)
            await crowd.press(organiser, self._sign_up, "tournament-start")
            await asyncio.sleep(0.5)

    @property
    def _sign_up(self):
        """The newest card, while it can be started. A lost answer can leave an older copy."""
        cards = [m for m in self._messages.values() if visible_tables.button(m, "tournament-leave")]
        return cards[-1] if cards and visible_tables.button(cards[-1], "tournament-start") else None

    def _notice(self, message):
        if message.channel is self._channel and not message.only_for:
            self._messages[message.id] = message
