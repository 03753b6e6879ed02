"""How long members wait when far more hard computers must think than there are cores."""

import asyncio
import time
from statistics import median

from benchmarks.targets import Row
from benchmarks.targets.stage import computers_answered, staged
from tables.model import Seat

AT_ONCE = 40
ALONE = 6
LONG_WAIT = 10


async def measure(folder, postgres):
    async with staged(folder, postgres) as stage:
        boards = [
            await stage.table(
                ("bishop", "wordsquare")[number % 2],
                [*stage.people(1), Seat.computer("hard")],
                moves=4,
                level="hard",
                channel=stage.channels[number],
            )
            for number in range(2 + ALONE + AT_ONCE)
        ]
        await stage.nothing_to_post()
        async with stage.bot():
            await asyncio.gather(*(_wait(stage, boards.pop()) for _ in range(2)))  # Starts workers.
            alone = [await _wait(stage, boards.pop()) for _ in range(ALONE)]
            crowded = await asyncio.gather(*(_wait(stage, board) for board in boards))
    return [
        Row(
            f"Longest wait for a hard computer when {AT_ONCE} must think at once",
            f"under {LONG_WAIT} s",
            f"{max(crowded):.1f} s (median {median(crowded):.1f} s),"
            f" against {max(alone):.1f} s alone",
            max(crowded) < LONG_WAIT,
        )
    ]


async def _wait(stage, board):
    """From a member's move until it is their turn again."""
    *_, asked = await stage.move(board)
    await computers_answered(board)
    return time.perf_counter() - asked.sent
