"""Repeats as people say them, such as “every friday 20:00”. Every word is used, or refused."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import product

from games.errors import Refusal, quoted
from language import later
from storage.zones import clock_of
from times.calendar_days import MONTH, WEEKDAY, WEEKDAYS, days_meant, weekday_of
from times.quoting import as_typed
from times.repeats import Repeat, Unit
from times.time_parsing import STARTING, take_apart, tidy

LONGEST_INTERVAL = 30
"""In days, weeks or months."""

# Translators: an example is typed. Keep it English, or word it just as a suggestion is.
_EXAMPLES = later("Try “every friday 20:00” or “first sunday of the month 7pm”.")
_PLURAL = rf"\b({'|'.join(WEEKDAYS)})['’]?s\b"
_PARTS = "night|evening|morning|afternoon"
_RANGE = re.compile(rf"(?:from )?({WEEKDAY}) ?(?:-|to|through|thru) ?({WEEKDAY})")
_REPEATING = re.compile(
    r"\b(?:every(?:day)?|each|alternate|daily|nightly|(?:bi-?)?(?:week|month)ly|fortnightly|yearly"
    rf"|hourly|(?:week(?:day|end|night)|{_PARTS})s|(?:of|in) (?:the )?month|once a|twice a)\b"
    rf"|{_PLURAL}|\bmon(?:day)? ?(?:-|to|through|thru) ?(?:thu|fri)"
)
_PLAINLY = {
    r"\b(?:each|once (?:a|per|every))\b": "every",
    r"\b(?:every )?alternate\b": "every other",
    rf"\b({_PARTS})s\b": r"\1",
    rf"\bevery (other )?(?={_PARTS})": r"every \1day ",
    r"\bnightly\b": "every day night",
    r"\b(?:everyday|daily)\b": "every day",
    r"\b(?:bi-?weekly|fortnightly|every fortnight)\b": "every 2 weeks",
    r"\b(week|month)ly\b": r"every \1",
    r"\b(?:of|in) (?:the |a )?month\b": "every month",
    r"\bend (?:of )?(?=every)": "last day ",
    r"\bweeknights?\b": "weekday night",
    r"\b(weekday|weekend)s\b": r"\1",
    _PLURAL: r"\1",
    rf"({WEEKDAY}) ?[/+&] ?(?={WEEKDAY})": r"\1 ",
    "&": " and ",
}
"""Other ways to say a thing, and the way that is read."""
_GROUPS = {"weekday": range(5), "weekend": range(5, 7)}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": -1}
_NTH = rf"{'|'.join(_ORDINALS)}|\d\d?(?:st|nd|rd|th)"
_PERIOD = re.compile(
    r"\bevery (?!\w+ day every month)"
    r"(?:(other|second|third|fourth|\d+(?:nd|rd|th)?) )?(day|week|wk|month)s?\b"
    rf"|\bevery (other) (?={WEEKDAY}|weekend\b)"
)
_UNITS: dict[str, Unit] = {"day": "day", "week": "week", "wk": "week", "month": "month"}
_START = re.compile(rf"{STARTING}(?: in\b)?(.*?)(?= every\b|$)")
_EXCEPT = re.compile(rf"\b(?:except|but(?: not)?)(?: for)?((?: and| {WEEKDAY}| weekend)+)")
_KNOWN = re.compile(rf"{_NTH}|\d+|other|(?:day|week|wk|month)s?")


def is_repeating(text: str) -> bool:
    return bool(_REPEATING.search(tidy(text)))


def read_repeats(text: str, server_zone: str | None, now: float) -> list[Repeat]:
    """Each repeat that could be meant."""
    said = _RANGE.sub(_spell_out, tidy(text))
    for pattern, plain in _PLAINLY.items():
        said = re.sub(pattern, plain, said)
    times, day_words, zone = take_apart(" ".join(said.split()), server_zone, text)
    clock = clock_of(zone or server_zone)
    firsts: list[date | None] = [None]
    if start := _START.search(day_words):
        day_words = day_words.replace(start[0], " ", 1)
        if named := start[1].strip():
            firsts = [*_first_days(named, datetime.fromtimestamp(now, clock).date(), text)]
    found = []
    for first, since_midnight in product(firsts, times):
        for repeat in _read_days(day_words, first, text):
            repeat = replace(repeat, seconds=int(since_midnight.total_seconds()), zone=zone)
            if first:
                wall = datetime.combine(first, time(), clock) + since_midnight
                repeat = repeat.counted_from(wall.timestamp() - 1, server_zone)
            elif repeat.interval > 1:
                repeat = repeat.counted_from(now, server_zone)
            found.append(repeat)
    return [*dict.fromkeys(found)]


def _spell_out(days: re.Match[str]) -> str:
    first, last = weekday_of(days[1]), weekday_of(days[2])
    return " ".join(WEEKDAYS[(first + n) % 7] for n in range((last - first) % 7 + 1))


def _first_days(said: str, today: date, text: str) -> list[date]:
    if said == "next week":
        return [today + timedelta(days=7 - today.weekday())]
    if said == "next month":
        return [(today.replace(day=1) + timedelta(days=31)).replace(day=1)]
    said = f"1 {said}" if re.fullmatch(MONTH, said) else said
    return [days[0] for days in days_meant(said, today, text)]


def _read_days(said: str, first: date | None, text: str) -> list[Repeat]:
    """Without their time of day. A weekday or date that is not given is that of the `first`."""
    periods = {
        (_UNITS[found[2] or "week"], _number(found[1] or found[3] or "1"))
        for found in _PERIOD.finditer(said)
    }
    left_out = _weekdays(" ".join(_EXCEPT.findall(said)).split())
    words = _EXCEPT.sub(" ", _PERIOD.sub(" ", said)).split()
    weekdays = _weekdays(words)
    rest = [word for word in words if word not in ("every", "and") and not _weekdays([word])]
    if unknown := as_typed((word for word in rest if not _KNOWN.fullmatch(word)), text):
        raise Refusal(
            "I can't use {typed} in a time that repeats. {advice}", typed=unknown, advice=_EXAMPLES
        )
    which = re.fullmatch(rf"({_NTH}|\d\d?)( day)?", " ".join(rest))
    if len(periods) > 1 or (rest and not which) or (which and which[2] and weekdays):
        raise _unclear(text)
    unit, interval = next(iter(periods), (None, 1))
    if not 1 <= interval <= LONGEST_INTERVAL:
        raise Refusal(
            "The most that I count is {most} days, weeks or months. {advice}",
            most=LONGEST_INTERVAL,
            advice=_EXAMPLES,
        )
    if left_out:
        weekdays = tuple(day for day in weekdays or range(7) if day not in left_out)
        if not weekdays or unit not in (None, "day") or interval > 1 or which:
            raise _unclear(text)
        unit = "week"
    if unit == "month" or (which and unit is None and not which[1].isdigit()):
        nth = _number(which[1]) if which else first.day if first and not weekdays else None
        monthly = _monthly(weekdays, nth, interval, text)
        # “Every second friday” could count weeks.
        counts = unit is None and re.search(rf"\bevery (?:{_NTH}) ", said) and weekdays
        if nth and nth > 1 and counts:
            return [Repeat("week", weekdays=weekdays, interval=nth), monthly]
        return [monthly]
    if which or (unit == "day" and weekdays):
        raise _unclear(text)
    if unit == "day":
        return [Repeat("day", interval=interval)]
    if not weekdays and not (first and unit):
        raise _no_day(text)
    return [Repeat("week", weekdays=weekdays or _weekday(first), interval=interval)]


def _monthly(weekdays: tuple[int, ...], nth: int | None, interval: int, text: str) -> Repeat:
    if nth is None:
        raise _no_day(text)
    if len(weekdays) > 1:
        raise Refusal(
            "A monthly night takes one day, and {typed} has more. {advice}",
            typed=quoted(text),
            advice=_EXAMPLES,
        )
    if not nth or nth > (4 if weekdays else 28):
        raise Refusal(
            "Not every month has the day in {typed}. Pick an earlier one, or “last”.",
            typed=quoted(text),
        )
    return Repeat("month", weekdays=weekdays, nth=nth, interval=interval)


def _weekdays(words: list[str]) -> tuple[int, ...]:
    named = {weekday_of(word) for word in words if re.fullmatch(WEEKDAY, word)}
    return tuple(sorted(named.union(*(_GROUPS.get(word, ()) for word in words))))


def _weekday(day: date | None) -> tuple[int, ...]:
    return (day.weekday(),) if day else ()


def _number(word: str) -> int:
    return 2 if word == "other" else _ORDINALS.get(word) or int(word.rstrip("stndrh"))


def _no_day(text: str) -> Refusal:
    return Refusal(
        "I can't tell which day {typed} falls on. {advice}", typed=quoted(text), advice=_EXAMPLES
    )


def _unclear(text: str) -> Refusal:
    return Refusal(
        "I can't tell how often {typed} is. {advice}", typed=quoted(text), advice=_EXAMPLES
    )
