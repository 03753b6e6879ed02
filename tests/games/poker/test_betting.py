import pytest

from games.errors import IllegalAction
from tests.games.poker.dealing import (
    ACES,
    KINGS,
    OTHER_ACES,
    QUEENS,
    checked_round,
    dealt,
    deck,
    hands_of,
    pass_round,
    scores,
    showing,
)
from tests.games.setups import play


def three_seats():
    return dealt(*showing(ACES, KINGS, QUEENS), betting=True)


def opener_takes_it(match):
    """The opener bets, and everyone else folds."""
    number = match.state.round
    match = play(match, f"{match.to_act[0]} bet")
    while match.to_act and match.state.round == number:
        match = play(match, f"{match.to_act[0]} fold")
    return match


def test_p8_everyone_antes_at_the_deal_and_betting_comes_first():
    match = three_seats()

    assert scores(match) == (-1, -1, -1)
    assert (match.to_act, match.legal(1)) == ((1,), ["check", "bet"])
    with pytest.raises(IllegalAction, match="The betting comes first"):
        play(match, "1 pass AS AH 4C")


def test_p8_the_opener_moves_on_a_seat_each_round_and_across_decks():
    match, openers = dealt(ACES, KINGS, betting=True, decks=3), []
    for _ in range(7):
        match = play(match, deck()) if match.chance_due else match
        openers += match.to_act
        match = opener_takes_it(match)

    assert openers == [1, 2, 1, 2, 1, 2, 1]


def test_p8_a_seat_that_checked_must_answer_a_bet():
    match = play(three_seats(), "1 check", "2 bet", "3 call")

    assert (match.to_act, match.legal(1)) == ((1,), ["fold", "call", "raise"])
    assert play(match, "1 call").to_act == (1, 2, 3)


def test_p8_a_raise_pays_the_bet_and_two_more_and_only_two_are_allowed():
    match = play(three_seats(), "1 bet", "2 raise", "3 raise")

    assert scores(match) == (-3, -5, -7)
    assert match.legal(1) == ["fold", "call"]
    with pytest.raises(IllegalAction, match="Both raises have been used"):
        play(match, "1 raise")
    assert scores(play(match, "1 call", "2 call")) == (-7, -7, -7)


@pytest.mark.parametrize("action", ["fold", "call", "raise"])
def test_p8_with_no_bet_standing_a_seat_only_checks_or_bets(action):
    with pytest.raises(IllegalAction, match=r"Nobody has bet\. You can check or bet"):
        play(three_seats(), f"1 {action}")


def test_p8_hands_are_shown_only_after_the_second_betting_round():
    match = pass_round(checked_round(three_seats()))
    assert (match.to_act, match.state.showdown) == ((1,), None)

    shown = play(match, "1 bet", "2 call", "3 call")

    assert shown.state.showdown.shares == (9, 0, 0)
    assert scores(shown) == (6 - 1, -3 - 1, -3 - 1), "The next round's ante is paid at once."


def test_p8_a_folded_seat_is_skipped_by_passes_and_by_the_betting():
    match = play(dealt(ACES, KINGS, QUEENS, betting=True), "1 check", "2 bet", "3 call", "1 fold")

    passed = play(match, "2 pass 8D 5C 3S", "3 pass 9D 6C 2D")

    assert hands_of(passed)[:2] == [set(ACES.split()), {"KS", "KH", "9D", "6C", "2D"}]
    assert pass_round(match).to_act == (2,)


def test_p8_a_folded_hand_is_shown_but_cannot_take_the_round():
    match = play(pass_round(checked_round(three_seats())), "1 check", "2 bet", "3 call", "1 fold")

    assert set(match.state.showdown.hands[0]) == set(ACES.split())
    assert match.state.rounds_taken == (0, 1, 0)


def test_p8_the_last_seat_in_takes_the_pot_and_the_round_at_once():
    match = play(three_seats(), "1 check", "2 check", "3 bet", "1 fold", "2 fold")

    assert match.state.showdown.shares == (0, 0, 5)
    assert (match.state.rounds_taken, match.state.round) == ((0, 0, 1), 2)


def test_p8_tied_hands_split_the_pot_and_the_odd_chip_goes_up_from_the_opener():
    first = ("JS JH 3D 3C 4D", "TS TH 5D 5H 6D", "9S 9H 8S 8H 6H")
    match = dealt(*first, *showing(ACES, KINGS, OTHER_ACES), seats=3, betting=True)
    second = pass_round(checked_round(opener_takes_it(match)))

    shown = play(second, "2 check", "3 bet", "1 call", "2 fold")

    assert shown.state.showdown.shares == (3, 0, 4)
    assert shown.state.rounds_taken == (1, 0, 0)


def test_p8_every_deck_is_played_and_chips_alone_place_the_seats():
    match = dealt(ACES, KINGS, seats=6, betting=True, decks=3)
    checks, folds = ([f"{seat} {action}" for seat in range(2, 7)] for action in ("check", "fold"))
    match = play(match, "1 bet", *folds, deck(), *checks, "1 bet", *folds, deck())
    bets = ("3 bet", "4 raise", "5 call", "6 call", "1 call", "2 call", "3 raise")

    match = play(match, *bets, *(f"{seat} fold" for seat in (4, 5, 6, 1, 2)))

    assert match.state.decks_taken == (2, 0, 1, 0, 0, 0)
    assert scores(match) == (5, -7, 23, -7, -7, -7)
    assert match.places == (2, 3, 1, 3, 3, 3)
