"""The cores and memory that this process may use, which in a container are not the machine's."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
OWN_CGROUPS = Path("/proc/self/cgroup")


def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [math.ceil(quota / period) for quota, period in _limits("", "cpu.max")]
    quotas += [
        math.ceil(quota / period)
        for quota, period in _limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")
    ]
    return min([allowed or 1, *quotas])


def memory() -> int | None:
    """Bytes, or None where the system does not say, as on Windows."""
    limits = [*_limits("", "memory.max"), *_limits("memory", "memory.limit_in_bytes")]
    sizes = [size for (size,) in limits]
    if sys.platform != "win32":
        sizes.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min(sizes, default=None)


def _limits(controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in these files, for our cgroup and each above it. Version 2 has no controller."""
    own = Path()
    with suppress(OSError, ValueError):
        for line in OWN_CGROUPS.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if controller in controllers.split(","):
                own = Path(path.lstrip("/"))
    for group in (own, *own.parents):
        folder = CGROUPS / controller / group
        with suppress(OSError, ValueError):  # No limit is a missing file, "max" or -1.
            numbers = [int(n) for file in files for n in (folder / file).read_text().split()]
            if min(numbers) > 0:
                yield numbers
