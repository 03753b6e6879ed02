"""Fit poker's expert style to hard's own passes: python -m benchmarks.computers.fit_poker

Prints `EXPERT` for games/poker/computer/styles.py. Hard plays by that style, so a second run
improves on the first.
"""

from argparse import ArgumentParser

import numpy as np
from tqdm import trange

from games.poker import Poker
from games.poker.computer.batch import GIVEN, INDEX
from games.poker.computer.search import imagine
from games.poker.computer.styles import EXPERT, appeal
from games.poker.state import PASS_SIZES
from games.selfplay import play_between

SHRINKAGE = 0.02


def traits_of(view, seat, action):
    """Each trait of each way to pass, less that of the way taken."""
    world = imagine(view, seat, 1, np.random.default_rng(0)).take(np.zeros(len(EXPERT), int))
    # A style that minds one trait alone gives each pass the value of that trait.
    world.styles[seat] = np.arange(len(EXPERT))
    world.appeals = [appeal(np.eye(len(EXPERT)), view.shown)] * len(PASS_SIZES)
    traits = world.pass_worth(seat, view.passes_done)
    given = {INDEX[card] for card in action.split()[1:]}
    ways = [set(cards) for cards in world.hands[seat][0][GIVEN[view.pass_size]].tolist()]
    return traits - traits[ways.index(given)]


def fit(traits):
    """The weights under which the passes taken are likeliest, by Newton's method."""
    weights = np.zeros(len(EXPERT))
    for _ in range(30):
        odds = np.exp(traits @ weights)
        odds /= odds.sum(axis=1, keepdims=True)
        expected = np.einsum("dw,dwt->dt", odds, traits)
        curve = np.einsum("dw,dwt,dwu->tu", odds, traits, traits) - expected.T @ expected
        slope = expected.sum(axis=0) + SHRINKAGE * weights
        weights -= np.linalg.solve(curve + SHRINKAGE * np.eye(len(weights)), slope) / 2
    return weights


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--effort", type=float, default=0.15)
    args = parser.parse_args()
    seen = [[] for _ in PASS_SIZES]

    def watched(game, view, seat, rng):
        action = game.choose(view, seat, "hard", rng, args.effort)
        seen[view.passes_done].append(traits_of(view, seat, action))
        return action

    for number in trange(args.games, leave=False, disable=None):
        play_between(Poker(2), [watched, watched], f"fit-{number}")
    weights = np.array([fit(np.array(traits)) for traits in seen]).round(1) + 0.0
    for trait, row in zip(EXPERT, weights.T.tolist(), strict=True):
        print(f'    "{trait}": {tuple(row)},')


if __name__ == "__main__":
    main()
