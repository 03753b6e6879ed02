import pytest

from games.base import Event
from games.catalog import GAMES
from games.poker.cards import DECK
from games.record import Record
from games.review import LEAST_LOSS, MOST_POINTS, moments, turning_points
from games.wordsquare import WordSquare
from tests.games.setups import WORDS, set_up, wandered_record

TWO_PAIR = ("AS", "AH", "KS", "KH", "7D")


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr("games.review._GLANCES_EFFORT", 0.1)
    monkeypatch.setattr("games.review._CLOSE_EFFORT", 0.01)


@pytest.mark.parametrize("key", GAMES)
def test_moments_hold_every_event_from_the_first_decision_and_then_the_end(key):
    record = wandered_record(set_up(key), "seed")

    *played, end = moments(record, WORDS)

    assert played[0].match.to_act
    assert end.match.over
    events = tuple(str(step.event) for moment in played for step in moment.steps)
    assert events == record.events[played[0].index :]
    assert all(str(moment.steps[0].event) == record.events[moment.index] for moment in played)


def test_seats_that_pass_together_share_a_moment():
    *played, _ = moments(wandered_record(set_up("poker", 3), "seed"), WORDS)

    assert [len(moment.steps) for moment in played] == [3] * 9


def test_a_missed_win_is_a_turning_point(quickly):
    opening = ("* first 1", "1 move b2 a3", "2 move a4 b4", "3 move d1 d2", "4 move d2 d1")
    record = Record("four", 4, (*opening, "1 move a1 b1", "* draw"))

    points = turning_points(record, WORDS, seats=[1])

    assert (points[-1].index, points[-1].played, points[-1].best) == (5, "move a1 b1", "move a3 a4")
    assert {point.seat for point in points} == {1}


def test_what_a_computer_played_for_a_seat_that_left_is_not_judged(quickly):
    opening = ("* first 1", "1 resign", "1 move b2 a3", "2 move a4 b4", "3 move d1 d2")
    record = Record("four", 4, (*opening, "4 move d2 d1", "1 move a1 b1"))

    assert turning_points(record, WORDS, seats=[1]) == ()


def test_a_pass_is_judged_whatever_the_order_of_its_cards(quickly):
    def review(cards):
        deck = [*TWO_PAIR, *(card for card in DECK if card not in TWO_PAIR)]
        events = (f"* deck {' '.join(deck)}", f"1 pass {cards}")
        return turning_points(Record("poker", 2, events), WORDS)

    assert review("AS AH KS") == review("AH KS AS") != ()


@pytest.mark.parametrize("key", GAMES)
def test_careless_play_has_a_few_turning_points_each_with_a_legal_better_action(quickly, key):
    record = wandered_record(set_up(key), "seed")
    record = Record(key, record.seats, record.events[:60], record.options)
    steps = list(record.steps(WORDS))

    points = turning_points(record, WORDS)

    assert 0 < len(points) <= MOST_POINTS
    assert [point.index for point in points] == sorted({point.index for point in points})
    for point in points:
        before, event, after = steps[point.index]
        assert before.apply(Event(point.seat, point.played)) == after
        assert point.best in before.legal(event.actor)
        assert LEAST_LOSS <= point.loss <= 1


def test_the_work_does_not_grow_with_the_game(monkeypatch):
    efforts = []

    def evaluate(game, view, seat, rng, effort):
        efforts.append(effort)
        return {"pass": 0.2, "swap a1 b1": 0.6}

    record = wandered_record(set_up("wordsquare", goal=200), "seed")
    monkeypatch.setattr(WordSquare, "evaluate", evaluate)

    assert len(turning_points(record, WORDS)) == MOST_POINTS
    assert len(efforts) < 70 < len(record.events) / 2
    assert sum(efforts) <= 1.151
