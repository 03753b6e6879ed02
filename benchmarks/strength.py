"""Hold the computer players to their targets: python -m benchmarks.strength [GAME ...]

Prints a Markdown table, and exits 1 if a target is missed.
"""

import sys
import time
from argparse import ArgumentParser

from tqdm import tqdm

from clubcar.simulate.summary import Rate, Summary
from clubcar.simulate.trials import Experiment
from games.catalog import GAMES


def points(summary):
    return summary.points(summary.levels[0])


def decided_games_won(summary):
    return Rate(summary.wins(summary.levels[0]).count, max(1, summary.games - summary.draws))


def games_decided(summary):
    return Rate(summary.games - summary.draws, summary.games)


TARGETS = [
    *(
        (game, levels, points, target)
        for game in ("poker", "bishop", "wordsquare")
        for levels, target in ((("hard", "medium"), 0.6), (("medium", "easy"), 0.7))
    ),
    ("four", ("hard", "medium", "medium", "medium"), decided_games_won, 0.5),
    ("four", ("medium", "easy", "easy", "easy"), decided_games_won, 0.25),
    ("four", ("easy",) * 4, games_decided, 0.8),
]


def summarise(experiment, games, jobs):
    summary = Summary(experiment.levels)
    for trial in tqdm(experiment.run(games, jobs), total=games, leave=False, disable=None):
        summary.add(trial)
    return summary


def arguments(description, games):
    parser = ArgumentParser(description=description)
    parser.add_argument("only", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if not set(args.only) <= set(GAMES):
        parser.error(f"the games are {', '.join(GAMES)}")
    return args


def main():
    args = arguments(__doc__, games=400)
    missed = False
    print("| Game | Seats | Measure | Effort | Result (95% interval) | Target | Seconds |")
    print("|---" * 7 + "|")
    for game, levels, measure, target in TARGETS:
        if game not in args.only:
            continue
        started = time.perf_counter()
        experiment = Experiment(game, levels, GAMES[game].quick_options, "strength", args.effort)
        rate = measure(summarise(experiment, args.games, args.jobs))
        missed |= rate.share < target
        print(
            f"| {GAMES[game].title} | {', '.join(levels)} | {measure.__name__.replace('_', ' ')} "
            f"| {args.effort:g} | {rate} | {target:.0%}{' MISSED' if rate.share < target else ''} "
            f"| {time.perf_counter() - started:.0f} |",
            flush=True,
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())
