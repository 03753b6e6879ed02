"""Time hard's moves at full effort, and reviews: python -m benchmarks.computers.think_time

Each figure is a mean, with the longest in brackets. Exits 1 if a target is missed.
"""

import os
import sys
import time
from random import Random
from statistics import fmean

from benchmarks.computers.against_release import MOST_CPU
from benchmarks.computers.players import Timed, set_up
from benchmarks.computers.released import released_hard
from games.catalog import GAMES
from games.review import moments, turning_points
from games.selfplay import at_level, play_out

POSITIONS = 20
REVIEWS = 5
LONGEST_REVIEW = 0.5


def seconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def review(record, words):
    return list(moments(record, words)), turning_points(record, words)


def row(game):
    words = game.words.base
    records = [play_out(game, ["medium"] * game.seats, str(seed)) for seed in range(REVIEWS)]
    reviews = [seconds(review, record, words) for record in records]
    steps = (step for record in records for step in record.steps(words))
    turns = [(match, event.actor) for match, event, _ in steps if event.actor]
    new, old = Timed(at_level("hard")), Timed(released_hard(game))
    for match, seat in Random(0).sample(turns, POSITIONS):
        for hard in (new, old):
            hard(game, match.view(seat), seat, Random(0))
    cpu = sum(new.seconds) / sum(old.seconds)
    cells = [
        f"`{game.key}`",
        f"{fmean(new.seconds):.2f} s ({max(new.seconds):.2f})",
        f"{fmean(old.seconds):.2f} s ({max(old.seconds):.2f})",
        f"{cpu:.2f}×{'' if cpu <= MOST_CPU else ' MISSED'}",
        f"{fmean(reviews):.2f} s ({max(reviews):.2f})",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return cpu <= MOST_CPU and max(reviews) < LONGEST_REVIEW


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    print("| Game | A move | The first release's | CPU | A review |")
    print("|---" * 5 + "|")
    met = [row(set_up(key, {})) for key in GAMES]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
