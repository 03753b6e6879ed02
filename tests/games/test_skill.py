from random import Random
from statistics import fmean

import pytest

from games.base import Event
from games.catalog import GAMES
from games.selfplay import at_skill, play_between
from games.skill import MEDIUM_SKILL, STARTING_SKILL, next_skill
from tests.games.bishop.drawing import placed
from tests.games.four.drawing import drawn
from tests.games.setups import set_up

WON, LOST = (1, 2), (2, 1)


def test_a_win_raises_the_skill_as_far_as_a_loss_lowers_it_and_a_draw_leaves_it():
    assert next_skill(0.5, 0, WON, 1) == pytest.approx(0.7)
    assert next_skill(0.5, 0, LOST, 1) == pytest.approx(0.3)
    assert next_skill(0.5, 0, (1, 1), 1) == next_skill(0.5, 0, (1, 1, 1, 1), 3) == 0.5


def test_among_four_one_win_makes_up_for_three_losses():
    skill = next_skill(0.5, 100, (2, 1, 2, 2), 2)
    assert skill > 0.5
    for _ in range(3):
        skill = next_skill(skill, 100, (1, 2, 2, 2), 2)

    assert skill == pytest.approx(0.5)


def test_the_skill_settles_but_never_stops_moving_or_leaves_its_range():
    assert next_skill(0.5, 0, WON, 1) > next_skill(0.5, 9, WON, 1) > next_skill(0.5, 999, WON, 1)
    assert next_skill(0.5, 999, WON, 1) > 0.52
    assert (next_skill(0.95, 0, WON, 1), next_skill(0.05, 0, LOST, 1)) == (1, 0)


@pytest.mark.parametrize("strength", [0.05, 0.5, 0.95])
def test_ten_games_find_a_member_who_beats_all_weaker_skills(strength):
    skill = STARTING_SKILL
    for played in range(10):
        skill = next_skill(skill, played, WON if skill < strength else LOST, 1)

    assert skill == pytest.approx(strength, abs=0.1)


@pytest.mark.parametrize("key", GAMES)
def test_a_higher_skill_takes_more_than_its_share_from_a_lower(key):
    game = set_up(key, **({"goal": 4} if key == "wordsquare" else {}))
    players = [at_skill(MEDIUM_SKILL), *[at_skill(0)] * (game.seats - 1)]

    results = [play_between(game, players, str(seed)).result for seed in range(10)]

    assert fmean(result.places[0] == 1 for result in results) > 1.3 / game.seats


@pytest.mark.parametrize("skill", [0, 0.3, 0.8, 1])
def test_no_skill_passes_up_a_win(skill):
    for match in (placed("N2 P3 P4 b5 B29", 3), drawn("W..B .WB. .WB. .B.W")):
        for seed in range(5):
            action = match.game.choose_at_skill(match.view(1), 1, skill, Random(seed))

            assert match.apply(Event(1, action)).state.winner == 1


@pytest.mark.parametrize("skill", [-0.1, 1.1, float("nan")])
def test_a_skill_off_the_dial_is_refused(skill):
    match = placed("N2", 3)

    with pytest.raises(ValueError, match="from 0 to 1"):
        match.game.choose_at_skill(match.view(1), 1, skill, Random(0))
