from random import Random

import pytest

from games.base import LEVELS, Event
from games.bishop import Bishop
from games.bishop.computer.batch import batch_of, distinct, moves
from games.bishop.computer.evaluation import network
from games.selfplay import play_out
from tests.games.bishop.drawing import placed, scattered
from tests.games.setups import play

EFFORT = 0.002


def choice(match, level):
    return match.game.choose(match.state, match.state.seat, level, Random(0), EFFORT)


def positions(batch):
    return {tuple(column) for column in distinct(batch)[0].T}


@pytest.mark.parametrize("length", [32, 64])
def test_the_search_moves_pieces_as_the_rules_do(length):
    rng, compared = Random(length), 0
    for match in (scattered(rng, length) for _ in range(300)):
        seat, roll = match.state.seat, match.state.roll
        ends = [match.apply(Event(seat, action)).state for action in match.legal(seat)]

        after, wins = moves(batch_of([match.state.board], seat), length)

        assert wins[roll - 1 :: 6].any() == any(end.winner for end in ends)
        if all(end.phase == "roll" for end in ends):
            compared += 1
            expected = batch_of([end.board for end in ends], 3 - seat)
            assert positions(after[:, roll - 1 :: 6]) == positions(expected)
    assert compared > 200


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    assert choice(placed("N2 P3 P4 b5 B29", 3), level) == "move 29"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bishop_that_is_about_to_win_is_taken(level):
    assert choice(placed("n2 p3 p4 B10 N26 b29", 3), level) == "move 26"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bishop_that_arrives_alone_is_kept_near_the_end(level):
    assert choice(play(placed("N2 B29", 3), "1 move 29"), level) == "transport 25"


def test_weighing_tells_a_win_from_throwing_the_bishop_away():
    game = Bishop(2)
    winning = game.evaluate(placed("N2 P3 P4 B29", 3).state, 1, Random(0), EFFORT)
    waiting = game.evaluate(placed("N2 P3 P4 B29 b20", 4).state, 1, Random(0), EFFORT)

    assert winning["move 29"] == 1
    assert waiting["move 29"] < 0.5 < waiting["move 2"]


@pytest.mark.parametrize("length", [32, 64])
def test_the_judge_calls_the_start_even_and_a_guarded_bishop_near_the_end_a_likely_win(length):
    ahead = ".NPP".ljust(length - 4, ".") + "B..."

    start, leading = network(length).chances(batch_of(["." * length, ahead], 1))
    (trailing,) = network(length).chances(batch_of([ahead], 2))

    assert start == pytest.approx(0.5, abs=0.05)
    assert trailing < 0.35 < 0.65 < leading


def test_nothing_is_searched_beyond_the_last_turn():
    last = placed("N2 P3 P4 B29", 4, turns_done=999).state

    assert set(Bishop(2).evaluate(last, 1, Random(0), EFFORT).values()) == {0.5}


@pytest.mark.parametrize("levels", [("hard", "medium"), ("medium", "easy")])
@pytest.mark.long
def test_each_level_beats_the_one_below(levels):
    places = [play_out(Bishop(2), levels, str(seed), EFFORT).result.places for seed in range(20)]

    assert places.count((1, 2)) > places.count((2, 1))


@pytest.mark.parametrize("board", ["half", "full"])
def test_easy_players_finish_their_games(board):
    for seed in range(10):
        record = play_out(Bishop(2, {"board": board}), ("easy", "easy"), str(seed))

        assert sorted(record.result.places) == [1, 2]
