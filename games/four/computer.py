"""The computer players of A Game for Four."""

from random import Random

from games.contract import Level
from games.four.rules import FourState, Rules


def weigh(rules: Rules, state: FourState, effort: float) -> dict[str, float]:
    def worth(after: FourState) -> float:
        if after.winner:
            return 1.0
        return 0.0 if any(rules.play(after, move).winner for move in rules.moves(after)) else 0.25

    return {action: worth(rules.act(state, action)) for action in rules.legal(state)}


def choose(rules: Rules, state: FourState, level: Level, rng: Random, effort: float) -> str:
    worth = weigh(rules, state, effort)
    return max(worth, key=lambda action: worth[action] + rng.random() * 0.3)


def harmless(rules: Rules, state: FourState) -> str:
    worth = weigh(rules, state, 1)
    return max(worth, key=lambda action: (worth[action] < 1, worth[action]))
