import pytest

from games.daily import game_of, puzzle_for
from games.lexicon import Lexicon, WordList
from tests.games.setups import LEXICON


@pytest.mark.long
def test_the_two_games_take_turns_and_each_day_has_its_own_puzzle():
    puzzles = [puzzle_for(day, LEXICON) for day in range(1, 5)]

    assert [game_of(puzzle) for puzzle in puzzles] == ["wordsquare", "four"] * 2
    assert len(set(puzzles)) == 4


@pytest.mark.long
def test_a_word_list_too_small_for_a_puzzle_leaves_the_day_to_four():
    assert game_of(puzzle_for(1, Lexicon(WordList.of(["a"])))) == "four"
