"""The speed targets. Each module has `async def measure(folder, postgres)`, which gives rows."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    met: bool


def percentile(values, percent):
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]
