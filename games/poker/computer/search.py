"""The hard player: it deals the unseen cards many ways and plays the round out in each.

Deals are kept in proportion to how well they explain the cards that came in, so it counts cards
and reads passes. It is given only a view, so it cannot look at another hand.
"""

from itertools import combinations
from random import Random

import numpy as np
from numpy.random import Generator

from games.poker.cards import DECK, Cards
from games.poker.computer.batch import GIVEN, INDEX, Worlds, mask_of, masks, pick, strengths
from games.poker.computer.styles import OWN_STYLE, STYLE_ODDS, Array, appeal, style_weights
from games.poker.hands import HAND_SIZE
from games.poker.state import PASS_SIZES
from games.poker.view import PokerView, pass_action

_HANDS_AT_FULL_EFFORT = 14_000
_FEWEST_WORLDS = 50
_DEALS_PER_WORLD = 4
_FINALISTS = 3
_ROWS_AT_ONCE = 4000

_BETTING_TELLS = {
    "check": (1.0, 0.5),
    "bet": (0.25, 1.0),
    "call": (0.6, 1.0),
    "raise": (0.05, 1.0),
    "fold": (1.0, 1.0),
}
"""How likely an action is from the worst hand, and from the best."""


def choose(view: PokerView, seat: int, rng: Random, effort: float) -> str:
    """The best action. Passes that a few worlds show to be poor are not tried in the rest."""
    luck = np.random.default_rng(rng.getrandbits(64))
    count = _world_count(view, effort)
    worlds = imagine(view, seat, count, luck)
    if view.betting:
        gains = _weigh_bets(view, seat, worlds, luck)
        return max(gains, key=gains.__getitem__)
    wins = dict.fromkeys(combinations(view.hand, view.pass_size), 0.0)
    few, rest = np.split(np.arange(count), [count // 4])
    for rows, finalists in ((few, len(wins)), (rest, _FINALISTS)):
        passes = sorted(wins, key=wins.__getitem__, reverse=True)[:finalists]
        won = _wins(view, seat, worlds.take(rows), passes, luck)
        wins = {cards: wins[cards] + won[cards] for cards in passes}
    return pass_action(max(wins, key=wins.__getitem__))


def evaluate(view: PokerView, seat: int, rng: Random, effort: float) -> dict[str, float]:
    """For a pass, the chance of the best hand. For a bet, the chips to gain, scaled about 0.5."""
    luck = np.random.default_rng(rng.getrandbits(64))
    count = _world_count(view, effort)
    worlds = imagine(view, seat, count, luck)
    if view.betting:
        return _weigh_bets(view, seat, worlds, luck)
    wins = _wins(view, seat, worlds, list(combinations(view.hand, view.pass_size)), luck)
    return {pass_action(cards): won / count for cards, won in wins.items()}


def _world_count(view: PokerView, effort: float) -> int:
    return max(_FEWEST_WORLDS, int(_HANDS_AT_FULL_EFFORT * effort / len(view.still_in)))


def _wins(
    view: PokerView, seat: int, worlds: Worlds, passes: list[Cards], luck: Generator
) -> dict[Cards, float]:
    """In how many of these worlds each pass leads to the best hand."""
    count, wins = len(worlds.hands[seat]), np.zeros(len(passes))
    own_ways = np.array([_giving(worlds.hands[seat], cards).argmax(axis=1) for cards in passes])
    for rows in np.array_split(np.arange(count), count * len(passes) // _ROWS_AT_ONCE + 1):
        # Every pass meets the same luck, so that fewer worlds tell them apart.
        draws = luck.random((len(PASS_SIZES), len(worlds.hands), len(rows)), np.float32)
        branches = worlds.take(np.tile(rows, len(passes)))
        settled = {seat: own_ways[:, rows].ravel()}
        final = _play_out(branches, view.passes_done, np.tile(draws, len(passes)), settled)
        wins += _share(final, seat).reshape(len(passes), -1).sum(axis=1)
    return dict(zip(passes, wins.tolist(), strict=True))


def imagine(view: PokerView, seat: int, count: int, luck: Generator) -> Worlds:
    """Likely worlds at this point of the round: fresh deals, replayed to fit what was seen."""
    deals = count * (_DEALS_PER_WORLD if view.sent or view.betting else 1)
    worlds = _deal(view, seat, deals, luck)
    likelihood = np.ones(deals)
    for done, (sent, received) in enumerate(zip(view.sent, view.received, strict=True)):
        ways = {}
        for other, hands in worlds.hands.items():
            if other == seat:
                ways[other] = _giving(hands, sent.cards).argmax(axis=1)
                continue
            if other == received.giver:
                fits = _giving(hands, received.cards)
            else:
                owed = (card for h in view.received[done:] if h.giver == other for card in h.cards)
                fits = masks(hands[:, GIVEN[PASS_SIZES[done]]]) & mask_of(set(owed)) == 0
            odds = (worlds.pass_odds(other, done) + 1e-9) * fits
            likelihood *= odds.sum(axis=1)
            ways[other] = pick(odds, luck.random(deals))
        worlds.exchange(ways, done)
    for other, action in view.betting.actions if view.betting else ():
        if other != seat and other in worlds.hands:
            worst, best = _BETTING_TELLS[action]
            likelihood *= worst + (best - worst) * _standing(strengths(worlds.hands[other])) ** 2
    # Evenly spaced picks lose fewer of the deals than random ones would.
    running = likelihood.cumsum()
    picks = (np.arange(count) + luck.random()) / count * running[-1]
    return worlds.take(running[:-1].searchsorted(picks))


def _deal(view: PokerView, seat: int, deals: int, luck: Generator) -> Worlds:
    """First hands: each card seen in this round goes to whoever was first seen to hold it."""
    late_folds = view.betting.actions if view.betting and view.passes_done else ()
    seats = sorted({*view.still_in, *(other for other, _ in late_folds)})
    holders: dict[str, int] = {}
    for exchange in zip(view.sent, view.received, strict=True):
        for handover in exchange:
            holders = dict.fromkeys(handover.cards, handover.giver) | holders
    holders = dict.fromkeys(view.hand, seat) | holders
    seen = set(view.seen)
    unseen = np.array([INDEX[card] for card in DECK if card not in seen], np.int8)
    stock = luck.permuted(np.tile(unseen, (deals, 1)), axis=1)
    appeals = [appeal(style_weights(*each), view.shown) for each in enumerate(PASS_SIZES)]
    worlds = Worlds({}, {}, {}, appeals)
    for other in seats:
        known = np.array([INDEX[card] for card in holders if holders[card] == other], int)
        drawn, stock = np.hsplit(stock, [HAND_SIZE - len(known)])
        worlds.hands[other] = np.hstack((np.tile(known, (deals, 1)), drawn))
        styles = luck.choice(len(STYLE_ODDS), deals, p=STYLE_ODDS).astype(np.int16)
        worlds.styles[other] = np.full_like(styles, OWN_STYLE) if other == seat else styles
    return worlds


def _giving(hands: Array, cards: Cards) -> Array:
    """For each way of passing, whether it gives exactly these cards."""
    return np.asarray(masks(hands[:, GIVEN[len(cards)]]) == mask_of(cards))


def _play_out(
    worlds: Worlds, passes_done: int, draws: Array, settled: dict[int, Array]
) -> dict[int, Array]:
    """Each seat's strength after the passes that are left. `settled` fixes the first of them."""
    for done in range(passes_done, len(PASS_SIZES)):
        ways = {
            seat: settled[seat] if seat in settled else pick(worlds.pass_odds(seat, done), draw)
            for seat, draw in zip(worlds.hands, draws[done], strict=True)
        }
        worlds.exchange(ways, done)
        settled = {}
    return {seat: strengths(hands) for seat, hands in worlds.hands.items()}


def _share(final: dict[int, Array], seat: int) -> Array:
    """In each world, 1 for the best hand, a part of 1 for a tie, and otherwise 0."""
    everyone = np.array(list(final.values()))
    best = everyone.max(axis=0)
    return np.asarray((final[seat] == best) / (everyone == best).sum(axis=0))


def _standing(values: Array) -> Array:
    """For each value, the share of them all that are lower."""
    return np.searchsorted(np.sort(values), values) / len(values)


def _weigh_bets(view: PokerView, seat: int, worlds: Worlds, luck: Generator) -> dict[str, float]:
    """Suppose that nobody raises again, and that weak final hands sometimes fold to a bet."""
    betting = view.betting
    assert betting is not None
    count = len(worlds.hands[seat])
    draws = luck.random((len(PASS_SIZES), len(worlds.hands), count), np.float32)
    final = _play_out(worlds, view.passes_done, draws, {})
    nerve = luck.uniform(-0.5, 0.4, count) if view.passes_done else np.zeros(count)
    gains = {}
    for action in betting.choices():
        cost = betting.cost(seat, action)
        pot, rivals = np.full(count, view.pot + cost), {seat: final[seat]}
        for other in view.still_in:
            if other != seat:
                owes = max(0, betting.paid[seat - 1] + cost - betting.paid[other - 1])
                stays = (_standing(final[other]) >= nerve) | (owes == 0)
                pot += owes * stays
                rivals[other] = np.where(stays, final[other], -1)
        gains[action] = 0 if action == "fold" else float((_share(rivals, seat) * pot).mean()) - cost
    most = view.pot + betting.cost(seat, "raise") * len(view.still_in) + sum(betting.paid)
    return {action: 0.5 + gain / (2 * most) for action, gain in gains.items()}
