"""Real ways for a SQLite file to fail."""

import sqlite3
from contextlib import closing, contextmanager

import pytest


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(file=None, room=0):
    """No file may be written past `room` bytes, by anything in this process."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def spoil_a_page(file):
    """Overwrite the members table, and leave the file's header as it was."""
    with closing(sqlite3.connect(file)) as connection:
        [(size,)] = connection.execute("PRAGMA page_size")
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'members'")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xff" * size)


def cut_short(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def overwrite_with_text(file):
    file.write_text("These are not the rows you want.\n" * 50)
