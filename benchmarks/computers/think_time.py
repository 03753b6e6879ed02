"""Time hard's moves at full effort, and reviews: python -m benchmarks.computers.think_time

Exits 1 if a review takes too long.
"""

import os
import sys
import time
from random import Random
from statistics import median

from benchmarks.computers.players import set_up
from games.catalog import GAMES
from games.review import moments, turning_points
from games.selfplay import play_out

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
    moves = [
        seconds(game.choose, match.view(seat), seat, "hard", Random(0))
        for match, seat in Random(0).sample(turns, POSITIONS)
    ]
    times = (median(moves), max(moves), median(reviews), max(reviews))
    print(f"| `{game.key}` | {' | '.join(f'{each:.2f} s' for each in times)} |", flush=True)
    return max(reviews) < LONGEST_REVIEW


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    print("| Game | A move, median | A move, longest | A review, median | A review, longest |")
    print("|---" * 5 + "|")
    met = [row(set_up(key, {})) for key in GAMES]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
