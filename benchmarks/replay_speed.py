"""Time `clubcar replay` over 1,000 whole games: python -m benchmarks.replay_speed"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from clubcar.commands.simulate.trials import Experiment
from games.catalog import GAMES

RECORDS = 1000


def ordinary_records():
    """Games between easy computers, a quarter of each kind, with the options that `/help` uses."""
    for key, rules in GAMES.items():
        easy = Experiment(key, ("easy",) * rules.seat_counts[0], rules.quick_options, effort=0.01)
        yield from (trial.record for trial in easy.run(RECORDS // len(GAMES)))


def children_cpu():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


if __name__ == "__main__":
    records = list(ordinary_records())
    print(f"{len(records):,} records, {sum(len(record.events) for record in records):,} events")
    with TemporaryDirectory() as folder:
        path = Path(folder, "games.jsonl")
        path.write_text("".join(f"{record.to_json()}\n" for record in records))
        for flags in (["--json"], []):
            started, cpu = time.perf_counter(), children_cpu()
            command = [sys.executable, "-m", "clubcar", "replay", str(path), *flags]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            seconds, cpu = time.perf_counter() - started, children_cpu() - cpu
            print(f"{' '.join(['replay', *flags]):<14}{seconds:5.1f} s, {cpu:.1f} s of CPU")
