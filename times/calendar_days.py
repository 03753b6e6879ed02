"""The day in a phrase: a weekday, a date, or a count of days from today."""

import re
from contextlib import suppress
from datetime import date, timedelta

from games.errors import Refusal, quoted
from language import (
    ENGLISH,
    Words,
    current_language,
    date_in_words,
    day_comes_first,
    day_name,
    later,
)
from times.quoting import as_typed

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)


def _any_of(names: tuple[str, ...], *others: str) -> str:
    """A pattern for these names, each cut to three letters or more."""
    forms = [name[:length] for name in names for length in range(len(name), 2, -1)]
    return rf"(?<![a-z])(?:{'|'.join([*forms, *others])})(?![a-z])\.?"


MONTH = _any_of(MONTHS)
WEEKDAY = _any_of(WEEKDAYS, "weds")
_WEEKDAY = re.compile(rf"(?:\b(next) |\b(?:up)?coming )?({WEEKDAY})")
_DAYS_AHEAD = {
    "today": 0,
    **dict.fromkeys(("tomorrow", "tommorow", "tomorow", "tmrw", "tmr"), 1),
    "day after tomorrow": 2,
}
_COUNT = re.compile(r"in (\d{1,3}|a) ?(d|days?|w|wks?|weeks?)")
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{4}|\d\d)"
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<year>\d{{4}})[ /.-]+(?P<month>\d\d?|{MONTH})[ /.-]+{_DAY}\.?",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_DAY}[ /.-]*(?P<month>{MONTH})(?:[ /.-]*{_YEAR})?",
        rf"(?P<month>{MONTH})[ /.-]*{_DAY}(?: {_YEAR})?",
        rf"(?P<month>{MONTH})[/.-]{_DAY}[/.-]{_YEAR}",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)",
    )
]
_IN_FIGURES = re.compile(rf"(\d\d?)(?:[/-]|\. ?| (?=\d\d? \d{{4}}))(\d\d?)(?:[/. -]+{_YEAR}|\.)?")
_KNOWN_WORD = re.compile(
    rf"{MONTH}|{_WEEKDAY.pattern}|{'|'.join(_DAYS_AHEAD)}|st|nd|rd|th|in|a|next|days?|weeks?"
)
# Translators: an example is typed. Keep it English, or word it just as a suggestion is.
_EXAMPLES = later("Try “tomorrow 9pm”, “friday 20:00” or “3 March 8pm”.")
_JUST_PASSED = timedelta(days=30)
"""A date this near is a slip, and does not mean next year."""


def weekday_of(word: str) -> int:
    return next(n for n, name in enumerate(WEEKDAYS) if name[:3] == word[:3])


def days_meant(said: str, today: date, text: str) -> list[list[date]]:
    """Each way to read `said`, using every word. A reading means its first day that is not over."""
    named = _WEEKDAY.search(said)
    if not said:
        return [[today, today + timedelta(days=1)]]
    if not named:
        return [[day] for day in _dates(said, today, text)]
    weekday = weekday_of(named[2])
    rest = " ".join(said.replace(named[0], " ", 1).split())
    next_week = today + timedelta(days=7 - today.weekday() + weekday)
    coming = today + timedelta(days=(weekday - today.weekday()) % 7)
    if rest == "next week":
        return [[next_week]]
    if not rest and named[1]:
        return [[coming], [next_week]] if today < coming < next_week else [[next_week]]
    if not rest:
        return [[coming, coming + timedelta(days=7)]]
    dates = _dates(rest, today, text)
    if agreeing := [[day] for day in dates if day.weekday() == weekday]:
        return agreeing
    day = dates[0]
    raise Refusal(
        "{date} is a {weekday}, not a {typed_weekday}. Give the day or the date alone.",
        date=Words(date_in_words, day, "yMMMMd"),
        weekday=Words(day_name, day.weekday()),
        typed_weekday=Words(day_name, weekday),
    )


def _dates(said: str, today: date, text: str) -> list[date]:
    if said in _DAYS_AHEAD:
        return [today + timedelta(days=_DAYS_AHEAD[said])]
    if count := _COUNT.fullmatch(said):
        days = int(count[1].replace("a", "1")) * (7 if count[2][0] == "w" else 1)
        return [today + timedelta(days=days)]
    if dates := [day for parts in _date_parts(said) if (day := _first_such(parts, today))]:
        # English is written both ways round, so its writer is asked.
        return sorted({*dates}) if current_language() == ENGLISH else dates[:1]
    unknown = [word for word in re.findall(r"[^\W\d]+", said) if not _KNOWN_WORD.fullmatch(word)]
    if word := as_typed(unknown, text):
        raise Refusal(
            "I don't know {typed} as a day or a time zone. {advice}", typed=word, advice=_EXAMPLES
        )
    raise Refusal(
        "I can't tell which day {typed} is. {advice}", typed=quoted(text), advice=_EXAMPLES
    )


def _date_parts(said: str) -> list[dict[str, str]]:
    """The way round that the member's language writes a date comes first."""
    if figures := _IN_FIGURES.fullmatch(said):
        orders = [figures.group(1, 2), figures.group(2, 1)]
        if not day_comes_first():
            orders.reverse()
        return [{"day": day, "month": month, "year": figures["year"]} for day, month in orders]
    return [found.groupdict() for form in _DATES if (found := form.fullmatch(said))][:1]


def _first_such(parts: dict[str, str], today: date) -> date | None:
    """The date itself if it has a year, or else the next such."""
    month, year = parts.get("month"), parts.get("year")
    if not month:
        months = list(range(1, 13))
    elif month.isdigit():
        months = [int(month)]
    else:
        months = [n for n, name in enumerate(MONTHS, 1) if name[:3] == month[:3]]
    since = today - _JUST_PASSED if month else today
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(since.year, since.year + 6)
    for year_and_month in ((each, number) for each in years for number in months):
        with suppress(ValueError):
            day = date(*year_and_month, int(parts["day"]))
            if 1970 < day.year < 9000 and (year or day >= since):
                return day
    return None
