"""Time, in seconds."""

from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]
"""The one clock, in seconds since 1970."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
