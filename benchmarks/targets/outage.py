"""The return from 48 hours down, with 10,000 tables whose boards all show a deadline gone by."""

import asyncio
import time

from benchmarks.fake_discord.process import until
from benchmarks.targets import Row, percentile
from benchmarks.targets.load import Traffic, uncollected
from benchmarks.targets.stage import staged
from jobs.durations import HOUR
from storage.heartbeats import Heartbeat, put_heartbeat

DOWN_FOR = 48 * HOUR
RELAXED, LIVE, PLAYED_AT = 9_400, 300, 300
MOVES_A_SECOND = 5
CATCH_UP_WITHIN, AFTERWARDS = 1200, 30


async def measure(folder, postgres):
    async with staged(folder, postgres, servers=100) as stage:
        discord = stage.discord
        discord.clock_offset = -DOWN_FOR
        relaxed = await stage.board_games(RELAXED, most_moves=0, pace="relaxed")
        played_at = await stage.board_games(PLAYED_AT, most_moves=0, pace="relaxed")
        # Last, so that neither their ids nor the order of their rows puts them first.
        live = await stage.board_games(LIVE, most_moves=0)
        await stage.db.write(put_heartbeat(Heartbeat(0, discord.now(), discord.now())))
        discord.clock_offset = 0

        stale, redrawn = {*relaxed, *live}, {}

        def notice(message):
            if message in stale:
                stale.remove(message)
                redrawn[message] = time.perf_counter()

        discord.watchers.append(notice)
        async with stage.bot() as bot:
            began, traffic = time.perf_counter(), Traffic(stage, played_at, MOVES_A_SECOND)
            with uncollected():
                meanwhile = await traffic.run(until(lambda: not stale, CATCH_UP_WITHIN, every=0.5))
                seconds = time.perf_counter() - began
                usual = await traffic.run(asyncio.sleep(AFTERWARDS))
            megabytes = bot.peak_megabytes
    calls = [call for call in discord.calls if call.bot_token]
    refused = sum(call.limited for call in calls)
    last_live = max(redrawn.get(board, float("inf")) for board in live)
    ahead = sum(redrawn.get(board, last_live) < last_live for board in relaxed)
    return [
        Row(
            "Back from 48 hours down with 10,000 tables",
            "no 429, and every board redrawn",
            f"{refused} answers of 429 in {len(calls):,} calls; {len(stale)} boards stale after"
            f" {seconds:.0f} s; {megabytes:.1f} MB",
            not refused and not stale,
        ),
        Row(
            "Press to reply meanwhile, 99th percentile",
            "under 50 ms",
            f"{_ms(meanwhile)}; afterwards {_ms(usual)}",
            percentile(meanwhile, 99) < 0.05,
        ),
        Row(
            f"Redrawing its {LIVE} live boards",
            "within 30 s, and ahead of 95% of the relaxed ones",
            f"{last_live - began:.0f} s, with {ahead} of {RELAXED:,} relaxed ones before the last",
            last_live - began < 30 and ahead < RELAXED / 20,
        ),
    ]


def _ms(waits):
    slow, usual = percentile(waits, 99) * 1000, percentile(waits, 50) * 1000
    return f"{slow:.1f} ms (median {usual:.1f} ms, {len(waits):,} presses)"
