import json
from dataclasses import replace

import pytest

from games.catalog import GAMES
from games.record import MAX_CHARACTERS, MAX_EVENTS, MAX_NESTING, BadRecord, Record
from tests.games.setups import WORDS, set_up, wandered_record

BISHOP = {"format": 1, "game": "bishop", "seats": 2, "events": ["* roll 2", "* roll 6"]}
BOARD = "* board P E R T S L A G S I N E T E R S"


def play(**changes):
    return Record.from_json(json.dumps({**BISHOP, **changes})).play(WORDS)


def fault(**changes):
    with pytest.raises(BadRecord) as raised:
        play(**changes)
    return raised.value


@pytest.mark.parametrize("key", GAMES)
def test_an_export_reads_back_the_same(key):
    record = wandered_record(set_up(key), "seed")
    names = ("Zoë", "line\nbreak", "{1}", "🎲")[: record.seats]
    record = replace(record, players=names, added=frozenset({"yeet"}), removed=frozenset({"zzz"}))

    assert "\n" not in record.to_json()
    assert Record.from_json(record.to_json()) == record
    assert record.play(WORDS).places == record.result.places


def test_steps_join_up():
    first, second = Record.from_json(json.dumps(BISHOP)).steps(WORDS)

    assert first.after is second.before
    assert (str(second.event), second.after.to_act) == ("* roll 6", (2,))


@pytest.mark.parametrize("key", GAMES)
def test_chance_that_does_not_follow_from_the_seed_is_refused(key):
    record = wandered_record(set_up(key), "seed")
    others = (wandered_record(set_up(key), str(number)).events[0] for number in range(9))
    altered = replace(record, events=(next(e for e in others if e != record.events[0]),))

    with pytest.raises(BadRecord, match="seed") as raised:
        altered.play(WORDS)
    assert raised.value.event == 0
    assert replace(altered, seed=None).play(WORDS).state != record.start(WORDS).state


def test_a_late_roll_is_checked_too():
    record = wandered_record(set_up("bishop"), "seed")
    last = max(index for index, event in enumerate(record.events) if event.startswith("*"))
    other = f"* roll {int(record.events[last][-1]) % 6 + 1}"

    with pytest.raises(BadRecord, match=record.events[last][2:]) as raised:
        replace(record, events=(*record.events[:last], other)).play(WORDS)
    assert raised.value.event == last


def test_time_and_a_draw_take_nothing_from_the_seed():
    record = wandered_record(set_up("wordsquare", turns="timed", boggle=True, goal=200), "seed")
    events = (*record.events[:50], "* draw")

    assert "* time" in events[:25]
    assert replace(record, events=events).play(WORDS).places == (1, 1)


def test_w5_a_record_is_judged_with_its_own_changes_to_the_list():
    def scores(**words):
        match = play(game="wordsquare", events=[BOARD, "1 pass", "2 pass"], words=words)
        return match.game.scores(match.state)

    assert scores() == (8, 2)
    assert scores(added=["TERS"]) == (17, 2)
    assert scores(removed=["pert"]) == (4, 2)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        *(({"format": value}, "format") for value in (2, 0, True, "1", 1.0, None)),
        *(({"game": value}, "bishop") for value in ("chess", "", 5, None, ["bishop"])),
        *(({"seats": value}, "seats") for value in (1, 3, True, "2", 2.0, None, 10**99)),
        *(({"events": value}, "events") for value in ("* roll 2", {}, None)),
        *(({"options": value}, "options") for value in ([], "half", False)),
        *(({"seed": value}, "seed") for value in (5, [], "\ud800", "x" * 257)),
        *(({"words": value}, "words") for value in ([], {"added": "yeet"}, {"removed": [1]})),
        ({"options": {"colour": "white"}}, "“colour”"),
        ({"options": {"board": None}}, "half or full"),
        ({"game": "poker", "options": {"decks": True}}, "decks"),
        ({"game": "poker", "options": {"betting": 1}}, "betting"),
        ({"game": "four", "seats": 4, "options": {"swaps": True, "two_moves": True}}, "at once"),
        ({"events": ["* roll 1"] * (MAX_EVENTS + 1)}, "limit"),
        ({"note": "x" * MAX_CHARACTERS}, "limit"),
    ],
)
def test_a_fault_outside_the_events_names_no_event(changes, cause):
    refusal = fault(**changes)

    assert cause in str(refusal)
    assert refusal.event is None


@pytest.mark.parametrize("key", BISHOP)
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=f"lacks {key}"):
        Record.from_json(json.dumps({name: BISHOP[name] for name in BISHOP if name != key}))


@pytest.mark.parametrize("bad", ["2 move 12", "", 5, None, True, [2, "colour white"], {"2": "x"}])
def test_the_first_bad_event_is_named(bad):
    assert fault(events=["* roll 2", "* roll 6", bad, 7]).event == 2
    assert fault(events=["* roll 2", "* roll 7", bad]).event == 1


def test_an_event_after_the_end_is_refused():
    assert fault(events=["1 resign", "* roll 2"]).event == 1


def test_unknown_keys_and_other_shapes_of_players_and_result_are_ignored():
    match = play(note={"by": "me"}, players=[{"id": 1}], result="2 won", options=None, seed=None)

    assert match.to_act == (2,)


def test_nesting_is_limited():
    def nested(depth):
        return f'{json.dumps(BISHOP)[:-1]}, "note": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'

    assert Record.from_json(nested(MAX_NESTING)).game == "bishop"
    for depth in (MAX_NESTING + 1, 100_000):
        with pytest.raises(BadRecord, match="deeper than the limit"):
            Record.from_json(nested(depth))


def test_an_endless_number_is_refused():
    with pytest.raises(BadRecord, match="digits"):
        Record.from_json(f'{{"seats": {"9" * 10_000}}}')
