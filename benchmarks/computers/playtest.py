"""Play-test the games and their variants: python -m benchmarks.computers.playtest [GAME ...]

Prints the Markdown tables of docs/simulations.md.
"""

from statistics import median

from benchmarks.computers.strength import options_named, parser_for, summarise
from clubcar.commands.simulate.summary import Rate
from clubcar.commands.simulate.trials import Experiment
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


def row(experiment, games, jobs):
    summary, seats = summarise(experiment, games, jobs), len(experiment.levels)
    decided = max(1, games - summary.draws)
    first, *later = (Rate(wins.count, decided) for wins in summary.wins_in_order())
    lengths = sorted(summary.lengths)
    cells = [
        options_named(experiment.options),
        f"{seats} {experiment.levels[0]}",
        first,
        ", ".join(f"{wins.share:.0%}" for wins in later),
        f"{summary.draws / games:.0%}",
        f"{median(lengths):.0f} ({lengths[games // 10]}–{lengths[-1 - games // 10]})",
        f"{median(summary.chance_events):.0f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    args = parser_for(__doc__).parse_args()
    for game in args.only:
        print(f"\n{GAMES[game].title}: {args.games} games a row, effort {args.effort:g}\n")
        print(
            "| Options | Seats | Starter wins | Later seats | Draws | Decisions | Chance events |"
        )
        print("|---" * 7 + "|")
        for seats, level, options in SETUPS[game]:
            experiment = Experiment(game, (level,) * seats, options, "playtest", args.effort)
            print(row(experiment, args.games, args.jobs), flush=True)
