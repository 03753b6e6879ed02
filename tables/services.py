"""What the rest of the bot is handed to work with. `bot.py` builds it."""

from collections.abc import Callable
from dataclasses import dataclass

from storage.database import Database
from tables.computers import Computers
from tables.dictionary import Dictionary
from tables.keeper import Tables
from tables.scheduler import Scheduler
from tables.uptime import Uptime
from tables.workers import Workers


@dataclass(frozen=True)
class Services:
    db: Database
    now: Callable[[], float]
    """The one clock, in seconds since 1970."""
    scheduler: Scheduler
    uptime: Uptime
    workers: Workers
    dictionary: Dictionary
    tables: Tables
    computers: Computers
