import asyncio

from jobs.scheduler import Duties, Scheduler
from jobs.uptime import Uptime


class Alarm:
    """It waits as discord.py's `wait_for` does."""

    def __init__(self):
        self.waiting = asyncio.Event()
        self._rung = None

    async def wait(self, seconds):
        self._rung = asyncio.get_running_loop().create_future()
        self.waiting.set()
        await asyncio.wait_for(self._rung, seconds)

    def ring(self):
        self._rung.set_result(None)


async def test_a_scheduler_that_is_woken_just_as_it_is_stopped_stays_stopped(db):
    def now():
        return 1000.0

    scheduler = Scheduler(db, now, alarm := Alarm(), Uptime(db, now, 1, [0]), "one")
    await scheduler.start(Duties({}))
    await alarm.waiting.wait()

    scheduler.wake()
    await scheduler.stop(grace=1)

    assert not scheduler.running
