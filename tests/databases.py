"""A database for each test: a SQLite file, or a PostgreSQL schema if TEST_POSTGRES_URL is set."""

import asyncio
import os
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import pytest

from storage import schema
from storage.drivers import database_at

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")

needs_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="TEST_POSTGRES_URL is not set.")


@pytest.fixture
def database_url(tmp_path):
    """The address of an empty database."""
    with empty_database(tmp_path / "test.db") as url:
        yield url


@pytest.fixture(scope="session")
def migrated_file():
    with closing(sqlite3.connect(":memory:")) as database:
        for statement in schema.steps(0, schema.LATEST):
            database.execute(statement.sql, statement.arguments)
        database.commit()
        return database.serialize()


@pytest.fixture
def ready_database_url(database_url, migrated_file):
    """As `database_url`, but SQLite's is migrated already, which is half of a test's set-up."""
    file = Path(database_url.removeprefix("sqlite:///"))
    if not POSTGRES_URL and not file.exists():
        file.write_bytes(migrated_file)
    return database_url


@pytest.fixture
async def db(ready_database_url):
    async with migrated(ready_database_url) as database:
        yield database


@asynccontextmanager
async def migrated(url):
    database = database_at(url)
    await database.connect()
    try:
        await schema.migrate(database)
        yield database
    finally:
        await database.close()


@contextmanager
def empty_database(sqlite_file):
    if not POSTGRES_URL:
        yield f"sqlite:///{sqlite_file}"
        return
    name = f"test_{secrets.token_hex(8)}"
    administer(f"CREATE SCHEMA {name}")
    try:
        yield f"{POSTGRES_URL}{'&' if '?' in POSTGRES_URL else '?'}search_path={name}"
    finally:
        administer(f"SET lock_timeout = '10s'; DROP SCHEMA {name} CASCADE")


def administer(sql):
    """Run SQL on the PostgreSQL server, from a test with or without an event loop."""
    import asyncpg

    async def execute():
        connection = await asyncpg.connect(POSTGRES_URL)
        try:
            await connection.execute(sql)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute()).result()
