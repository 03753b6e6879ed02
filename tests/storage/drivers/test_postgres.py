"""A connection that drops at the worst moment."""

import asyncio

import pytest

from storage import counters
from storage.database import Conflict, Statement, StorageUnavailable
from storage.drivers import postgres_pool
from tests.databases import migrated, needs_postgres
from tests.storage.samples import add_member, member_ids
from tests.storage.tcp_proxy import cable_to

pytestmark = needs_postgres


@pytest.fixture
async def cable(database_url):
    async with cable_to(database_url) as cable:
        yield cable


@pytest.fixture
async def far_db(cable):
    async with migrated(cable.url) as database:
        yield database


@pytest.mark.parametrize("delivered", [True, False])
@pytest.mark.parametrize("moment", ["BEGIN", "COMMIT"])
async def test_a_write_happens_once_wherever_the_connection_drops(cable, far_db, moment, delivered):
    cable.cut_at(moment, delivered=delivered)

    ids = [await counters.next_id(far_db, "x") for _ in range(2)]

    assert (ids, cable.cuts) == ([1, 2], 1)


async def test_a_read_is_tried_again(cable, far_db):
    await far_db.write(add_member(1))
    cable.cut_at("ORDER BY user_id", delivered=False)

    assert (await member_ids(far_db), cable.cuts) == ([1], 1)


async def add_and_announce(db, announced):
    async with db.transaction() as transaction:
        await transaction.write(add_member(1))
        transaction.after_commit(lambda: announced.append(1))


@pytest.mark.parametrize("moment", ["BEGIN", "COMMIT"])
async def test_a_transaction_whose_answer_is_lost_counts_as_saved(cable, far_db, moment):
    cable.cut_at(moment, delivered=True)

    await add_and_announce(far_db, announced := [])

    assert (await member_ids(far_db), announced, cable.cuts) == ([1], [1], 1)


@pytest.mark.parametrize("moment", ["INSERT INTO members", "COMMIT"])
async def test_a_transaction_that_never_arrived_is_refused(cable, far_db, moment):
    cable.cut_at(moment, delivered=False)

    with pytest.raises(StorageUnavailable):
        await add_and_announce(far_db, announced := [])

    assert (await member_ids(far_db), announced) == ([], [])


async def test_a_commit_that_cannot_be_confirmed_is_never_repeated(cable, far_db, monkeypatch):
    monkeypatch.setattr(postgres_pool, "PAUSES", (0, 0))
    cable.cut_at("COMMIT", delivered=True, stay_unplugged=True)

    with pytest.raises(StorageUnavailable, match="can't say if it saved"):
        await counters.next_id(far_db, "x")
    with pytest.raises(StorageUnavailable, match="out of reach"):
        await member_ids(far_db)
    cable.unplugged = False

    assert await counters.next_id(far_db, "x") == 2


async def test_a_row_that_stays_locked_refuses_the_write(db, monkeypatch):
    await db.write(add_member(1))
    async with db.transaction() as holder:
        await holder.run("UPDATE members SET name = 'Ben'")
        with monkeypatch.context() as patch:
            patch.setattr(postgres_pool, "TIMEOUT_SECONDS", 0.5)
            with pytest.raises(StorageUnavailable, match="in time"):
                await db.run("UPDATE members SET name = 'Cy'")

    assert await db.value("SELECT name FROM members") == "Ben"


@pytest.mark.parametrize("fault", ["disk_full", "read_only_sql_transaction"])
async def test_a_server_that_cannot_write_refuses_the_whole_write(db, fault):
    fail = Statement(f"DO $$ BEGIN RAISE {fault}; END $$")

    with pytest.raises(StorageUnavailable, match=fault):
        await db.write(add_member(1), fail)

    await db.write(add_member(2))
    assert await member_ids(db) == [2]


async def test_a_deadlock_is_a_conflict_for_one_side(db):
    await db.write(add_member(1), add_member(2))
    both_hold_one = asyncio.Barrier(2)

    async def rename(name, *user_ids):
        async with db.transaction() as transaction:
            for user_id in user_ids:
                await transaction.run(
                    "UPDATE members SET name = ? WHERE user_id = ?", name, user_id
                )
                if user_id == user_ids[0]:
                    await both_hold_one.wait()
        return name

    outcomes = await asyncio.gather(rename("Ben", 1, 2), rename("Cy", 2, 1), return_exceptions=True)

    [winner] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert [row[0] for row in await db.all("SELECT name FROM members")] == [winner, winner]
