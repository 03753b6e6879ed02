import itertools
import logging

import pytest
import simcord

import bot
from jobs.workers import Workers
from tables import service
from tests.harness import invariants
from tests.harness.club import SETTLE_SECONDS, Club

SETTINGS = ("DISCORD_TOKEN", "WORD_LIST", "SHARD_COUNT", "SHARD_IDS", "LOG_LEVEL", "METRICS_PORT")


@pytest.fixture(scope="session")
def shared_workers():
    """Worker processes that outlive a test, since starting one costs more than most tests."""
    idle = []

    class SharedWorkers(Workers):
        def __init__(self):
            super().__init__()
            self._idle = idle

        def close(self):
            pass

    yield SharedWorkers
    for pool in idle:
        pool.shutdown()


@pytest.fixture
async def env(database_url, shared_workers, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_URL", database_url)
    monkeypatch.setattr(bot, "Workers", shared_workers)
    seeds = itertools.count()
    monkeypatch.setattr(service, "new_seed", lambda: f"seed-{next(seeds)}")
    env = simcord.Env(bot.create_bot(), settle_timeout=SETTLE_SECONDS)
    await env.start()
    yield env
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def club(env, monkeypatch):
    """Fails its test on an unanswered interaction, a logged error, a broken limit or a leak."""
    club = Club(env)
    club.watch = invariants.Invariants(club)
    invariants.install(club.watch, monkeypatch)
    logging.getLogger().addHandler(club.watch)
    await env.settle()
    yield club
    logging.getLogger().removeHandler(club.watch)
    with env.time_context():
        await club.bot.close()
    assert not club.watch.problems(), "\n".join(club.watch.problems())
