"""Memory, start-up time and idle CPU with 10,000 open tables, against 100."""

import asyncio
import time
from statistics import median

from benchmarks.fake_discord import visible_tables
from benchmarks.targets import Row
from benchmarks.targets.stage import staged

FEW, MANY = 100, 10_000
SERVERS = 100
STARTS = 5
MOVES = 400
IDLE_SECONDS = 30


async def measure(folder, postgres):
    async with staged(folder, postgres, SERVERS) as few, staged(folder, postgres, SERVERS) as many:
        boards = {
            stage: await stage.board_games(tables, most_moves=0, pace="relaxed")
            for stage, tables in ((few, FEW), (many, MANY))
        }
        starts = {few: [], many: []}
        for _ in range(STARTS):
            for stage, seconds in starts.items():
                began = time.perf_counter()
                async with stage.bot() as bot:
                    await stage.press_towards_a_move(_any_open(stage, boards[stage]))
                    seconds.append(time.perf_counter() - began)
                    await bot.terminate(10)
        memory = {}
        for stage in (few, many):
            async with stage.bot() as bot:
                for _ in range(MOVES):
                    await stage.move(_any_open(stage, boards[stage]))
                    await asyncio.sleep(0.01)
                if stage is many:
                    idle = await _idle_share(stage, bot)
                memory[stage] = bot.peak_megabytes
    quick, slow = median(starts[few]), median(starts[many])
    return [
        Row(
            "Peak memory with 10,000 open tables",
            "under 100 MB, and within 10% of 100 tables",
            f"{memory[many]:.1f} MB against {memory[few]:.1f} MB"
            f" ({memory[many] / memory[few]:.2f}×)",
            memory[many] < min(100, 1.1 * memory[few]),
        ),
        Row(
            "From launch to the first answered press, with 10,000 open tables",
            "within 0.2 s of 100 tables",
            f"{slow:.2f} s against {quick:.2f} s ({slow / quick:.2f}×)",
            slow - quick <= 0.2,
        ),
        Row(
            "An idle bot with 10,000 relaxed tables",
            "under 1% of a core",
            f"{idle:.3%}",
            idle < 0.01,
        ),
    ]


def _any_open(stage, boards):
    return stage.random.choice(
        [b for b in stage.random.sample(boards, 20) if visible_tables.gestures(b)]
    )


async def _idle_share(stage, bot):
    for _ in range(10):  # Until the pings for those moves have all gone out.
        calls = len(stage.discord.calls)
        await asyncio.sleep(6)
        if len(stage.discord.calls) == calls:
            break
    before = bot.cpu_seconds
    await asyncio.sleep(IDLE_SECONDS)
    return (bot.cpu_seconds - before) / IDLE_SECONDS
