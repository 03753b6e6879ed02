"""Hard against the first release's hard: python -m benchmarks.computers.against_release [GAME ...]

Prints a Markdown table, and exits 1 if a target is missed. It needs the project's git history.
"""

import os
import sys
import time
from math import sqrt
from statistics import fmean, stdev

from benchmarks.computers.players import Timed, against, points_of, set_up
from benchmarks.computers.released import released_hard
from benchmarks.computers.strength import BASE_OPTIONS, options_named, parser_for
from clubcar.commands.simulate.summary import Z_95, Rate
from games.selfplay import at_level

MOST_CPU = 0.25
LEAST_POINTS = 0.55


def margin(game, played, points):
    """A measure that needs fewer games than the points do, with its 95% interval."""
    if game.key == "bishop":
        from benchmarks.computers.luck import luck_of

        earned = [point - luck_of(*each) for point, each in zip(points, played, strict=True)]
        return f"{_interval([100 * point for point in earned], '.1f')}% of the points, less luck"
    if game.tally_name:
        leads = [r.result.scores[seat - 1] - r.result.scores[2 - seat] for seat, r in played]
        pairs = [fmean(pair) for pair in zip(leads[::2], leads[1::2], strict=False)]
        return f"{_interval(pairs, '+.2f')} {game.tally_name} a game"
    return f"{points.count(1 / game.seats)} drawn"


def _interval(values, form):
    if len(values) == 1:
        return f"{values[0]:{form}}"
    error = Z_95 * stdev(values) / sqrt(len(values))
    return f"{fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def row(key, options, args):
    game = set_up(key, options)
    new = Timed(at_level("hard", args.effort))
    old = Timed(released_hard(game, args.effort))
    played, stop = [], time.process_time() + 60 * args.minutes
    while len(played) % game.seats or (len(played) < args.games and time.process_time() < stop):
        played.append(against(game, new, old, len(played), args.seed))
    points = [points_of(*each) for each in played]
    rate, cpu = Rate(sum(points), len(points)), fmean(new.seconds) / fmean(old.seconds)
    stronger = rate.share >= LEAST_POINTS if game.seats == 2 else rate.share > 1 / game.seats
    cells = [
        f"`{key}`",
        options_named(options),
        f"{args.effort:g}",
        len(played),
        f"{fmean(new.seconds) * 1000:.0f} ms, against {fmean(old.seconds) * 1000:.0f}",
        f"{cpu:.2f}×{'' if cpu <= MOST_CPU else ' MISSED'}",
        f"{rate}{'' if stronger else ' MISSED'}",
        margin(game, played, points),
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return stronger and cpu <= MOST_CPU


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    parser = parser_for(__doc__, jobs=False)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="of CPU, for each game")
    parser.add_argument("--locked", action="store_true", help="in Word Square")
    parser.add_argument("--seed", default="release")
    args = parser.parse_args()
    print("| Game | Options | Effort | Games | A move | CPU | Points (95% interval) | Margin |")
    print("|---" * 8 + "|")
    locked = {"wordsquare": {"locked": True}} if args.locked else {}
    met = [row(key, BASE_OPTIONS.get(key, {}) | locked.get(key, {}), args) for key in args.only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
