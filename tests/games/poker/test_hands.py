from collections import Counter
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from games.poker import DECK, hand_name, sort_hand
from games.poker.computer.batch import INDEX, strengths
from games.poker.hands import Category, strength, why_it_beats

RISING = {
    "7S 5H 4D 3C 2S": "7 high",
    "AS KH QD JC 9S": "Ace high",
    "2S 2H 5D 4C 3S": "Pair of 2s",
    "AS AH KD QC JS": "Pair of aces",
    "3S 3H 2D 2C 4S": "Two pair, 3s and 2s",
    "KS KH QD QC AS": "Two pair, kings and queens",
    "AS AH 2D 2C 3S": "Two pair, aces and 2s",
    "2S 2H 2D 4C 3S": "Three 2s",
    "5S 4H 3D 2C AS": "Straight to the 5",
    "6S 5H 4D 3C 2S": "Straight to the 6",
    "AS KH QD JC TS": "Straight to the ace",
    "7S 5S 4S 3S 2S": "Flush, 7 high",
    "2S 2H 2D AC AS": "Full house, 2s over aces",
    "3S 3H 3D 2C 2S": "Full house, 3s over 2s",
    "2S 2H 2D 2C 3S": "Four 2s",
    "5S 4S 3S 2S AS": "Straight flush to the 5",
    "AS KS QS JS TS": "Royal flush",
}


@pytest.mark.long
def test_p5_all_2_598_960_hands_fall_into_the_known_categories():
    hands = Counter(map(strength, combinations(DECK, 5)))
    by_category = Counter()
    for (category, _), count in hands.items():
        by_category[category] += count

    assert len(hands) == 7462
    assert [by_category[category] for category in Category] == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
    ]


def test_p5_hands_rank_in_the_usual_order():
    for weaker, stronger in pairwise(RISING):
        assert strength(weaker.split()) < strength(stronger.split())


@pytest.mark.parametrize(("hand", "name"), RISING.items())
def test_a_hand_is_named_and_laid_out_as_people_would(hand, name):
    backwards = hand.split()[::-1]

    assert hand_name(backwards) == name
    assert [card[0] for card in sort_hand(backwards)] == [card[0] for card in hand.split()]


def test_p5_no_straight_wraps_round():
    assert hand_name(["QS", "KH", "AD", "2C", "3S"]) == "Ace high"


def test_p5_suits_break_no_tie():
    assert strength(["AS", "JS", "9S", "4S", "2S"]) == strength(["AC", "JC", "9C", "4C", "2C"])


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        ("2S 2H 5D 4C 3S", "AS KH QD JC 9S", "A pair of 2s beats ace high."),
        ("AS KH 9D 5C 3S", "AH KD 9C 5S 2H", "the fifth card decides: 3 beats 2."),
        ("8S 8H AD 7C 3S", "8D 8C AS 6H 5H", "the second kicker decides: 7 beats 6."),
        ("8S 8H 4D 4C KS", "8D 8C 4S 4H QH", "the kicker decides: king beats queen."),
    ],
)
def test_p5_a_showdown_is_explained_down_to_the_deciding_card(winner, loser, reason):
    assert strength(winner.split()) > strength(loser.split())
    assert why_it_beats(winner.split(), loser.split()).endswith(reason)


def test_the_hard_player_orders_hands_as_the_rules_do():
    rng = Random(0)
    hands = [hand.split() for hand in RISING] + [rng.sample(DECK, 5) for _ in range(3000)]
    hands.sort(key=strength)

    values = strengths(np.array([[INDEX[card] for card in hand] for hand in hands]))

    rises = [strength(a) < strength(b) for a, b in pairwise(hands)]
    assert np.sign(np.diff(values)).tolist() == rises
