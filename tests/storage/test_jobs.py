import asyncio
from dataclasses import replace

from storage import jobs, tables
from storage.jobs import Job
from tests.databases import migrated

CLOCK = Job("clock", 1, guild_id=1, due=100, stamp=1)


async def claim(db, owner, now, most=10):
    return await jobs.claim(db, owner, now, now + 30, most)


async def test_jobs_are_taken_when_due_and_the_earliest_first(db):
    await db.write(*(jobs.put(Job("clock", due, 1, due)) for due in (30, 10, 40, 20)))

    assert await claim(db, "a", 9) == []
    assert {job.subject for job in await claim(db, "a", 35, most=2)} == {10, 20}
    assert await jobs.next_due(db, 35) == 30


async def test_each_job_goes_to_exactly_one_process(db, database_url):
    await db.write(*(jobs.put(Job("clock", n, 1, 0)) for n in range(60)))
    taken = []

    async def work(owner):
        async with migrated(database_url) as own:
            while await jobs.next_due(own, 1) is not None:
                taken.extend(job.subject for job in await claim(own, owner, 1, most=3))

    await asyncio.gather(*map(work, "abc"))

    assert sorted(taken) == list(range(60))


async def test_another_process_takes_over_only_when_the_lease_has_run_out(db):
    await db.write(jobs.put(CLOCK))
    held = await claim(db, "a", 100)
    await jobs.renew(db, "a", held, until=150)
    await jobs.renew(db, "b", held, until=999)

    assert await claim(db, "b", 149) == []
    assert await claim(db, "b", 150) == [replace(CLOCK, attempts=2)]


async def test_a_restarted_process_frees_only_its_own_jobs(db):
    await db.write(jobs.put(CLOCK), jobs.put(replace(CLOCK, subject=2, due=101)))
    await claim(db, "a", 100)
    await claim(db, "b", 101)

    await jobs.release_all(db, "a")

    assert [job.subject for job in await claim(db, "c", 102)] == [1]


async def test_a_finished_job_is_gone_or_due_again(db):
    await db.write(jobs.put(CLOCK))
    [job] = await claim(db, "a", 100)
    await jobs.finish(db, "a", job, again=105, attempts=1)
    [job] = await claim(db, "a", 105)
    await jobs.finish(db, "a", job, again=None, attempts=0)

    assert job.attempts == 2
    assert await jobs.next_due(db, 999) is None


async def test_a_job_replaced_while_it_runs_waits_its_turn_and_is_not_lost(db):
    await db.write(jobs.put(CLOCK))
    [running] = await claim(db, "a", 100)
    await db.write(jobs.put(replace(CLOCK, stamp=2)))
    assert await claim(db, "b", 101) == []

    await jobs.finish(db, "a", running, again=None, attempts=0)

    assert [(job.subject, job.attempts) for job in await claim(db, "b", 101)] == [(1, 1)]


async def test_a_job_put_while_its_forerunner_ran_can_not_be_called_off(db):
    """One process's slow edit may land on top of the newer board that another replied with."""
    await db.write(jobs.put(Job("board", 1, 1, due=100, stamp=1)))
    [slow_edit] = await claim(db, "a", 100)
    await db.write(jobs.put(Job("board", 1, 1, due=105, stamp=2)))
    await jobs.finish(db, "a", slow_edit, again=None, attempts=0)

    await db.write(jobs.cancel_unstarted("board", {1: 2}))

    assert await jobs.next_due(db, 101) == 105


async def test_jobs_are_called_off_together_each_by_its_own_stamp(db):
    big = 2**62
    put = [("board", 1, 7), ("board", 2, 8), ("board", big, big), ("board", 4, 7), ("hands", 1, 7)]
    await db.write(*(jobs.put(Job(kind, subject, 1, 0, stamp)) for kind, subject, stamp in put))

    await db.write(jobs.cancel_unstarted("board", {1: 7, 2: 7, big: big, 5: 8}))

    left = {(job.kind, job.subject) for job in await claim(db, "a", 1)}
    assert left == {("board", 2), ("board", 4), ("hands", 1)}


async def test_only_tables_that_have_moved_on_since_they_were_drawn_get_a_job(db):
    await db.write(*(tables.insert(tables.TableRow(n, 1, 1, 1, n, "{}", None)) for n in (4, 5, 6)))

    await db.write(tables.job_if_past("board", {4: 4, 5: 4, 7: 1}, due=0))

    assert [(job.subject, job.stamp) for job in await claim(db, "a", 1)] == [(5, 5)]


async def test_due_jobs_are_counted_by_kind(db):
    due = [("board", 1, 5), ("board", 2, 5), ("hands", 1, 5), ("clock", 1, 50)]
    await db.write(*(jobs.put(Job(kind, subject, 1, at)) for kind, subject, at in due))

    assert await jobs.count_by_kind(db, 10) == {"board": 2, "hands": 1}
