"""`clubcar backup`, `restore` and `copy-db`."""

import asyncio
import os

import pytest

from storage.drivers import sqlite_url
from tests.databases import migrated
from tests.storage import faults, samples
from tests.storage.samples import add_member

DAMAGE = [faults.spoil_a_page, faults.cut_short, faults.overwrite_with_text]


def make_club(url, *user_ids):
    asyncio.run(samples.make_club(url, *user_ids))


def members_at(url):
    return asyncio.run(samples.members_at(str(url) if "://" in str(url) else sqlite_url(url)))


def make_newer(url):
    async def upgrade():
        async with migrated(url) as db:
            await db.run("UPDATE schema_version SET version = 999")

    asyncio.run(upgrade())


@pytest.fixture
def club_url(folder, database_url, monkeypatch):
    """DATABASE_URL, with member 1 in it."""
    monkeypatch.setenv("DATABASE_URL", database_url)
    make_club(database_url, 1)
    return database_url


@pytest.fixture
def backup(folder):
    """A backup with member 7 in it."""
    make_club(sqlite_url(folder / "backup.db"), 7)
    return folder / "backup.db"


def test_a_backup_brings_everything_back_and_what_it_replaced_is_kept(clubcar, club_url, folder):
    saved = clubcar("backup", "my 100% backup?.db" if os.name == "posix" else "my backup.db")
    [file] = folder.glob("*my *")
    untouched = file.read_bytes()
    make_club(club_url, 2)

    restored = clubcar("restore", file.name)

    assert (saved.status, restored.status) == (0, 0)
    assert members_at(club_url) == [1]
    [kept] = folder.glob("replaced-*")
    assert str(kept) in restored.out
    assert members_at(kept) == [1, 2]
    assert ([*folder.glob("*my *")], file.read_bytes()) == ([file], untouched)


def test_backups_into_a_folder_get_names_of_their_own(clubcar, club_url, folder):
    (folder / "safe").mkdir()

    said = [clubcar("backup", "safe").out for _ in range(2)]

    files = sorted((folder / "safe").iterdir())
    assert [members_at(file) for file in files] == [[1], [1]]
    assert all(str(file) in line for file, line in zip(files, said, strict=True))
    assert os.name == "nt" or {file.stat().st_mode & 0o777 for file in files} == {0o600}


@pytest.mark.parametrize(
    ("file", "cause"),
    [("backup.db", "already exists"), ("no/such.db", "no folder"), ("none/", "no folder")],
)
def test_a_backup_needs_a_new_name_in_a_real_folder(clubcar, club_url, backup, file, cause):
    outcome = clubcar("backup", file)

    assert (outcome.status, members_at(backup)) == (1, [7])
    assert cause in outcome.err


def test_backing_up_from_the_wrong_folder_makes_no_empty_backup(clubcar, folder):
    outcome = clubcar("backup")

    assert (outcome.status, list(folder.iterdir())) == (1, [])
    assert f"There is no database file {folder / 'clubcar.db'}" in outcome.err


def test_a_backup_that_runs_out_of_room_leaves_no_file(clubcar, club_url, folder):
    with faults.full_disk(room=40_000):
        outcome = clubcar("backup", "new.db")

    assert (outcome.status, list(folder.glob("*new*"))) == (1, [])
    assert "disk has room" in outcome.err


async def test_under_a_running_bot_backup_works_and_restore_refuses(clubcar, club_url, db):
    await asyncio.to_thread(clubcar, "backup", "live.db")
    await db.write(add_member(2))
    refused = await asyncio.to_thread(clubcar, "restore", "live.db")

    assert await samples.members_at("sqlite:///live.db") == [1]
    assert (refused.status, await samples.member_ids(db)) == (1, [1, 2])
    assert "Stop it and try again" in refused.err


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        *((damage, "damaged") for damage in DAMAGE),
        (lambda file: file.write_bytes(b""), "holds no Club Car data"),
        (lambda file: file.unlink(), "no database file"),
        (lambda file: make_newer(sqlite_url(file)), "newer Club Car"),
    ],
)
def test_a_bad_backup_replaces_nothing(clubcar, club_url, backup, spoil, cause):
    spoil(backup)

    outcome = clubcar("restore", "backup.db")

    assert (outcome.status, outcome.out, members_at(club_url)) == (1, "", [1])
    assert cause in outcome.err


@pytest.mark.parametrize("spoil", [*DAMAGE, lambda file: make_newer(sqlite_url(file))])
def test_a_file_that_cannot_be_read_is_set_aside_as_it_is(clubcar, folder, backup, spoil):
    make_club("sqlite:///clubcar.db", 1)
    spoil(folder / "clubcar.db")
    spoilt = (folder / "clubcar.db").read_bytes()

    assert clubcar("restore", "backup.db").status == 0

    assert members_at("clubcar.db") == [7]
    assert [file.read_bytes() for file in folder.glob("replaced-*")] == [spoilt]


def test_restore_works_on_a_new_machine(clubcar, backup, database_url, monkeypatch, folder):
    monkeypatch.setenv("DATABASE_URL", database_url)

    outcome = clubcar("restore", "backup.db")

    assert outcome.out.startswith("Restored and verified backup.db: 0 games, 0 still open.")
    assert (members_at(database_url), list(folder.glob("replaced-*"))) == ([7], [])


def test_copy_db_reads_the_bots_database_unless_told_another(clubcar, club_url):
    first = clubcar("copy-db", "first.db")
    second = clubcar("copy-db", "first.db", "sqlite:///second.db")

    assert (first.status, second.status, members_at("second.db")) == (0, 0, [1])


def test_copy_db_fills_a_database_that_a_bot_has_only_started_on(clubcar, backup, database_url):
    make_club(database_url)

    assert clubcar("copy-db", "backup.db", database_url).status == 0
    assert members_at(database_url) == [7]


def test_copy_db_replaces_a_club_only_when_told_to(clubcar, club_url, backup, folder):
    refused = clubcar("copy-db", "backup.db", club_url)
    assert (refused.status, members_at(club_url)) == (1, [1])
    assert "--replace" in refused.err

    clubcar("copy-db", "backup.db", club_url, "--replace")
    assert members_at(club_url) == [7]
    assert [members_at(file) for file in folder.glob("replaced-*")] == [[1]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["copy-db", "./clubcar.db", "--replace"], "the same database"),
        (["restore", "clubcar.db"], "the database itself"),
        (["copy-db", "mysql://me:secret@127.0.0.1/club"], "TARGET is not an address"),
        (["copy-db", "postgres:/me:secret@127.0.0.1/club"], "TARGET is not an address"),
    ],
)
def test_a_slip_changes_nothing(clubcar, folder, arguments, cause):
    make_club("sqlite:///clubcar.db", 1)

    outcome = clubcar(*arguments)

    assert (outcome.status, [file.name for file in folder.iterdir()]) == (1, ["clubcar.db"])
    assert cause in outcome.err
