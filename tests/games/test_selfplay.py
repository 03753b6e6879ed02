from games.selfplay import play_out
from games.wordsquare import WordSquare
from tests.games.setups import LEXICON, WORDS


class Tireless(WordSquare):
    """Players who would never end a round by themselves."""

    def choose(self, view, seat, level, rng, effort=1.0):
        if view.phase == "boggle":
            return "words tea set toe net ten sit" if seat == 1 else "done"
        return rng.choice(list(view.targets(seat).values()))


def test_w8_w10_the_rules_timers_run_out_without_a_clock():
    game = Tireless(2, {"goal": 1, "turns": "timed", "boggle": True}, LEXICON)

    record = play_out(game, ("easy", "easy"), "seed")

    assert [index for index, event in enumerate(record.events) if event == "* time"][:2] == [31, 62]
    assert record.play(WORDS).over
