import itertools
import logging

import pytest
import simcord

import bot
from community.puzzles import daily
from configuration.settings import NAMES
from delivery import gate, press_queue
from jobs.workers import Workers
from storage import introductions
from tables import service
from tests.harness import invariants
from tests.harness.club import SETTLE_SECONDS, Club
from ui.tiles import ALL_NAMES

REAL_LIMITS = dict(gate.LIMITS)


@pytest.fixture(scope="session")
def shared_workers():
    """Worker processes that outlive a test, since starting one costs more than most tests."""
    idle = []

    class SharedWorkers(Workers):
        def __init__(self, count):
            super().__init__(count)
            self._idle = idle

        def close(self):
            pass

    yield SharedWorkers
    for pool in idle:
        pool.shutdown()


@pytest.fixture
def tiles():
    """Whether the application has its tiles. A test or a module may override this."""
    return True


@pytest.fixture
async def env(ready_database_url, shared_workers, monkeypatch, tmp_path, tiles):
    # Tests play dozens of moves in no time at all. `real_limits` puts these back.
    for name, limit in gate.LIMITS.items():
        monkeypatch.setitem(gate.LIMITS, name, limit._replace(seconds=0))
    monkeypatch.setattr(press_queue, "LONGEST_WAIT", 600)  # However slow the machine is.
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_URL", ready_database_url)
    monkeypatch.setenv("TILES", "on" if tiles else "off")
    monkeypatch.setattr(bot, "Workers", shared_workers)
    seeds = itertools.count()
    monkeypatch.setattr(service, "new_seed", lambda: f"seed-{next(seeds)}")
    monkeypatch.setattr(daily, "secret_seed", str)
    env = simcord.Env(bot.create_bot(), settle_timeout=SETTLE_SECONDS)
    for name in sorted(ALL_NAMES) if tiles else ():
        env.backend.create_application_emoji(name)
    await env.start()
    yield env
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
def real_limits(club, monkeypatch):
    """The gate keeps its real rates, and the test fails if a token is used too fast."""
    for name, limit in REAL_LIMITS.items():
        monkeypatch.setitem(gate.LIMITS, name, limit)


@pytest.fixture
async def club(env, monkeypatch):
    """Fails its test on an unanswered interaction, a logged error, a broken limit or a leak."""
    club, played = Club(env), introductions.played

    async def played_or_regular(db, user_ids, game):
        return await played(db, user_ids, game) | (set(user_ids) - club.newcomers)

    monkeypatch.setattr(introductions, "played", played_or_regular)
    club.watch = invariants.Invariants(club)
    invariants.install(club.watch, monkeypatch)
    logging.getLogger().addHandler(club.watch)
    await env.settle()
    yield club
    logging.getLogger().removeHandler(club.watch)
    with env.time_context():
        await club.bot.close()
    assert not club.watch.problems(), "\n".join(club.watch.problems())
