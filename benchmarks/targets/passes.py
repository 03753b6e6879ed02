"""How many calls to Discord a poker pass costs, beyond the reply to its own press."""

import asyncio

from benchmarks.fake_discord import visible_tables
from benchmarks.fake_discord.process import until
from benchmarks.targets import Row
from benchmarks.targets.stage import staged

TABLES = 5
ROUNDS = 2
PASSES_A_ROUND = 3
PAUSE = 1.5
"""Between passes, so that no two share an edit."""


async def measure(folder, postgres):
    async with staged(folder, postgres) as stage:
        seen = visible_tables.Sight(stage.discord).tables
        for channel in stage.channels[:TABLES]:
            await stage.table("poker", channel=channel)
        await stage.nothing_to_post()
        async with stage.bot():
            await until(lambda: all(len(table.hands) == 2 for table in seen.values()), 20)
            await asyncio.sleep(PAUSE)
            stage.discord.calls.clear()
            passes = sum(await asyncio.gather(*(_play(stage, table) for table in seen.values())))
            await asyncio.sleep(5)
        calls = sum(call.bot_token is not None for call in stage.discord.calls)
    return [
        Row(
            "Other Discord calls for a two-seat poker pass",
            "at most 2",
            f"{calls / passes:.2f} ({calls} calls for {passes} passes)",
            calls <= 2 * passes,
        )
    ]


async def _play(stage, table):
    passers = [*table.hands] * ROUNDS * PASSES_A_ROUND
    for user_id in passers:
        await until(lambda user_id=user_id: visible_tables.gestures(table.hands[user_id]), 20)
        await stage.move(table.hands[user_id], user_id)
        await asyncio.sleep(PAUSE)
    return len(passers)
