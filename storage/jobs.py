"""Later work, as rows with a due time and a lease."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from storage.database import Queries, Statement

_THIS_JOB = "kind = ? AND subject = ?"


def _new_stamp() -> int:
    return secrets.randbits(62)


@dataclass(frozen=True, slots=True)
class Job:
    """There is one job of a kind for a subject, such as a table. Putting another replaces it."""

    kind: str
    subject: int
    guild_id: int | None
    due: float
    stamp: int = field(default_factory=_new_stamp)
    """Tells this job from one that replaced it while it ran."""
    attempts: int = 0
    """How often it has been started, this time included."""


def put(job: Job) -> Statement:
    # The lease is left alone, so that a job never runs beside the one that it replaces.
    return Statement(
        "INSERT INTO jobs (kind, subject, guild_id, due, stamp) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (kind, subject)"
        " DO UPDATE SET due = excluded.due, stamp = excluded.stamp, attempts = 0",
        (job.kind, job.subject, job.guild_id or 0, job.due, job.stamp),
    )


def for_open_tables(kind: str, due: float) -> Statement:
    """Give every open table this job, unless it has it already."""
    return Statement(
        "INSERT INTO jobs (kind, subject, guild_id, due, stamp)"
        " SELECT ?, id, guild_id, ?, ? FROM tables WHERE is_open = 1 ON CONFLICT DO NOTHING",
        (kind, due, _new_stamp()),
    )


def cancel(kind: str, subject: int) -> Statement:
    return Statement(f"DELETE FROM jobs WHERE {_THIS_JOB}", (kind, subject))


def cancel_unstarted(kind: str, subject: int, stamp: int) -> Statement:
    return Statement(
        f"DELETE FROM jobs WHERE {_THIS_JOB} AND stamp = ? AND owner IS NULL",
        (kind, subject, stamp),
    )


async def next_due(db: Queries, now: float) -> float | None:
    due: float | None = await db.value(
        "SELECT due FROM jobs WHERE lease <= ? ORDER BY due LIMIT 1", now
    )
    return due


async def claim(db: Queries, owner: str, now: float, until: float, most: int) -> list[Job]:
    # PostgreSQL checks the outer conditions again after waiting for a row, so one process wins.
    rows = await db.run(
        "UPDATE jobs SET owner = ?, lease = ?, attempts = attempts + 1"
        " WHERE lease <= ? AND due <= ? AND (kind, subject) IN"
        " (SELECT kind, subject FROM jobs WHERE lease <= ? AND due <= ? ORDER BY due LIMIT ?)"
        " RETURNING kind, subject, NULLIF(guild_id, 0), due, stamp, attempts",
        *(owner, until, now, now, now, now, most),
    )
    return [Job(*row) for row in rows]


async def renew(db: Queries, owner: str, jobs: Iterable[Job], until: float) -> None:
    sql = f"UPDATE jobs SET lease = ? WHERE {_THIS_JOB} AND owner = ?"
    await db.write(*(Statement(sql, (until, job.kind, job.subject, owner)) for job in jobs))


async def finish(db: Queries, owner: str, job: Job, again: float | None, attempts: int) -> None:
    """Delete a job that has run, or make it due `again`. One that replaced it is set free."""
    key = (job.kind, job.subject)
    if again is None:
        outcome = Statement(f"DELETE FROM jobs WHERE {_THIS_JOB} AND stamp = ?", (*key, job.stamp))
    else:
        outcome = Statement(
            f"UPDATE jobs SET due = ?, attempts = ? WHERE {_THIS_JOB} AND stamp = ?",
            (again, attempts, *key, job.stamp),
        )
    # This run may have covered newer work, so the replacement gets a stamp that nobody can cancel.
    release = Statement(
        "UPDATE jobs SET owner = NULL, lease = 0, stamp = CASE stamp WHEN ? THEN stamp ELSE ? END"
        f" WHERE {_THIS_JOB} AND owner = ?",
        (job.stamp, _new_stamp(), *key, owner),
    )
    await db.write(outcome, release)


async def release_all(db: Queries, owner: str) -> None:
    """A restart is no fault of the jobs that it cut short, so it does not count as an attempt."""
    await db.run(
        "UPDATE jobs SET owner = NULL, lease = 0,"
        " attempts = CASE WHEN attempts > 0 THEN attempts - 1 ELSE 0 END WHERE owner = ?",
        owner,
    )


async def count_by_kind(db: Queries, due_by: float) -> dict[str, int]:
    rows = await db.all("SELECT kind, COUNT(*) FROM jobs WHERE due <= ? GROUP BY kind", due_by)
    return {row[0]: row[1] for row in rows}
