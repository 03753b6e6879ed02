"""What both databases must do alike."""

import asyncio

import pytest

from storage import counters
from storage.database import Access, Conflict, InUse, Statement, StorageError
from storage.drivers import connected, database_at
from tests.databases import migrated
from tests.storage.samples import AWKWARD_NAME, SNOWFLAKE, add_member, make_club, member_ids


def rename(old, new):
    return Statement("UPDATE members SET name = ? WHERE name = ?", (new, old), must_change=True)


async def test_values_come_back_as_they_went_in(db):
    await db.write(add_member(SNOWFLAKE, AWKWARD_NAME))

    row = await db.one("SELECT user_id, name FROM members")

    assert tuple(row) == (row["user_id"], row["name"]) == (SNOWFLAKE, AWKWARD_NAME)
    assert await db.value("SELECT name FROM members WHERE user_id = ?", 1) is None


async def test_a_question_mark_in_quotes_is_no_argument(db):
    await db.run("INSERT INTO members (guild_id, name, user_id) VALUES (1, 'Who?', ?)", 7)

    assert tuple(await db.one("SELECT name, user_id FROM members")) == ("Who?", 7)


async def test_a_conflict_undoes_the_whole_write(db):
    with pytest.raises(Conflict):
        await db.write(add_member(1), rename("Ben", "Cy"))

    assert await member_ids(db) == []


async def test_of_writers_who_read_the_same_thing_only_one_wins(db, database_url):
    await db.write(add_member(1, "Ada"))
    async with migrated(database_url) as other:
        outcomes = await asyncio.gather(
            *(each.write(rename("Ada", f"Ada {n}")) for n, each in enumerate([db, other] * 4)),
            return_exceptions=True,
        )

    [winner] = [n for n, outcome in enumerate(outcomes) if not isinstance(outcome, Conflict)]
    assert await db.value("SELECT name FROM members") == f"Ada {winner}"


async def test_two_processes_never_get_the_same_id(db, database_url):
    async with migrated(database_url) as other:
        ids = await asyncio.gather(*(counters.next_id(each, "x") for each in [db, other] * 10))

    assert sorted(ids) == list(range(1, 21))


async def test_a_transaction_is_unseen_and_unannounced_until_it_commits(db):
    announced = []
    async with db.transaction() as transaction:
        await transaction.write(add_member(1))
        transaction.after_commit(lambda: announced.append(1))

        assert await member_ids(transaction) == [1]
        assert (await member_ids(db), announced) == ([], [])

    assert (await member_ids(db), announced) == ([1], [1])


@pytest.mark.parametrize("fault", [KeyError, OSError, asyncio.CancelledError])
async def test_a_transaction_that_is_cut_short_leaves_nothing(db, fault, caplog):
    announced = []

    async def cut_short():
        async with db.transaction() as transaction:
            await transaction.write(add_member(1))
            transaction.after_commit(lambda: announced.append(1))
            raise fault

    with pytest.raises(fault):
        await cut_short()
    await db.write(add_member(2))

    assert (await member_ids(db), announced, caplog.messages) == ([2], [], [])


async def test_a_look_sees_one_moment_and_holds_up_no_writer(db, database_url):
    await db.write(add_member(1))
    async with connected(database_url, Access.LOOK) as looker, looker.transaction() as snapshot:
        before = await member_ids(snapshot)
        await db.write(add_member(2))

        assert before == await member_ids(snapshot) == [1]
    assert await member_ids(db) == [1, 2]


async def test_sole_access_is_refused_while_even_an_idle_bot_is_connected(db, database_url):
    with pytest.raises(InUse):
        async with connected(database_url, Access.SOLE):
            pass

    await db.write(add_member(1))
    assert await member_ids(db) == [1]


async def test_sole_access_keeps_a_starting_bot_out(database_url, short_waits):
    await make_club(database_url, 1)
    async with connected(database_url, Access.SOLE):
        with pytest.raises(StorageError, match=r"being replaced|Another program"):
            await make_club(database_url, 2)


async def test_closing_is_safe_at_any_time(database_url):
    never_opened, opened = database_at(database_url), database_at(database_url)
    await opened.connect()

    for database in (never_opened, opened, opened):
        await database.close()

    async with connected(database_url, Access.SOLE) as alone:
        assert await alone.value("SELECT 1") == 1
