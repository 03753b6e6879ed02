"""What members see of the operator's troubles and tools."""

import asyncio
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from clubcar.cli import main
from clubcar.process.metrics import Metrics
from delivery import errors
from storage import jobs
from storage.database import StorageUnavailable
from storage.drivers import sqlite, sqlite_path
from storage.jobs import Job
from tests.databases import POSTGRES_URL, administer, empty_database, needs_postgres
from tests.harness.reading import answer, controls, text_of
from tests.storage.faults import full_disk, locked, spoil_a_page


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)


async def clubcar(*arguments):
    assert await asyncio.to_thread(main, arguments) == 0


async def stop(club):
    with club.env.time_context():
        await club.bot.close()


async def two_games_under_way(club):
    ada, ben = club.members("Ada", "Ben")
    tables = [
        await club.start("bishop", ada, ben),
        await club.start("poker", ada, ben, decks=1),
    ]
    for table in tables:
        for _ in range(3):
            await club.move(table)
    return tables


async def assert_both_finish_and_count(club, tables):
    for table in tables:
        assert "Rematch" in str(controls(await club.play_out(table)))
    ada = club.everyone[0]
    history = text_of(await ada.slash(club.channel, "history"))
    assert "Poker" in history
    assert "Bishop" in history


@pytest.mark.skipif(bool(POSTGRES_URL), reason="tests/storage has PostgreSQL's faults.")
@pytest.mark.parametrize("fault", [full_disk, locked])
@pytest.mark.database
async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(
    short_waits, club, database_url, fault
):
    table = await club.start("bishop", *club.members("Ada", "Ben"))
    await club.move(table)
    before = text_of(table), controls(table)

    with fault(sqlite_path(database_url)):
        refused = answer(await club.move(table))
        await club.wait(30)

    assert refused.ephemeral
    assert "I couldn't save that" in text_of(refused)
    assert (text_of(table), controls(table)) == before
    await club.move(table)
    assert text_of(table) != before[0]
    await club.bot.services.db.check_integrity()


@pytest.mark.skipif(bool(POSTGRES_URL), reason="It spoils a SQLite file.")
@pytest.mark.database
async def test_a_damaged_database_is_called_that(club, database_url):
    (ada,) = club.members("Ada")
    await club.bot.services.db.all("PRAGMA wal_checkpoint(TRUNCATE)")
    await club.restart(meanwhile=lambda: spoil_a_page(sqlite_path(database_url)))

    said = text_of(await ada.slash(club.channel, "four play"))

    assert "damaged" in said
    assert "No game is harmed" not in said
    assert "clubcar restore" in club.watch.errors.pop()


@needs_postgres
async def test_members_do_not_notice_dropped_connections(club):
    table = await club.start("bishop", *club.members("Ada", "Ben"))
    db = club.bot.services.db
    database, schema = await db.one("SELECT current_database(), current_schema()")
    first_connection = await db.value("SELECT pg_backend_pid()")

    for _ in range(3):
        before = text_of(table)
        administer(
            # Other tests' databases have a schema of the same name.
            "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"
            f" WHERE datname = '{database}' AND locktype = 'advisory'"
            f" AND objid = hashtext('{schema}')::oid"
        )
        await club.move(table)
        assert text_of(table) != before

    assert await db.value("SELECT pg_backend_pid()") != first_connection


@pytest.mark.long
@pytest.mark.database
async def test_games_go_on_from_a_backup_made_during_play(club):
    tables = await two_games_under_way(club)
    as_saved = [controls(table) for table in tables]
    await clubcar("backup", "saved.db")
    await club.move(tables[0])
    lost = await club.start("bishop", *club.everyone)

    await stop(club)
    await clubcar("restore", "saved.db")
    await club.restart(down_for=3600)

    assert [controls(table) for table in tables] == as_saved
    await club.start("bishop", *club.everyone)
    assert answer(await club.everyone[0].click(lost, label="More")).components == []
    await assert_both_finish_and_count(club, tables)


