import pytest

from games.base import CHANCE, Event, rank
from games.errors import IllegalAction
from games.match import DRAW, Match
from games.record import Record
from tests.games.setups import WORDS, set_up


def four(*events):
    return Record("four", 4, ("* first 1", *events)).play(WORDS)


def test_places_count_the_seats_that_did_better():
    assert rank([5, 9, 5, 1]) == (2, 1, 2, 4)


def test_an_event_is_read_whatever_its_spacing():
    assert Event.parse(" 10  pass\tAS ") == (10, "pass AS")
    assert str(Event.parse("* roll 2")) == "* roll 2"


@pytest.mark.parametrize("text", ["", "1", "*", "pass", "0 pass", "-1 pass", "١ pass", "100 pass"])
def test_an_event_needs_an_actor_and_an_action(text):
    with pytest.raises(IllegalAction, match="not an event"):
        Event.parse(text)


def test_play_goes_on_for_a_seat_that_left():
    match = four("1 resign", "1 move b2 a2")

    assert (match.over, match.to_act) == (False, (2,))


def test_seats_that_left_come_last_and_the_earliest_lowest():
    assert four("3 forfeit", "1 resign", "* draw").places == (3, 1, 4, 1)
    assert four("3 forfeit", "1 resign", "4 resign").places == (3, 1, 4, 2)


def test_a_seat_that_left_comes_last_even_if_its_computer_wins():
    won = ("1 move b3 a3", "2 move a4 b4", "3 move c3 b3", "4 move d1 d2", "1 move b3 a4")

    assert four(*won).places == (1, 2, 2, 2)
    assert four("1 resign", *won).places == (4, 1, 1, 1)


def test_a_game_can_be_left_before_it_starts():
    assert Match.start(set_up("bishop")).apply(Event(2, "resign")).places == (1, 2)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (Event(2, "forfeit"), "already left"),
        (Event(5, "resign"), "no seat 5"),
        (Event(3, "move b2 a2"), "for seat 1"),
        (Event(CHANCE, "first 2"), "Chance can't act"),
        (Event(CHANCE, "time"), "No timer"),
    ],
)
def test_an_event_out_of_place_is_refused_with_the_cause(event, cause):
    with pytest.raises(IllegalAction, match=cause):
        four("2 resign").apply(event)


def test_endings_are_told():
    match = four()
    told = [
        match.narrate(e, match.apply(e)) for e in (Event(2, "resign"), Event(3, "forfeit"), DRAW)
    ]

    assert told == ["{2} resigned.", "{3} forfeited.", "The game ended in a draw."]
