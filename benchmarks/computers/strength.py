"""Hold the computer players to their targets: python -m benchmarks.computers.strength [GAME ...]

Prints a Markdown table, and exits 1 if a target is missed.
"""

import sys
from argparse import ArgumentParser

from tqdm import tqdm

from clubcar.commands.simulate.summary import Rate, Summary
from clubcar.commands.simulate.trials import Experiment
from games.catalog import GAMES

BEGINNER_SLIPS = 0.25

BASE_OPTIONS = {"wordsquare": {"goal": 10}}
VARIANTS = {
    "poker": [{"betting": True}],
    "bishop": [{"board": "full"}],
    "wordsquare": [{"locked": True}, {"boggle": True}],
    "four": [{"any_corners": True}, {"swaps": True}, {"two_moves": True}],
}


class WithBeginner(Experiment):
    """Medium stands in for a beginner, by leaving some of its decisions to easy."""

    def set_up(self):
        game = super().set_up()
        choose = game.choose

        def slipping(view, seat, level, rng, effort):
            return choose(view, seat, "easy" if rng.random() < BEGINNER_SLIPS else level, rng)

        game.choose = slipping
        return game


def points(summary):
    return summary.points(summary.levels[0])


def decided_games_won(summary):
    return Rate(summary.wins(summary.levels[0]).count, max(1, summary.games - summary.draws))


def games_decided(summary):
    return Rate(summary.games - summary.draws, summary.games)


def targets(game):
    if game == "four":
        return [
            ("hard medium medium medium", decided_games_won, 0.5),
            ("medium easy easy easy", decided_games_won, 0.5),
            ("beginner easy easy easy", decided_games_won, 0.5),
            ("easy easy easy easy", games_decided, 0.8),
        ]
    return [
        ("hard medium", points, 0.6),
        ("medium easy", points, 0.7),
        ("beginner easy", points, 0.5),
    ]


def summarise(experiment, games, jobs):
    summary = Summary(experiment.levels)
    for trial in tqdm(experiment.run(games, jobs), total=games, leave=False, disable=None):
        summary.add(trial)
    return summary


def parser_for(description, *, effort=True, jobs=True):
    parser = ArgumentParser(description=description)
    parser.add_argument("only", nargs="*", metavar="GAME", type=game_key, default=list(GAMES))
    parser.add_argument("--games", type=int, default=400)
    if effort:
        parser.add_argument("--effort", type=float, default=1.0)
    if jobs:
        parser.add_argument("--jobs", type=int, default=1)
    return parser


def game_key(text):
    if text not in GAMES:
        raise ValueError(text)
    return text


def options_named(options):
    return ", ".join(f"`{k}={str(v).lower()}`" for k, v in options.items()) or "standard"


def row(game, options, seats, measure, target, args):
    kind = WithBeginner if "beginner" in seats else Experiment
    levels = tuple(seats.replace("beginner", "medium").split())
    experiment = kind(game, levels, BASE_OPTIONS.get(game, {}) | options, "strength", args.effort)
    rate = measure(summarise(experiment, args.games, args.jobs))
    cells = [
        f"`{game}`",
        options_named(options),
        ", ".join(seats.split()),
        measure.__name__.replace("_", " "),
        f"{args.effort:g}" if "hard" in seats else "",
        rate,
        f"{target:.0%}{' MISSED' if rate.share < target else ''}",
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return rate.share >= target


def main():
    parser = parser_for(__doc__)
    parser.add_argument("--variants", action="store_true", help="hard against medium in each")
    args = parser.parse_args()
    print("| Game | Options | Seats | Measure | Effort | Result (95% interval) | Target |")
    print("|---" * 7 + "|")
    met = [
        row(game, options, *target, args)
        for game in args.only
        for options in (VARIANTS[game] if args.variants else [{}])
        for target in targets(game)[: 1 if args.variants else None]
    ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
