"""What `backup`, `restore` and `copy-db` share."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from storage import backups
from storage.drivers import sqlite_path
from storage.transfer import Progress

T = TypeVar("T")


def with_progress(work: Callable[[Progress], Coroutine[Any, Any, T]]) -> T:
    with tqdm(unit=" rows", unit_scale=True, delay=1, leave=False, disable=None) as bar:
        return asyncio.run(work(bar.update))


def dated_file(folder: Path, stem: str) -> Path:
    """A name that is free, and sorts by the time in UTC."""
    dated = f"{stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    files = (folder / f"{dated}{f'_{n}' if n > 1 else ''}.db" for n in count(1))
    return next(file for file in files if not file.exists())


def same_database(first_url: str, second_url: str) -> bool:
    first, second = sqlite_path(first_url), sqlite_path(second_url)
    return first.resolve() == second.resolve() if first and second else first_url == second_url


def copy(source_url: str, target_url: str, *, replace: bool) -> backups.Contents:
    """Copy one database over another, and say where whatever it replaced has gone."""
    beside = sqlite_path(target_url)
    keep = dated_file(beside.parent if beside else Path(), "replaced")
    try:
        return with_progress(
            lambda progress: backups.copy(
                source_url, target_url, keep if replace else None, progress
            )
        )
    finally:
        if keep.exists():
            print(f"What the database held before is kept in {keep.absolute()}")
