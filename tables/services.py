"""What the rest of the bot is handed to work with. `bot.py` builds it."""

from collections.abc import Callable
from dataclasses import dataclass

from jobs.scheduler import Scheduler
from jobs.uptime import Uptime
from jobs.workers import Workers
from storage.database import Database
from tables.computers import Computers
from tables.dictionary import Dictionary
from tables.service import TableService


@dataclass(frozen=True)
class Services:
    db: Database
    now: Callable[[], float]
    """The one clock, in seconds since 1970."""
    scheduler: Scheduler
    uptime: Uptime
    workers: Workers
    dictionary: Dictionary
    tables: TableService
    computers: Computers
