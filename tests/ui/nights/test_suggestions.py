"""Times offered and read in the member's language. It is 19:30 on Thursday 1 January 2026."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from games.errors import Refusal
from language import reading_in
from times.repeats import Repeat
from times.when import first_time, read_when
from ui.nights.suggestions import english_for, suggest
from ui.nights.wording import which_days

ZONE = "Europe/Berlin"
NOW = datetime(2026, 1, 1, 19, 30, tzinfo=ZoneInfo(ZONE)).timestamp()


def meant(text):
    times = (first_time(each, ZONE, NOW) for each in read_when(text, ZONE, NOW).meant)
    return [f"{datetime.fromtimestamp(each, ZoneInfo(ZONE)):%d %b %H:%M}" for each in times]


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("en", "", "01 Jan 20:00"),
        ("en", "tod", "01 Jan 20:00"),
        ("en", "sat", "03 Jan 18:00"),
        ("en", "saturday 19", "03 Jan 19:00"),
        ("en", "saturday 10 jan", "10 Jan 18:00"),
        ("de", "samstag um 20 uhr", "03 Jan 20:00"),
        ("de", "Mittwoch 14", "14 Jan 18:00"),
        ("fr", "dimanche à 18h30", "04 Jan 18:30"),
        ("fr", "le dimanche 18h30", "04 Jan 18:30"),
        ("es", "miercoles 21:15", "07 Jan 21:15"),
        ("pt_BR", "sab 15:00", "03 Jan 15:00"),
    ],
)
def test_what_has_been_typed_narrows_the_days_and_hours(language, typed, first):
    with reading_in(language):
        assert meant(suggest(typed, ZONE, NOW)[0].english) == [first]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR"])
@pytest.mark.parametrize("typed", ["", "every", "month", "xx 9:15", "xx 10:45", "xx 00:30"])
def test_a_suggestion_is_still_ahead_and_its_label_means_the_same(language, typed):
    with reading_in(language):
        offered = suggest(typed, ZONE, NOW)
        assert 0 < len(offered) <= 25
        for label, english in offered:
            (when,) = read_when(english, ZONE, NOW).meant
            assert first_time(when, ZONE, NOW) > NOW
            assert when in read_when(english_for(label, ZONE, NOW), ZONE, NOW).meant, label


def test_enter_never_replaces_a_text_that_can_be_read_or_nonsense():
    assert suggest("friday 8pm new york", ZONE, NOW) == [("friday 8pm new york",) * 2]
    assert suggest("zzz", ZONE, NOW) == []


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("Freitag 20:00", ["02 Jan 20:00"]),
        ("donnerstag 19:00", ["08 Jan 19:00"]),
        ("Freitag 7:30", ["02 Jan 07:30", "02 Jan 19:30"]),
        ("03.04. 20:00", ["03 Apr 20:00"]),
        ("4/25 20:00", ["25 Apr 20:00"]),
    ],
)
def test_a_german_may_type_a_weekday_and_is_not_asked_which_is_the_month(typed, readings):
    with reading_in("de"):
        assert meant(english_for(typed, ZONE, NOW)) == readings


def test_in_english_a_date_in_figures_has_two_readings():
    assert meant("03.04. 20:00") == ["04 Mar 20:00", "03 Apr 20:00"]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR"])
def test_each_example_in_a_refusal_can_be_typed(language):
    with reading_in(language):
        for nonsense in ("zzz", "every zzz", "friday"):
            with pytest.raises(Refusal) as refused:
                read_when(nonsense, ZONE, NOW)
            examples = re.findall(r" [“„«]([^“”»]*\d[^“”»]*)", str(refused.value.words))
            assert examples, nonsense
            assert all(meant(english_for(each, ZONE, NOW)) for each in examples)


@pytest.mark.parametrize(
    ("language", "weekdays", "nth", "words"),
    [
        ("en", (), 15, "Day 15 of the month"),
        ("es", (5,), 3, "Tercer sábado de cada mes"),
        ("es", (), 15, "Día 15 de cada mes"),
        ("pt_BR", (5,), 3, "Terceiro sábado do mês"),
        ("pt_BR", (4,), -1, "Última sexta-feira do mês"),
    ],
)
def test_a_monthly_night_is_named_as_the_language_names_it(language, weekdays, nth, words):
    with reading_in(language):
        assert which_days(Repeat("month", weekdays=weekdays, nth=nth)) == words
