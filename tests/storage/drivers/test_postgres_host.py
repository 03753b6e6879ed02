"""A server of this module's own, as strict as a small hosted one, to be restarted and crashed."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from storage import counters
from storage.database import StorageError, StorageUnavailable
from tests.databases import migrated, needs_postgres
from tests.storage.samples import add_member, make_club, member_ids

INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
SET_UP = """
CREATE ROLE club LOGIN PASSWORD 'p@ss/word' CONNECTION LIMIT 3;
CREATE ROLE guest LOGIN PASSWORD 'guest';
CREATE DATABASE club OWNER club;
CREATE DATABASE latin OWNER club ENCODING 'LATIN1' TEMPLATE template0;
"""

pytestmark = [
    needs_postgres,
    pytest.mark.database,
    pytest.mark.skipif(not INITDB or os.name == "nt", reason="initdb is not installed."),
]


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgres://club:p%40ss%2Fword@127.0.0.1:{self.port}/club"

    def run(self, *command, text=None):
        options = {"cwd": self.folder, "user": self.user, "capture_output": True, "check": True}
        subprocess.run(command, input=text, text=True, **options)

    def install(self):
        shutil.chown(self.folder, self.user or os.geteuid())
        self.run(INITDB, "--no-sync", "--encoding=UTF8", "--locale=C", "data")
        self.run(
            *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=elsewhere"),
            *("-keyout", "data/server.key", "-out", "data/server.crt"),
        )
        (self.folder / "data/pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256")
        self.run(Path(INITDB).with_name("postgres"), "--single", "-Ddata", "postgres", text=SET_UP)

    def control(self, action, mode="fast"):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c ssl=on -c fsync=off"
        pg_ctl = Path(INITDB).with_name("pg_ctl")
        self.run(pg_ctl, action, "--wait", "-Ddata", "-llog", "-m", mode, "-o", options)


@pytest.fixture(scope="module")
def host():
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder))
        host.install()
        host.control("start")
        yield host
        host.control("stop", "immediate")


@pytest.mark.parametrize("options", ["", "?sslmode=require&channel_binding=require&pool_size=2"])
async def test_ssl_needs_no_setting_up(host, options):
    async with migrated(host.url + options) as db:
        assert await db.value("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


async def test_a_rush_makes_do_with_few_connections(host):
    async with migrated(host.url) as db:
        ids = await asyncio.gather(*(counters.next_id(db, "rush") for _ in range(100)))

    assert sorted(ids) == list(range(1, 101))


@pytest.mark.parametrize("mode", ["fast", "immediate"], ids=["restart", "crash"])
async def test_a_restarted_server_loses_nothing(host, mode):
    saved, refused = [], []

    async def write(numbers):
        for number in numbers:
            try:
                await db.write(add_member(number))
                saved.append(number)
            except StorageUnavailable:
                refused.append(number)
            if restart.done():
                return

    async with migrated(host.url) as db:
        await db.run("DELETE FROM members")
        restart = asyncio.create_task(asyncio.to_thread(host.control, "restart", mode))
        await asyncio.gather(restart, write(range(1, 10**6, 2)), write(range(2, 10**6, 2)))
        await db.write(add_member(0))

        assert set(await member_ids(db)) - set(refused) == {0, *saved}
        # After a crash, each writer's last commit may be beyond confirming.
        assert len(refused) <= (2 if mode == "immediate" else 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("%2Fword", "%2Fwrong", "password authentication failed"),
        ("club:p%40ss%2Fword", "guest:guest", "permission denied.*owns the database"),
        ("/club#", "/pub", '"pub" does not exist'),
        ("/club#", "/latin", "encoded in LATIN1"),
        ("#", "?sslmode=disable", "no encryption"),
        ("#", "?sslmode=verify-full&sslrootcert={}/data/server.crt", "certificate"),
        ("#", "?sslmode=always", "not a PostgreSQL address"),
    ],
)
async def test_a_refused_connection_is_explained_without_the_password(host, old, new, cause):
    url = f"{host.url}#".replace(old, new.format(host.folder)).removesuffix("#")

    with pytest.raises(StorageError, match=cause) as refusal:
        await make_club(url)

    assert "p%40ss" not in str(refusal.value)
    assert "p@ss" not in str(refusal.value)
