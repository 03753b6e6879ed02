"""A database for each test: a SQLite file, or a PostgreSQL schema if TEST_POSTGRES_URL is set."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager

import pytest

from storage.drivers import database_at
from storage.schema import migrate

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")

needs_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="TEST_POSTGRES_URL is not set.")


@pytest.fixture
def database_url(tmp_path):
    """The address of an empty database."""
    with empty_database(tmp_path / "test.db") as url:
        yield url


@pytest.fixture
async def db(database_url):
    async with migrated(database_url) as database:
        yield database


@asynccontextmanager
async def migrated(url):
    database = database_at(url)
    await database.connect()
    try:
        await migrate(database)
        yield database
    finally:
        await database.close()


@contextmanager
def empty_database(sqlite_file):
    if not POSTGRES_URL:
        yield f"sqlite:///{sqlite_file}"
        return
    schema = f"test_{secrets.token_hex(8)}"
    administer(f"CREATE SCHEMA {schema}")
    try:
        yield f"{POSTGRES_URL}{'&' if '?' in POSTGRES_URL else '?'}search_path={schema}"
    finally:
        administer(f"SET lock_timeout = '10s'; DROP SCHEMA {schema} CASCADE")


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
