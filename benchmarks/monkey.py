"""The tests' monkey, for longer: `python -m benchmarks.monkey --seeds 20 --steps 3000`."""

import os
from argparse import ArgumentParser
from pathlib import Path

import pytest

TEST = Path(__file__).parents[1] / "tests/bot/test_monkey.py"


def main():
    parser = ArgumentParser(description="Use the bot at random, then recount the scores.")
    parser.add_argument("--seeds", type=int, default=10, help="how many runs (default 10)")
    parser.add_argument("--first", type=int, default=1, help="the first run's seed (default 1)")
    parser.add_argument("--steps", type=int, default=2000, help="in each run (default 2000)")
    args = parser.parse_args()
    if args.seeds < 1 or args.steps < 200:
        parser.error("give at least 1 seed and 200 steps")
    os.environ["MONKEY_SEEDS"] = " ".join(map(str, range(args.first, args.first + args.seeds)))
    os.environ["MONKEY_STEPS"] = str(args.steps)
    return pytest.main([str(TEST), "-q", "-s", "--tb=short", "--show-capture=no", "--timeout=0"])


if __name__ == "__main__":
    raise SystemExit(main())
