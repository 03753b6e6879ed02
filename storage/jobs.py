"""Later work, as rows with a due time and a lease."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from storage import bulk
from storage.database import Queries, Statement

ATTEMPTS = 12
"""A job that has failed this often in a row is parked."""
FIRST_IN_QUEUE = 1.0

_THIS_JOB = "kind = ? AND subject = ?"
_COLUMNS = "kind, subject, NULLIF(guild_id, 0), due, stamp, attempts, behind, failing, turn"
_PARKED = f"failing > 0 AND attempts >= {ATTEMPTS}"
_ORDER = {False: ("behind = 0", "due"), True: ("behind > 0", "behind")}


def new_stamp() -> int:
    return secrets.randbits(62)


@dataclass(frozen=True, slots=True)
class Job:
    """There is one job of a kind for a subject, such as a table. Putting another replaces it."""

    kind: str
    subject: int
    guild_id: int | None
    due: float
    stamp: int = field(default_factory=new_stamp)
    """Tells this job from one that replaced it while it ran."""
    attempts: int = 0
    """How often it has been started, this time included."""
    behind: float = 0
    """Its place, as a time, in the queue for catching up. 0 if someone waits for it."""
    failing: float = 0
    """Since when every try has failed, those of the jobs that it replaced included."""
    turn: int = 0
    """The newest prompt that it has yet to show to a player. Until it has, their clock waits."""


def put(job: Job) -> Statement:
    """It never postpones one that is still waiting to start."""
    # The lease is left alone, so that a job never runs beside the one that it replaces.
    return Statement(
        "INSERT INTO jobs (kind, subject, guild_id, due, stamp, behind, turn)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (kind, subject)"
        " DO UPDATE SET due = CASE WHEN jobs.due < excluded.due"
        " AND (jobs.owner IS NULL OR jobs.attempts = 0) THEN jobs.due ELSE excluded.due END,"
        " turn = CASE excluded.turn WHEN 0 THEN jobs.turn ELSE excluded.turn END,"
        " stamp = excluded.stamp, attempts = 0, behind ="
        " CASE WHEN jobs.behind < excluded.behind THEN jobs.behind ELSE excluded.behind END",
        (job.kind, job.subject, job.guild_id or 0, job.due, job.stamp, job.behind, job.turn),
    )


def retry_failing(now: float) -> Statement:
    sql = "UPDATE jobs SET due = ?, behind = failing WHERE failing > 0 AND due > ?"
    return Statement(sql, (now, now))


def cancel(kind: str, subject: int) -> Statement:
    return Statement(f"DELETE FROM jobs WHERE {_THIS_JOB}", (kind, subject))


def cancel_unstarted(kind: str, stamps: Mapping[int, int]) -> Statement:
    """Each subject's job, if it still has that stamp."""
    pairs, arguments = bulk.pairs(stamps)
    return Statement(
        f"DELETE FROM jobs WHERE kind = ? AND (subject, stamp) IN ({pairs}) AND owner IS NULL",
        (kind, *arguments),
    )


async def next_due(db: Queries, now: float, *, behind: bool = False) -> float | None:
    due: float | None = await db.value(
        f"SELECT due FROM jobs WHERE {_ORDER[behind][0]} AND lease <= ? ORDER BY due LIMIT 1", now
    )
    return due


async def claim(
    db: Queries, owner: str, now: float, until: float, most: int, *, behind: bool = False
) -> list[Job]:
    which, order = _ORDER[behind]
    # PostgreSQL checks the outer conditions again after waiting for a row, so one process wins.
    rows = await db.run(
        "UPDATE jobs SET owner = ?, lease = ?, attempts = attempts + 1"
        " WHERE lease <= ? AND due <= ? AND (kind, subject) IN (SELECT kind, subject FROM jobs"
        f" WHERE {which} AND lease <= ? AND due <= ? ORDER BY {order} LIMIT ?)"
        f" RETURNING {_COLUMNS}",
        *(owner, until, now, now, now, now, most),
    )
    return [Job(*row) for row in rows]


async def renew(db: Queries, owner: str, jobs: Iterable[Job], until: float) -> None:
    sql = f"UPDATE jobs SET lease = ? WHERE {_THIS_JOB} AND owner = ?"
    await db.write(*(Statement(sql, (until, job.kind, job.subject, owner)) for job in jobs))


async def finish(
    db: Queries,
    owner: str,
    job: Job,
    again: float | None,
    attempts: int,
    behind: float = 0,
    failing: float = 0,
) -> None:
    """Delete a job that has run, or make it due `again`. One that replaced it is set free."""
    key = (job.kind, job.subject)
    if again is None:
        outcome = Statement(f"DELETE FROM jobs WHERE {_THIS_JOB} AND stamp = ?", (*key, job.stamp))
    else:
        outcome = Statement(
            f"UPDATE jobs SET due = ?, attempts = ?, behind = ? WHERE {_THIS_JOB} AND stamp = ?",
            (again, attempts, behind, *key, job.stamp),
        )
    # This run may have covered newer work, so the replacement gets a stamp that nobody can cancel.
    release = Statement(
        "UPDATE jobs SET owner = NULL, lease = 0, failing = ?,"
        " turn = CASE turn WHEN ? THEN 0 ELSE turn END,"
        f" stamp = CASE stamp WHEN ? THEN stamp ELSE ? END WHERE {_THIS_JOB} AND owner = ?",
        (failing, job.turn if again is None else 0, job.stamp, new_stamp(), *key, owner),
    )
    await db.write(outcome, release)


async def release_all(db: Queries, owner: str) -> None:
    """A restart is no fault of the jobs that it cut short, so it does not count as an attempt."""
    await db.run(
        "UPDATE jobs SET owner = NULL, lease = 0,"
        " attempts = CASE WHEN attempts > 0 THEN attempts - 1 ELSE 0 END WHERE owner = ?",
        owner,
    )


async def any_failing(db: Queries, kinds: Sequence[str], subject: int) -> bool:
    marks = ", ".join("?" * len(kinds))
    sql = f"SELECT 1 FROM jobs WHERE kind IN ({marks}) AND subject = ? AND failing > 0"
    return bool(await db.all(sql, *kinds, subject))


async def parked(db: Queries, most: int) -> list[Job]:
    """Those that have failed for longest come first. `due` is the next try."""
    sql = f"SELECT {_COLUMNS} FROM jobs WHERE {_PARKED} ORDER BY failing LIMIT ?"
    return [Job(*row) for row in await db.all(sql, most)]


async def count_parked(db: Queries) -> dict[str, int]:
    """By kind."""
    rows = await db.all(f"SELECT kind, COUNT(*) FROM jobs WHERE {_PARKED} GROUP BY kind")
    return {row[0]: row[1] for row in rows}


async def count_by_kind(db: Queries, due_by: float) -> dict[str, int]:
    rows = await db.all("SELECT kind, COUNT(*) FROM jobs WHERE due <= ? GROUP BY kind", due_by)
    return {row[0]: row[1] for row in rows}
