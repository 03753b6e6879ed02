"""Feed `clubcar replay` damaged records: python -m benchmarks.fuzz_records [FILES] [SEED]

Any traceback, or a `--json` line of the wrong shape, stops the run.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.clubcar.fuzzing import fuzz

if __name__ == "__main__":
    files = int(sys.argv[1]) if sys.argv[1:] else 5000
    with TemporaryDirectory() as folder:
        outcomes = fuzz(Path(folder), files, sys.argv[2] if sys.argv[2:] else "long")
    print(f"{files:,} files, no traceback:", ", ".join(f"{n:,} {k}" for k, n in outcomes.items()))
