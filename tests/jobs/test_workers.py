import asyncio
import os
import time

import pytest

from jobs.workers import WorkerLost, Workers


@pytest.mark.parametrize(("function", "argument"), [(os._exit, 1), (time.sleep, 60)])
async def test_a_worker_that_dies_or_overruns_loses_only_its_own_task(function, argument):
    workers = Workers(2, time_limit=0.5)

    lost, unharmed = await asyncio.gather(
        workers.run(function, argument), workers.run(os.getpid), return_exceptions=True
    )

    assert isinstance(lost, WorkerLost)
    assert unharmed != os.getpid()
    assert await workers.run(abs, -3) == 3
    workers.close()


async def test_computers_think_less_when_they_must_queue():
    workers = Workers(1)
    assert workers.effort == 1

    queue = [asyncio.create_task(workers.run(abs, -1)) for _ in range(3)]
    await asyncio.sleep(0)
    assert workers.effort == 1 / 4

    await asyncio.gather(*queue)
    assert workers.effort == 1
    workers.close()
