"""`clubcar doctor`: checks the set-up without changing any of it, and prints the invite link."""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

import discord

from clubcar.config.ephemeral_disks import wiped_disk_warning
from clubcar.config.settings import ENV_FILE, Settings, load_settings
from clubcar.config.word_list import load_words, read_word_list
from clubcar.process import login
from games.errors import Refusal
from jobs.workers import default_count
from storage import backups, schema
from storage.database import Access, StorageError
from storage.drivers import connected, sqlite_path

OK, WARNING, PROBLEM = "ok", "warning", "PROBLEM"
DISCORD_SECONDS = 20


class Finding(NamedTuple):
    verdict: str
    text: str


def add_arguments(parser: ArgumentParser) -> None:
    """It reads the same settings as the bot."""


def run(args: Namespace) -> int:
    try:
        settings = load_settings()
    except Refusal as refusal:
        _report("Settings", Finding(PROBLEM, str(refusal)))
        return 1
    return 0 if asyncio.run(_examine(settings)) else 1


async def _examine(settings: Settings) -> bool:
    checks: dict[str, Callable[[Settings], AsyncIterator[Finding]]] = {
        "Settings": _settings,
        "Database": _database,
        "Word list": _word_list,
        "Discord": _discord,
    }
    healthy = True
    for subject, check in checks.items():
        try:
            async for finding in check(settings):
                _report(subject, finding)
        except (Refusal, StorageError) as problem:
            _report(subject, Finding(PROBLEM, str(problem)))
            healthy = False
    return healthy


def _report(subject: str, finding: Finding) -> None:
    print(f"{finding.verdict:8}{subject}: {finding.text}", flush=True)


async def _settings(settings: Settings) -> AsyncIterator[Finding]:
    file = ENV_FILE.absolute()
    where = f"and {file}" if file.is_file() else f"alone, as there is no {file}"
    yield Finding(OK, f"read from the environment {where}")
    fitting = default_count()
    yield Finding(OK, f"WORKERS is {settings.workers or fitting}; {fitting} fit this machine")
    for warning in settings.warnings:
        yield Finding(WARNING, warning)
    some_shards = settings.shard_ids and len(settings.shard_ids) != settings.shard_count
    if some_shards and sqlite_path(settings.database_url):
        yield Finding(WARNING, "SHARD_IDS leaves shards to other processes. Use PostgreSQL.")


async def _database(settings: Settings) -> AsyncIterator[Finding]:
    if warning := wiped_disk_warning(settings.database_url):
        yield Finding(WARNING, warning)
    if file := sqlite_path(settings.database_url):
        file = file.absolute()
        for path in (file.parent, file) if file.exists() else (file.parent,):
            if not os.access(path, os.W_OK):
                raise Refusal(f"{path} is missing or can't be written to. Check DATABASE_URL.")
        if not file.exists():
            yield Finding(OK, f"{file} will be made when the bot starts")
            return
    async with connected(settings.database_url, Access.LOOK) as database:
        await database.check_integrity()
        async with database.transaction() as snapshot:
            version = await schema.version_of(snapshot)
            held = await backups.contents(snapshot) if version else "empty"
    yield Finding(OK, f"{database.name}: {held}")
    if 0 < version < schema.LATEST:
        yield Finding(OK, f"the bot will bring it from format {version} to {schema.LATEST}")


async def _word_list(settings: Settings) -> AsyncIterator[Finding]:
    reading = read_word_list(settings.word_list) if settings.word_list else None
    count = sum(1 for _ in (reading.words if reading else load_words()))
    yield Finding(OK, f"{count:,} words, from {settings.word_list or 'the built-in list'}")
    if reading and reading.skipped:
        yield Finding(OK, reading.skipped_lines())
    if reading and reading.warning:
        yield Finding(WARNING, reading.warning)


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    token = login.required_token(settings)
    with login.explained():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(client.login(token), DISCORD_SECONDS)
    application = client.application
    assert application is not None
    yield Finding(OK, f"the token belongs to {client.user}")
    yield Finding(OK, f"invite the bot with {login.invite_link(application.id)}")
    if application.bot_require_code_grant:
        yield Finding(WARNING, "for invites to work, turn off Requires OAuth2 Code Grant.")
    if application.interactions_endpoint_url:
        raise Refusal(login.ENDPOINT_SET)
