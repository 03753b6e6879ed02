"""Hard against the first release's hard: python -m benchmarks.computers.against_release [GAME ...]

Prints a Markdown table, and exits 1 if a target is missed. It needs the project's git history.
"""

import json
import os
import sys
import time
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.computers.players import Timed, against, points_of, set_up
from benchmarks.computers.released import released_hard
from benchmarks.computers.strength import BASE_OPTIONS, options_named, parser_for
from clubcar.commands.simulate.summary import Z_95, Rate
from games.selfplay import at_level

MOST_CPU = 0.25
LEAST_POINTS = 0.55


class Outcome(NamedTuple):
    """One game, for today's hard."""

    points: float
    margin: float
    """A measure that needs fewer games than the points do."""
    new_seconds: list[float]
    old_seconds: list[float]


def play(game, released, number, args):
    new, old = Timed(at_level("hard", args.effort)), Timed(released)
    seat, record = against(game, new, old, number, args.seed)
    points, margin = points_of(seat, record), 0
    if game.key == "bishop":
        from benchmarks.computers.luck import luck_of

        margin = 100 * (points - luck_of(seat, record))
    elif game.tally_name:
        margin = record.result.scores[seat - 1] - record.result.scores[2 - seat]
    return Outcome(points, margin, new.seconds, old.seconds)


def outcomes(game, args):
    """Those kept from an earlier run, and then more until the games or the minutes are up."""
    kept = Path(os.devnull)
    if args.keep:
        args.keep.mkdir(exist_ok=True)
        kept = args.keep / "-".join(map(str, (game.key, args.locked, args.effort, args.seed)))
    released, stop = released_hard(game, args.effort), time.process_time() + 60 * args.minutes
    with kept.open("a+") as file:
        file.seek(0)
        played = [Outcome(*json.loads(line)) for line in file]
        while len(played) % game.seats or (len(played) < args.games and time.process_time() < stop):
            played.append(play(game, released, len(played), args))
            print(json.dumps(played[-1]), file=file, flush=True)
    return played


def margin(game, played):
    """With its 95% interval. For a tally, the two games of a deal count as one."""
    margins = [each.margin for each in played]
    if game.key == "bishop":
        return f"{_interval(margins, '.1f')}% of the points, less luck"
    if game.tally_name:
        pairs = [fmean(pair) for pair in zip(margins[::2], margins[1::2], strict=True)]
        return f"{_interval(pairs, '+.2f')} {game.tally_name} a game"
    return f"{sum(each.points == 1 / game.seats for each in played)} drawn"


def _interval(values, form):
    if len(values) == 1:
        return f"{values[0]:{form}}"
    error = Z_95 * stdev(values) / sqrt(len(values))
    return f"{fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def row(key, options, args):
    game = set_up(key, options)
    played = outcomes(game, args)
    rate = Rate(sum(each.points for each in played), len(played))
    new = fmean(seconds for each in played for seconds in each.new_seconds)
    old = fmean(seconds for each in played for seconds in each.old_seconds)
    stronger = rate.share >= LEAST_POINTS if game.seats == 2 else rate.share > 1 / game.seats
    cells = [
        f"`{key}`",
        options_named(options),
        f"{args.effort:g}",
        len(played),
        f"{new * 1000:.0f} ms, against {old * 1000:.0f}",
        f"{new / old:.2f}×{'' if new / old <= MOST_CPU else ' MISSED'}",
        f"{rate}{'' if stronger else ' MISSED'}",
        margin(game, played),
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return stronger and new / old <= MOST_CPU


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    parser = parser_for(__doc__, jobs=False)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="of CPU, for each game")
    parser.add_argument("--locked", action="store_true", help="in Word Square")
    parser.add_argument("--seed", default="release")
    parser.add_argument("--keep", type=Path, help="a folder for results, so that a run can resume")
    args = parser.parse_args()
    print("| Game | Options | Effort | Games | A move | CPU | Points (95% interval) | Margin |")
    print("|---" * 8 + "|")
    locked = {"wordsquare": {"locked": True}} if args.locked else {}
    met = [row(key, BASE_OPTIONS.get(key, {}) | locked.get(key, {}), args) for key in args.only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
