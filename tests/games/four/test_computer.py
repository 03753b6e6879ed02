from collections import Counter
from random import Random

import pytest

from games.base import LEVELS, Event
from games.four import Four
from games.four.computer.batch import gaps, packed, successors
from games.four.rules import next_seat
from games.grid import exchanged
from tests.games.four.drawing import drawn, scattered, started
from tests.games.setups import play

ONE_STEP_SHORT = """
    W . . B
    . W B .
    . W B .
    . B . W
"""
TWO_STEPS_SHORT = """
    W . . B
    . W B .
    . W B W
    . B . .
"""


def turn(match, pick):
    """The match after the seat to act has played its whole turn."""
    (seat,) = match.to_act
    while match.to_act == (seat,):
        match = match.apply(Event(seat, pick(match, seat)))
    return match


def computer(level, rng):
    return lambda match, seat: match.game.choose(match.view(seat), seat, level, rng, 0.01)


def timeout_action(match, seat):
    return match.game.timeout_action(match.state, seat)


def can_win(match):
    (seat,) = match.to_act
    after = [match.apply(Event(seat, action)) for action in match.legal(seat)]
    return any(end.state.winner or (end.to_act == (seat,) and can_win(end)) for end in after)


@pytest.mark.parametrize("any_corners", [False, True])
@pytest.mark.parametrize("swaps", [False, True])
def test_the_search_finds_the_same_moves_and_wins_as_the_rules(any_corners, swaps):
    rng = Random(2)
    wins = 0
    for _ in range(200):
        match = scattered(rng, any_corners=any_corners, swaps=swaps)
        rules, state = match.game.rules, match.state
        moved, legal = successors(rules, packed([state.board]))
        expected = packed([exchanged(state.board, *move[:2]) for move in rules.moves(state)])

        assert sorted(moved[legal]) == sorted(expected)
        assert (gaps(rules, packed([state.board]), state.seat)[0] == 1) == can_win(match)
        wins += can_win(match)
    assert wins


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("drawing", "two"), [(ONE_STEP_SHORT, False), (TWO_STEPS_SHORT, True)])
def test_every_level_takes_a_win(level, drawing, two):
    for seed in range(5):
        assert turn(drawn(drawing, two_moves=two), computer(level, Random(seed))).state.winner == 1


def threats(count, **options):
    """Positions in which the seat to act can't win, and the next could if nothing changed."""
    rng, found = Random(1), []
    while len(found) < count:
        match = scattered(rng, **options)
        waiting = drawn(match.state.board, next_seat(match.state.seat), **options)
        if can_win(waiting) and not can_win(match):
            found.append(match)
    return found


def test_medium_overlooks_a_few_blocks_and_easy_most():
    positions, rng = threats(60), Random(0)

    def missed(level):
        return sum(can_win(turn(before, computer(level, rng))) for before in positions)

    assert 0 < missed("medium") < 15 < 30 < missed("easy")


@pytest.mark.parametrize(
    "pick", [timeout_action, computer("hard", Random(0))], ids=["harmless", "hard"]
)
@pytest.mark.parametrize("two_moves", [False, True])
def test_the_next_seat_is_not_handed_a_win(pick, two_moves):
    for before in threats(4, two_moves=two_moves):
        assert not can_win(turn(before, pick))


@pytest.mark.parametrize("options", [{}, {"swaps": True}, {"any_corners": True, "two_moves": True}])
def test_a_harmless_turn_never_wins(options):
    rng = Random(3)
    tempted = [match for match in (scattered(rng, **options) for _ in range(60)) if can_win(match)]

    assert tempted
    assert not any(turn(match, timeout_action).over for match in tempted[:8])


def test_weighing_puts_a_win_at_one_and_a_missed_block_at_nothing():
    game = Four(4)
    winning = game.evaluate(drawn(ONE_STEP_SHORT).view(1), 1, Random(0), 0.01)
    blocking = game.evaluate(drawn(ONE_STEP_SHORT, 4).view(4), 4, Random(0), 0.01)

    assert [action for action in winning if winning[action] == 1] == ["move b3 a4"]
    assert blocking["move c2 d2"] == 0 < blocking["move b4 a4"] < 1


def test_nothing_is_feared_after_the_last_turn():
    match = drawn(ONE_STEP_SHORT, 4, turns=59)

    assert len(set(match.game.evaluate(match.view(4), 4, Random(0), 0.01).values())) == 1


def winners(levels, games):
    won = Counter()
    for seed in range(games):
        rng = Random(seed)
        match = started(seed % 4 + 1)
        while not match.over:
            match = turn(match, computer(levels[match.to_act[0] - 1], rng))
        won[match.state.winner] += 1
    return won


def test_easy_players_finish_their_games():
    assert winners(["easy"] * 4, 30)[None] <= 6


@pytest.mark.long
def test_hard_wins_more_often_than_any_of_three_mediums():
    won = winners(["hard", "medium", "medium", "medium"], 30)

    assert won[1] > max(won[2], won[3], won[4])


def test_a_player_who_builds_and_blocks_beats_three_easy_ones_more_often_than_not():
    assert winners(["medium", "easy", "easy", "easy"], 60)[1] > 30


def test_a_turn_can_be_weighed_between_its_two_moves():
    match = play(drawn(TWO_STEPS_SHORT, two_moves=True), "1 move d3 d4")

    worth = match.game.evaluate(match.view(1), 1, Random(0), 0.001)

    assert list(worth) == match.legal(1)
    assert worth["move b3 a4"] == 1 > worth["end"]
