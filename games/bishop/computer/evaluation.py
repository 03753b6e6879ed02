"""How the hard player judges a position without looking ahead: a logistic model."""

import numpy as np

from games.bishop.computer.batch import BISHOP, ESCORTS, KNIGHT, PAWNS, PIECES, Array
from games.bishop.track import FACES, OFF, WIDTH

_WEIGHTS = {
    "bishop on the board": ((0.01, -0.02), (0.04, -0.06)),
    "progress": ((1.30, -1.36), (0.32, -0.33)),
    "late progress": ((-0.98, 0.87), (-2.46, 2.35)),
    "very late progress": ((0.12, -0.13), (1.44, -1.47)),
    "in range": ((1.30, -1.16), (1.20, -1.24)),
    "ready to win": ((0.11, -0.06), (0.11, -0.07)),
    "knight on the board": ((0.02, -0.03), (0.03, -0.04)),
    "escorts": ((0.02, -0.03), (0.01, -0.02)),
    "escorts, late": ((0.22, -0.17), (0.08, -0.06)),
    "escorts, in range": ((0.13, -0.14), (0.28, -0.27)),
    "knight's distance": ((0.26, -0.27), (0.55, -0.55)),
    "pawns' distance": ((0.19, -0.21), (0.06, -0.05)),
    "escorts' distance, squared": ((-0.32, 0.37), (-0.21, 0.20)),
    "escorts' distance, late": ((0.00, -0.02), (-0.68, 0.67)),
    "shots at the bishop": ((-0.09, 0.08), (-0.04, 0.03)),
    "shots, by progress": ((0.85, -0.57), (1.35, -0.91)),
    "shots, late": ((-1.17, 1.12), (-1.33, 1.36)),
    "shots, in range": ((-0.72, 0.68), (-1.26, 1.06)),
    "chasers, by progress": ((0.39, -0.27), (1.32, -1.12)),
    "chasers, in range": ((-0.80, 0.80), (-1.53, 1.67)),
    "stragglers, by progress": ((0.43, -0.37), (1.53, -1.47)),
    "stragglers, in range": ((-0.49, 0.46), (-0.57, 0.59)),
    "escorts ahead of the bishop": ((-0.24, 0.23), (-0.12, 0.13)),
    "ambushes": ((-0.27, 0.25), (-0.23, 0.25)),
    "escorts near the end": ((0.02, -0.04), (-0.22, 0.22)),
    "near the end, late": ((-0.12, 0.11), (-0.24, 0.25)),
    "bishop may be bumped off": ((-0.11, 0.32), (-0.09, 0.52)),
    "escorts at risk": ((-0.02, 0.03), (-0.01, 0.02)),
    "escorts at risk, late": ((-0.04, 0.06), (-0.03, 0.05)),
}
"""For the half board and the full: what a feature adds to the log odds of the seat about to roll,
when that seat has it and when the other does. Fitted to self-play by temporal differences."""

_HAVING_THE_ROLL = (0.06, 0.06)


def chances(batch: Array, length: int) -> Array:
    """For each position, the chance that the seat about to roll wins."""
    board = 0 if length == 32 else 1
    sides = batch[:PIECES], batch[PIECES:]
    odds = np.full(batch.shape[1], _HAVING_THE_ROLL[board], np.float32)
    for side in (0, 1):
        for name, feature in _features(sides[side], sides[1 - side], length).items():
            odds += np.float32(_WEIGHTS[name][board][side]) * feature
    return np.asarray(1 / (1 + np.exp(-odds)))


def _features(own: Array, foe: Array, length: int) -> dict[str, Array]:
    """What can be said of one seat's four pieces, by the names in `_WEIGHTS`.

    A shot, a chaser and a straggler are enemy escorts one, two and more rolls behind the bishop.
    """
    reach = len(FACES)
    bishop = own[BISHOP]
    progress = np.minimum(bishop, length - reach) / np.float32(length - reach)
    late = progress * progress
    in_range = bishop >= length - reach
    escorts = _count(own[ESCORTS] != OFF)
    spent = own[ESCORTS] / np.float32(length)
    gaps = bishop - foe[ESCORTS]
    shots = _count((gaps > 0) & (gaps <= reach))
    chasers = _count((gaps > reach) & (gaps <= 2 * reach))
    stragglers = _count(gaps > 2 * reach)
    pawn_shots = _count(_within_a_roll(foe[KNIGHT], own[PAWNS]))
    brink = own % WIDTH == 2
    bumps = brink & _within_a_roll(foe, own)
    bumps[PAWNS] |= brink[PAWNS] & _within_a_roll(foe[PAWNS][::-1], own[PAWNS])
    escort_risks = pawn_shots + _count(bumps[ESCORTS])
    stranded = _count(own[ESCORTS] > length - WIDTH)
    ready = in_range & (escorts == 3)
    return {
        "bishop on the board": bishop != OFF,
        "progress": progress,
        "late progress": late,
        "very late progress": late * late,
        "in range": in_range,
        "ready to win": ready,
        "knight on the board": own[KNIGHT] != OFF,
        "escorts": escorts,
        "escorts, late": escorts * late,
        "escorts, in range": escorts * in_range,
        "knight's distance": spent[KNIGHT],
        "pawns' distance": spent[PAWNS].sum(axis=0),
        "escorts' distance, squared": (spent * spent).sum(axis=0),
        "escorts' distance, late": spent.sum(axis=0) * late,
        "shots at the bishop": shots,
        "shots, by progress": shots * progress,
        "shots, late": shots * late,
        "shots, in range": shots * in_range,
        "chasers, by progress": chasers * progress,
        "chasers, in range": chasers * in_range,
        "stragglers, by progress": stragglers * progress,
        "stragglers, in range": stragglers * in_range,
        "escorts ahead of the bishop": _count(own[ESCORTS] > bishop) * progress,
        "ambushes": _count(_within_a_roll(bishop, foe[ESCORTS])) * progress,
        "escorts near the end": stranded,
        "near the end, late": stranded * late,
        "bishop may be bumped off": bumps[BISHOP] * progress,
        "escorts at risk": escort_risks,
        "escorts at risk, late": escort_risks * late,
    }


def _within_a_roll(behind: Array, ahead: Array) -> Array:
    gap = ahead - behind
    return np.asarray((gap > 0) & (gap <= len(FACES)))


def _count(flags: Array) -> Array:
    return np.asarray(flags.sum(axis=0, dtype=np.int8))