@pytest.mark.long
@pytest.mark.database
async def test_games_go_on_after_a_move_to_another_database_and_back(club, monkeypatch, tmp_path):
    tables = await two_games_under_way(club)

    with empty_database(tmp_path / "last.db") as last:
        for url in ("sqlite:///between.db", last):
            await clubcar("copy-db", url)
            monkeypatch.setenv("DATABASE_URL", url)
            await club.restart(down_for=600)
            await club.move(tables[0])

        await assert_both_finish_and_count(club, tables)
        await stop(club)


@asynccontextmanager
async def watching(club, on_discord=True):
    metrics = Metrics(club.bot.services, errors.seen, lambda: on_discord)
    club.bot.services.interactions.on_answered.append(metrics.answered)
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    async with (
        metrics.served(host, port),
        aiohttp.ClientSession(f"http://{host}:{port}") as session,
    ):
        yield session


async def readings(session):
    families = text_string_to_metric_families(await (await session.get("/metrics")).text())
    samples = (sample for family in families for sample in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


@pytest.mark.database
async def test_metrics_count_moves_answers_errors_and_waiting_work(club):
    table = await club.start("four", *club.members("Ada", "Ben", "Cy", "Di"))
    async with watching(club) as session:
        before = await readings(session)
        await club.move(table)
        path = f"/channels/{club.channel.id}/messages/{table.id}"
        club.env.inject_error("PATCH", path, status=503, times=2)
        await (await club.to_act(table))[0].slash(club.channel, "tables")
        await club.wait(10)
        await club.bot.services.db.write(jobs.put(Job("board", 999, club.guild.id, due=0)))
        after = await readings(session)

    moves = ("clubcar_moves_total", "four")
    assert after[moves] == before[moves] + 1
    assert after["clubcar_answer_seconds_count",] == 3  # A press for each cell, and /tables.
    faults = ("clubcar_discord_errors_total", "TryLater")
    assert after[faults] == before.get(faults, 0) + 2
    assert after["clubcar_due_jobs", "board"] == before.get(("clubcar_due_jobs", "board"), 0) + 1


@pytest.mark.long
async def test_metrics_show_a_job_for_as_long_as_it_is_parked(club):
    (ada,) = club.members("Ada")
    lobby = await club.start("bishop", ada, pace="relaxed")
    await club.wait(minutes=2)  # Its offer of a computer is a new job, whose tries count afresh.
    club.env.inject_error("PATCH", f"*/{lobby.id}", status=503, times=jobs.ATTEMPTS)
    await ada.slash(club.channel, "tables")

    for parked in (1, None):
        await club.wait(minutes=75)
        async with watching(club) as session:
            assert (await readings(session)).get(("clubcar_parked_jobs", "board")) == parked


@pytest.mark.database
async def test_metrics_count_damaged_rows(club):
    (ada,) = club.members("Ada")
    await club.start("four", ada)
    await club.bot.services.db.run("UPDATE tables SET snapshot = ''")
    await ada.slash(club.channel, "tables")

    async with watching(club) as session:
        assert (await readings(session))["clubcar_damaged_rows", "table"] == 1


@pytest.mark.parametrize("broken", [None, "discord", "database", "scheduler"])
async def test_the_health_check_names_the_part_that_fails(club, broken, monkeypatch):
    async def out_of_reach(*query):
        raise StorageUnavailable

    if broken == "database":
        monkeypatch.setattr(jobs, "count_by_kind", out_of_reach)
    if broken == "scheduler":
        await club.bot.services.scheduler.stop(grace=0)
    async with watching(club, on_discord=broken != "discord") as session:
        response = await session.get("/health")
        health = await response.json()

    assert response.status == (503 if broken else 200)
    assert health == {part: part != broken for part in ("discord", "database", "scheduler")}
