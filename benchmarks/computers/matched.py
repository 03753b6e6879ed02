"""Stand-in players against the matched computer: python -m benchmarks.computers.matched [GAME ...]

Each stand-in begins afresh several times. Its first ten games set the skill and are not counted,
and the skill goes on moving through the games that are. Exits 1 if a target is missed.
"""

import os
import sys
from statistics import fmean, quantiles

from benchmarks.computers.players import Timed, against, mixed, points_of, set_up
from benchmarks.computers.strength import parser_for
from clubcar.commands.simulate.summary import Rate
from games.selfplay import at_level, at_skill
from games.skill import STARTING_SKILL, next_skill

WARM_UP = 10
COUNTED = 25
OPTIONS = {"wordsquare": {"goal": 10, "locked": True}, "four": {"any_corners": True}}

EASY, MEDIUM, HASTY_HARD = at_level("easy"), at_level("medium"), at_level("hard", 0.01)
STAND_INS = {
    "easy": EASY,
    "learner": mixed(EASY, MEDIUM, 0.5),
    "medium": MEDIUM,
    "keen": mixed(MEDIUM, HASTY_HARD, 0.4),
    "strong": mixed(MEDIUM, HASTY_HARD, 0.8),
}


def career(game, stand_in, seed, seconds):
    """The skill and the stand-in's points in each counted game."""
    skill = STARTING_SKILL
    for number in range(WARM_UP + COUNTED):
        computer = Timed(at_skill(skill), seconds)
        seat, record = against(game, stand_in, computer, number, f"{seed}-{number}")
        if number >= WARM_UP:
            yield skill, points_of(seat, record)
        skill = next_skill(skill, number, record.result.places, seat)


def row(game, name, games):
    seconds = []
    starts = range(max(1, games // COUNTED))
    played = [
        each for n in starts for each in career(game, STAND_INS[name], f"{name}-{n}", seconds)
    ]
    skills, points = zip(*played, strict=True)
    if game.seats == 2:
        rate, low, high = Rate(sum(points), len(points)), 0.4, 0.6
    else:
        rate, low, high = Rate(points.count(1), points.count(1) + points.count(0) or 1), 0.15, 0.35
    met = low <= rate.share <= high
    cells = [
        f"`{game.key}`",
        name,
        rate.total,
        f"{rate}{'' if met else ' MISSED'}",
        f"{fmean(skills):.2f}",
        f"{quantiles(seconds, n=100)[-1] * 1000:.0f} ms",
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return met


def main():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the bot's workers.
    args = parser_for(__doc__, effort=False, jobs=False).parse_args()
    print(
        "| Game | Stand-in | Games | Takes (95% interval) | Mean skill | A move, 99th percentile |"
    )
    print("|---" * 6 + "|")
    games = [set_up(key, OPTIONS.get(key, {})) for key in args.only]
    met = [row(game, name, args.games) for game in games for name in STAND_INS]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
