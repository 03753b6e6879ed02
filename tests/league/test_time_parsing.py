"""Times, lengths and time zones as people type them."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.errors import Refusal
from league.time_parsing import read_length, read_moment
from league.time_zones import clock_of, read_zone, suggest

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 3, 27, 15, 0, tzinfo=BERLIN).timestamp()
"""A Friday afternoon, two days before the clocks go forward."""


def read(text):
    moment = read_moment(text, "Europe/Berlin", NOW)
    return f"{datetime.fromtimestamp(moment.time, BERLIN):%Y-%m-%d %H:%M}", moment.local


@pytest.mark.parametrize(
    ("expected", "texts"),
    [
        ("2026-03-27 20:00", "20:00|8pm|8 PM|8 p.m.|at 20.00|20h00|tonight 8:00|２０：００"),
        ("2026-03-27 20:00", "friday 20:00|Fri 8pm|8pm on Friday|this friday at 8pm|today, 20h"),
        ("2026-03-27 20:00", "27 March 20:00|March 27th, 8pm|27/3 20:00|3/27 8pm|2026-03-27T20:00"),
        ("2026-03-27 20:00", "27.03.2026 20:00|Friday 27 March 8pm|friday night 8pm|“8pm”"),
        ("2026-03-28 00:00", "midnight|friday midnight|tomorrow 12am|saturday 0:00"),
        ("2026-03-28 09:30", "9:30|9.30am|tomorrow 9:30|sat 09:30:00|tomorrow morning at 9:30"),
        ("2026-03-29 12:00", "sunday noon|Sun 12pm|in 2 days at 12:00"),
        ("2026-04-03 14:00", "friday 14:00|next friday 2pm|3 April 2pm|the 3rd of april at 14:00"),
        ("2027-01-05 19:00", "5 jan 7pm|2027-01-05 19:00"),
    ],
)
def test_a_time_of_day_is_the_next_such_in_the_servers_zone(expected, texts):
    assert {text: read(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), (expected, True)
    )


@pytest.mark.parametrize(
    ("expected", "texts"),
    [
        ("2026-03-27 17:00", "in 2h|In 2 hours|2h|+2h|in two hours|120 min|2 hrs from now"),
        ("2026-03-27 16:30", "in 1h30|in 1.5 hours|in 1,5h|1 hour and 30 minutes|in 90|in 1:30"),
        ("2026-03-27 15:30", "in half an hour|30m"),
        ("2026-03-27 21:00", "<t:1774641600:F>|<t:1774641600>|`<t:1774641600:R>`|1774641600"),
        ("2026-03-27 21:00", "20:00 UTC|8pm GMT|4pm EST|friday 4pm New York time|22:00 UTC+2"),
        ("2026-03-27 21:00", "2026-03-27T20:00:00Z|2026-03-27T22:00+02:00|4pm ET friday"),
    ],
)
def test_some_times_need_no_zone(expected, texts):
    assert {text: read(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), (expected, False)
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("friday", "can't find a time of day"),
        ("friday 8", "can't find a time of day"),
        ("8", "can't find a time of day"),
        ("3/4 8pm", "“3/4” could be two dates"),
        ("03.04. 20:00", "“03.04” could be two dates"),
        ("03.04 20:00", "“03.04” could be two dates"),
        ("25:00", "no such time of day"),
        ("13pm", "no such time of day"),
        ("31 February 8pm", "can't tell which day"),
        ("someday 8pm", "can't tell which day"),
    ],
)
def test_a_time_that_is_unclear_is_not_guessed(text, words):
    with pytest.raises(Refusal, match=words):
        read(text)


def test_any_jumble_of_time_words_is_read_or_refused():
    rng = Random(1)
    pieces = "in at 0 8 24 99999 2h 8pm 20:00 : . / - + t z utc fri next march 0001 ½ ² <t: > é"
    answers = set()
    for _ in range(300):
        text = rng.choice(["", " "]).join(rng.choices(pieces.split(), k=rng.randint(1, 5)))
        try:
            answers.add(type(read_moment(text, "UTC+05:30", NOW).time) in (int, float))
        except Refusal:
            answers.add("refused")

    assert answers == {True, "refused"}


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("45", 45), ("45m", 45), ("1h 15m", 75), ("1:15", 75), ("3 Days", 4320), ("a week", 10080)],
)
def test_lengths(text, minutes):
    assert read_length(text) == 60 * minutes


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("Europe/London", "london| LONDON |Europe/London|europe / london|UK|BST|London time"),
        ("America/New_York", "New York|new_york|EST|Eastern Standard Time|New York, USA"),
        ("America/Sao_Paulo", "São Paulo|sao paulo"),
        ("Asia/Tokyo", "Japan|JST"),
        ("UTC", "utc|GMT|UTC+0|Etc/UTC"),
        ("UTC+02:00", "UTC+2|gmt + 2|+02:00|+0200|(UTC+02:00)"),
        ("UTC-03:30", "UTC-3:30|UTC−3.5"),
    ],
)
def test_zones(zone, texts):
    assert {read_zone(text) for text in texts.split("|")} == {zone}


def test_an_offset_is_ahead_when_it_says_plus():
    assert datetime.fromtimestamp(NOW, clock_of("UTC+05:30")).strftime("%H:%M") == "19:30"


@pytest.mark.parametrize(
    ("text", "words"),
    [("Berln", "Did you mean Europe/Berlin"), ("USA", "Try a city"), ("UTC+15", "Try a city")],
)
def test_an_unknown_zone_gets_a_hint(text, words):
    with pytest.raises(Refusal, match=words):
        read_zone(text)


@pytest.mark.parametrize("typed", ["", "a", "lon", "utc+2", "Brazil"])
def test_every_suggested_zone_is_accepted_as_it_stands(typed):
    suggested = suggest(typed)

    assert 0 < len(suggested) <= 25
    assert [read_zone(zone) for zone in suggested] == suggested
