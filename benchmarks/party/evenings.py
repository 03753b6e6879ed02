"""Whole evenings in simulated time. They run side by side, each in a server of its own."""

import os
from contextlib import asynccontextmanager
from random import Random

import pytest
import simcord

import bot
from benchmarks.party.guest import Guest
from community.party import race
from configuration.settings import NAMES
from delivery import press_queue
from storage import party as party_rows
from ui.tiles import ALL_NAMES

EVENINGS = {2: 4, 3: 3, 5: 2, 8: 2, 16: 1, 32: 1}
"""By the number of guests."""
LONGEST_EVENING = 2 * 3600
AFTERWARDS = 60


class Evening:
    def __init__(self, env, size, rng):
        self.size = size
        self.party = None
        self.rounds = []
        """Each one's game, its seconds, and whether it seated everyone."""
        self.length = self.waiting = 0
        """In guest-seconds, from the first round's start."""
        self._env = env
        guild = env.create_guild("Club")
        self._channel = guild.create_text_channel("games")
        people = [guild.add_member(env.create_user(f"guest{n}")) for n in range(size)]
        self.guests = [
            Guest(env, member, self._channel, rng, talks=n % 2 == 1)
            for n, member in enumerate(people)
        ]
        self._unjoined = self.guests[1:]
        self._started = False

    @property
    def public_messages(self):
        backend = self._env.backend
        said = backend.messages[self._channel.id].values()
        return sum(m.author_id == backend.bot_user.id and not m.is_ephemeral for m in said)

    async def open(self):
        services = self._env.bot.services
        await self.guests[0].member.slash(self._channel, "party start")
        party_id = await party_rows.open_in_channel(services.db, self._channel.id)
        self.party = await services.parties.load(party_id)

    async def live_a_second(self, now):
        """One guest joins each second, and the host presses Next game once all are in."""
        party = self.party = await self._env.bot.services.parties.load(self.party.id)
        if party.round > len(self.rounds) and not party.live:
            seated = {guest for game in party.latest for guest in game.players}
            took = party.ended - party.began
            self.rounds.append((party.games[-1].game, took, len(seated) == self.size))
        if not party.is_open:
            return
        self.length += self.size * bool(party.games)
        if party.live:
            self.waiting += self.size - sum(len(_playing(party, game)) for game in party.live)
        if self._unjoined:
            await self._unjoined.pop().press("party-join")
        elif not self._started:
            self._started = True
            await self.guests[0].press("party-next")
        for guest in self.guests:
            if party.number_of(guest.member.id):
                await guest.live_a_second(party, now)


def _playing(party, game):
    return race.still_running(party, game) if game.race else game.players


async def measure(folder, sizes, times):
    rng = Random(1)
    async with _simulated_discord(folder) as env:
        evenings = [Evening(env, n, rng) for n in sizes for _ in range(EVENINGS[n] * times)]
        await env.settle()
        for evening in evenings:
            await evening.open()
        for second in range(LONGEST_EVENING):
            await env.advance_time(1)
            if not (going := [each for each in evenings if each.party.is_open]):
                break
            for evening in going:
                await evening.live_a_second(second)
        else:
            raise RuntimeError("A party never ended.")
        await env.advance_time(AFTERWARDS)
        return evenings


@asynccontextmanager
async def _simulated_discord(folder):
    """As in the tests, except that the gate keeps its real rates."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(press_queue, "LONGEST_WAIT", 600)
        patch.chdir(folder)
        for name in {*NAMES} & {*os.environ}:
            patch.delenv(name)
        patch.setenv("DATABASE_URL", f"sqlite:///{folder}/evenings.db")
        env = simcord.Env(bot.create_bot(), settle_timeout=120)
        for name in sorted(ALL_NAMES):
            env.backend.create_application_emoji(name)
        await env.start()
        try:
            yield env
        finally:
            with env.time_context():
                await env.bot.close()
            await env.shutdown()
        env.raise_errors()
