"""A stream of moves at 1,000 tables, first by themselves and then while a big round opens."""

import asyncio
import gc
import math
import time
from collections import deque
from contextlib import contextmanager

from benchmarks.fake_discord import visible_tables
from benchmarks.fake_discord.process import until
from benchmarks.targets import Row, percentile, stalls
from benchmarks.targets.baseline import bare_handler
from benchmarks.targets.stage import NoMove, answered, staged
from tables import play
from tables.model import Seat

TABLES = 1000
WARM_UP, STEADY, OPEN_WITHIN = 3, 30, 200
ENTRANTS = 256
MS_ON_SQLITE, MS_ON_POSTGRES = 25, 50


async def measure(folder, postgres, moves_a_second):
    async with staged(folder, postgres, servers=100) as stage:
        rated = await _rated_member(stage)
        boards = await stage.board_games(TABLES, most_moves=6)
        async with stage.bot(["benchmarks.targets.stalls"]) as bot:
            start_round = await sign_up(stage)
            with uncollected():
                traffic = Traffic(stage, boards, moves_a_second)
                await traffic.run(asyncio.sleep(WARM_UP))
                began, cpu = time.perf_counter(), bot.cpu_seconds
                steady = await traffic.run(asyncio.sleep(STEADY))
                busy = (bot.cpu_seconds - cpu) / STEADY
                opening = asyncio.create_task(_open_round(stage, start_round, rated))
                meanwhile = await traffic.run(opening)
            stall, megabytes = stalls.longest_since(bot.logged, began), bot.peak_megabytes
        bare = await bare_waits(folder, stage, boards, len(steady) / STEADY, STEADY)
    opened, seconds, refused = opening.result()
    limit = MS_ON_POSTGRES if postgres else MS_ON_SQLITE
    return [
        Row(
            f"Press to reply, 99th percentile, at {moves_a_second} moves a second over 1,000 games",
            f"under {limit} ms",
            f"{_ms(steady, 99)} (median {_ms(steady, 50)}, {len(steady):,} presses; the bot used"
            f" {busy:.0%} of a core);"
            f" the bare handler {_ms(bare, 99)} (median {_ms(bare, 50)})",
            percentile(steady, 99) < limit / 1000,
        ),
        Row(
            "Longest stall of the event loop, a 256-player pairing and a chart included",
            "under 50 ms",
            f"{stall * 1000:.0f} ms",
            stall < 0.05,
        ),
        Row(
            "Opening a round of 128 tables during that run",
            f"no 429, and presses still under {limit} ms",
            f"{opened} boards in {seconds:.0f} s, {refused} answers of 429;"
            f" 99th percentile {_ms(meanwhile, 99)} over {len(meanwhile):,} presses",
            opened == ENTRANTS // 2 and not refused and percentile(meanwhile, 99) < limit / 1000,
        ),
        Row("Peak memory in that run", "under 100 MB", f"{megabytes:.1f} MB", megabytes < 100),
    ]


class Traffic:
    """Moves come at random times, whether or not the earlier ones have been answered."""

    def __init__(self, stage, boards, moves_a_second, move=None):
        """`move` is given a board, and gives the presses that it made there."""
        self._moves_a_second = moves_a_second
        self._make_move = move or stage.move
        self._stage = stage
        self._waiting = deque(filter(visible_tables.gestures, boards))

    async def run(self, meanwhile):
        """Gives the seconds that each press waited for its answer."""
        waits = []
        async with asyncio.TaskGroup() as moves:
            until_done, due = asyncio.ensure_future(meanwhile), time.perf_counter()
            while not until_done.done():
                due += self._stage.random.expovariate(self._moves_a_second)
                await asyncio.sleep(due - time.perf_counter())
                if self._waiting:
                    moves.create_task(self._move(self._waiting.popleft(), waits))
        return waits

    async def _move(self, board, waits):
        try:
            waits += [asked.seconds for asked in await self._make_move(board)]
        except (TimeoutError, NoMove):
            waits.append(math.inf)
        if visible_tables.gestures(board):
            self._waiting.append(board)


async def bare_waits(folder, stage, boards, presses_a_second, seconds):
    """As many presses a second for the bare handler, with the machine to itself."""
    async with bare_handler(folder) as bare:

        async def press(board):
            return [await bare.repeat(board)]

        traffic = Traffic(stage, boards, presses_a_second, press)
        with uncollected():
            await traffic.run(asyncio.sleep(WARM_UP))
            return await traffic.run(asyncio.sleep(seconds))


@contextmanager
def uncollected():
    """Collecting the stand-in's own garbage would be timed as the bot's delay."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _rated_member(stage):
    """Someone with enough rated games for /profile to draw a chart."""
    member = stage.people(1)[0]
    for _ in range(20):
        seats = [Seat(member.user_id, member.name), *stage.people(1)]
        await stage.table("wordsquare", seats, moves=2, channel=stage.channels[0])
        table_id = await stage.db.value("SELECT MAX(id) FROM tables")
        await stage.tables.change(table_id, play.resign, stage.random.choice(seats).user_id)
    return member.user_id


async def sign_up(stage):
    """Gives the arguments of the press that starts the tournament."""
    discord, channel = stage.discord, stage.channels[-1]
    entrants = [seat.user_id for seat in stage.people(ENTRANTS)]
    create = discord.command(
        entrants[0], channel, "tournament create", game="bishop", format="swiss"
    )
    card = discord.messages[(await answered(create)).id]
    join, start = (visible_tables.button(card, f"tournament-{verb}") for verb in ("join", "start"))
    for user_id in entrants:
        await answered(discord.press(user_id, card, join))
    return entrants[0], card, start


async def _open_round(stage, start_round, rated):
    discord, guild_id = stage.discord, stage.channels[-1].guild_id
    boards = set()

    def notice(message):
        if message.channel.guild_id == guild_id and visible_tables.button(message, "ready"):
            boards.add(message.id)

    discord.watchers.append(notice)
    began = time.perf_counter()
    discord.press(*start_round)
    profile = discord.command(rated, stage.channels[0], "profile")
    await until(lambda: len(boards) >= ENTRANTS // 2, OPEN_WITHIN)
    seconds = time.perf_counter() - began
    await asyncio.sleep(10)  # The pings follow the boards.
    if not await until(lambda: any(map(_has_chart, profile.answers)), 60):
        raise RuntimeError(f"/profile drew no chart: {[each.text for each in profile.answers]}")
    return len(boards), seconds, sum(call.limited for call in discord.calls if call.at > began)


def _has_chart(message):
    return any("image" in embed for embed in message.embeds)


def _ms(waits, percent):
    return f"{percentile(waits, percent) * 1000:.1f} ms"
