from dataclasses import replace
from random import Random

import pytest

from games.poker import DECK, Poker
from games.selfplay import play_out
from tests.games.poker.dealing import ACES, KINGS, checked_round, dealt, pass_round
from tests.games.setups import play

EFFORT = 0.01


def choice(match, seat, level):
    return match.game.choose(match.view(seat), seat, level, Random(0), EFFORT)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_high_pair_is_kept(level):
    assert choice(dealt(ACES, KINGS), 1, level) == "pass 7D 4C 2S"


def test_a_missed_pass_keeps_the_pair_and_a_missed_bet_costs_no_chip():
    betting = dealt(ACES, KINGS, betting=True)
    timeout_action = betting.game.timeout_action

    assert timeout_action(checked_round(betting).state, 1) == "pass 7D 4C 2S"
    assert timeout_action(betting.state, 1) == "check"
    assert timeout_action(play(betting, "1 bet").state, 2) == "fold"


@pytest.mark.parametrize(("gone", "kept"), [("K", "Q"), ("Q", "K")])
def test_hard_counts_the_deck_and_keeps_a_card_that_can_still_be_paired(gone, kept):
    match = dealt("AS KS QH 3D 2C", "9S 9H 8D 5C 4S")
    dead = [card for card in DECK if card[0] in (gone, "3", "2")]
    view = replace(match.view(1), shown=tuple(set(dead) - set(match.view(1).hand)))

    worth = match.game.evaluate(view, 1, Random(0), 0.1)

    keeping = {"K": worth["pass QH 3D 2C"], "Q": worth["pass KS 3D 2C"]}
    assert keeping[kept] > keeping[gone]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_last_bet_is_raised_with_four_aces_and_folded_with_nothing(level):
    match = pass_round(checked_round(dealt("AS AH AD AC 2S", "7S 5H 4D 3C 2H", betting=True)))

    assert choice(play(match, "1 check", "2 bet"), 1, level) == "raise"
    assert choice(play(match, "1 bet"), 2, level) == "fold"


@pytest.mark.parametrize("levels", [("hard", "medium"), ("medium", "easy")])
def test_each_level_takes_more_rounds_than_the_one_below(levels):
    results = [play_out(Poker(2), levels, str(seed), 0.004).result for seed in range(16)]

    stronger, weaker = map(sum, zip(*(result.scores for result in results), strict=True))
    assert stronger > weaker
