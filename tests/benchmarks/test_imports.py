"""CI runs few of the benchmarks, so a renaming could break the others unnoticed."""

import pkgutil
from importlib import import_module

import benchmarks


def test_every_benchmark_can_be_imported():
    names = [each.name for each in pkgutil.walk_packages(benchmarks.__path__, "benchmarks.")]

    assert "benchmarks.party.evenings" in names
    for name in names:
        import_module(name)
