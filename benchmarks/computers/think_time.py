"""Time hard's moves at full effort, and reviews: python -m benchmarks.computers.think_time"""

import os
import time
from random import Random
from statistics import median

from clubcar.commands.simulate.trials import Experiment
from clubcar.config.word_list import load_words
from games.catalog import GAMES
from games.review import turning_points

POSITIONS = 20


def seconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    words = load_words()
    print("| Game | A move, median | A move, longest | A review |\n|---|---|---|---|")
    for key, rules in GAMES.items():
        mediums = Experiment(key, ("medium",) * rules.seat_counts[0], rules.quick_options)
        record = mediums.trial(0).record
        turns = [(match, event.actor) for match, event, _ in record.steps(words) if event.actor]
        moves = [
            seconds(match.game.choose, match.view(seat), seat, "hard", Random(0))
            for match, seat in Random(0).sample(turns, min(POSITIONS, len(turns)))
        ]
        review = seconds(turning_points, record, words)
        print(f"| `{key}` | {median(moves):.2f} s | {max(moves):.2f} s | {review:.1f} s |")
