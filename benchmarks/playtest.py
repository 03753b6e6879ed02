"""Play-test the games and their variants: python -m benchmarks.playtest [GAME ...]

Prints the Markdown tables of docs/simulations.md.
"""

from collections import Counter
from statistics import median

from benchmarks.strength import arguments, trials_of
from clubcar.simulate.summary import Rate, Summary
from clubcar.simulate.trials import Experiment
from games.catalog import GAMES

# Each set-up is seats, level and options.
SETUPS = {
    "poker": [
        (2, "medium", {}),
        (2, "medium", {"decks": 3}),
        (2, "medium", {"betting": True}),
        (3, "medium", {}),
        (4, "medium", {"decks": 3}),
        (6, "medium", {"decks": 5}),
    ],
    "bishop": [
        (2, level, {"board": board}) for board in ("half", "full") for level in ("easy", "medium")
    ],
    "wordsquare": [
        (2, "easy", {"goal": 10}),
        (2, "medium", {"goal": 10}),
        (2, "medium", {"goal": 10, "locked": True}),
        (2, "medium", {"goal": 10, "boggle": True}),
        (2, "medium", {"goal": 10, "turns": "timed"}),
        (2, "medium", {"goal": 10, "turns": "no-repeat"}),
        (2, "medium", {"goal": 50}),
        (2, "medium", {"goal": 50, "locked": True}),
    ],
    "four": [
        (4, level, options)
        for options in ({}, {"any_corners": True}, {"swaps": True}, {"two_moves": True})
        for level in ("easy", "medium")
    ],
}


def starter(record):
    """The seat that made the first decision, which chance picks in two of the games."""
    return next(int(event.split()[0]) for event in record.events if not event.startswith("*"))


def row(experiment, games, jobs):
    summary, seats = Summary(experiment.levels), len(experiment.levels)
    wins_in_order = Counter()
    for trial in trials_of(experiment, games, jobs):
        summary.add(trial)
        places = trial.record.result.places
        if places.count(1) == 1:
            wins_in_order[(places.index(1) + 1 - starter(trial.record)) % seats] += 1
    decided = max(1, games - summary.draws)
    lengths = sorted(summary.lengths)
    cells = [
        ", ".join(f"`{k}={str(v).lower()}`" for k, v in experiment.options.items()) or "standard",
        f"{seats} {experiment.levels[0]}",
        Rate(wins_in_order[0], decided),
        ", ".join(f"{wins_in_order[later] / decided:.0%}" for later in range(1, seats)),
        f"{summary.draws / games:.0%}",
        f"{median(lengths):.0f} ({lengths[games // 10]}–{lengths[-1 - games // 10]})",
        f"{median(summary.chance_events):.0f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    args = arguments(__doc__, games=400)
    for game in args.only:
        print(f"\n{GAMES[game].title}: {args.games} games a row, effort {args.effort:g}\n")
        print(
            "| Options | Seats | Starter wins | Later seats | Draws | Decisions | Chance events |"
        )
        print("|---" * 7 + "|")
        for seats, level, options in SETUPS[game]:
            experiment = Experiment(game, (level,) * seats, options, "playtest", args.effort)
            print(row(experiment, args.games, args.jobs), flush=True)
