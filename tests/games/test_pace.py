from statistics import mean

import pytest

from games.catalog import GAMES
from games.pace import minutes_for
from games.selfplay import play_out
from tests.games.setups import LEXICON


@pytest.mark.parametrize(
    ("key", "options", "games"),
    [("wordsquare", {}, 1), ("wordsquare", {"locked": True}, 2), ("four", {"swaps": True}, 20)],
)
def test_an_estimate_is_near_the_length_of_games_between_mediums(key, options, games):
    game = GAMES[key](GAMES[key].seat_counts[0], options, LEXICON)
    records = [play_out(game, ["medium"] * game.seats, str(seed)) for seed in range(games)]
    turns = mean(sum(event[0] != "*" for event in record.events) for record in records)

    assert game.minutes() == pytest.approx(minutes_for(turns), rel=0.3, abs=1)
