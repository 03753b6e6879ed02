"""The time of day in a phrase such as “friday night at 8”."""

import re
from datetime import timedelta
from typing import NamedTuple

from games.errors import Refusal, quoted
from language import later
from times.calendar_days import MONTH, WEEKDAY

# Translators: an example is typed. Keep it English, or word it just as a suggestion is.
_EXAMPLES = later("Try “in 2h”, “friday 20:00” or “3 March 8pm”.")

_CLOCK = re.compile(
    r"(?<![\w:./-])(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?| ?(?P<h>h|hrs)\b)?(?![\w:./])"
)
_PART = re.compile(r"\b(?:in the )?(morning|afternoon|evening|night)\b")
_HOURS = {
    "morning": range(12),
    "afternoon": range(12, 20),
    "evening": range(16, 27),
    "night": range(17, 31),
}
"""From 24 on, these are the small hours of the next day."""
_NAMED = re.compile(
    rf"(\d\w* (?:of )?{MONTH},? )12 (?=noon|mid)|({MONTH} 12 )(?=noon|mid)"
    r"|\b12(?:[:.]00)? ?(?:pm )?(?=noon|midday)|\b12(?:[:.]00)? ?(?:am )?(?=midnight)"
)
_TO = r" ?(?:-|~|\b(?:to|till?|until|or)\b) ?"
_DAY_AND_MONTH = re.compile(r"\d\d?\.(?:0[1-9]|1[0-2])")
_BARE_OFFSET = re.compile(r"(?P<space> ?)-(?P<hours>\d\d?)(?:(?P<colon>:?)[0-5]\d)?(?![\w:./-])")

_PLAINLY = {
    rf"({WEEKDAY})(?=\d)": r"\1 ",
    r"(?<=\d)([ap])\b(?!\.?m)": r"\1m",
    r"(?<=[\dm])[ -]?ish\b": "",
    r"\bhalf past (\d\d?)(?![\d:.])": r"\1:30",
    r"\b(?:a )?quarter past (\d\d?)(?![\d:.])": r"\1:15",
    r"(?<![\d:.])(\d\d?)[ -]thirty\b": r"\1:30",
    r"(?<![\w:./-])(\d\d?)[ ,;](1[3-9]|[2-5]\d)(?= ?[ap]\.?m\b)": r"\1:\2",
    r"(?<![\w:./+-])(\d\d?)([0-5]\d)(?= ?(?:[ap]\.?m|h|hrs)\b)": r"\1:\2",
    r"\b(?:noon|midday)\b": "12pm",
    r"\bmidnight\b": "24:00",
    r"\b(?:to|2)ni(?:ght|te)\b": "today night",
    r"\bnite\b": "night",
    r"\bthis (?=morning|afternoon|evening|night)": "today ",
    r"@ ?": " at ",
}
"""Other ways to write a time, and the way that is read."""
_FOUR_FIGURES = re.compile(rf"((?:\bat|{WEEKDAY}|days?|tomorrow) [0-2]\d)([0-5]\d)(?![\w:./-])")
_COUNTS = re.compile(rf"[-/]| (?:of )?(?:{MONTH}|(?:day|week|wk|month)s?\b)")
_NO_HOUR_FOLLOWS = re.compile(rf"(?:{MONTH}|\b(?:every|each|the|in|month|monthly)) $")


class TimeOfDay(NamedTuple):
    since_midnight: list[timedelta]
    """Two if it could be a.m. or p.m. A day or more for midnight, and a night's small hours."""
    rest: str
    """The other words, which the caller must use or refuse."""


def take_time_of_day(said: str, text: str) -> TimeOfDay:
    """`said` is in lower case with single spaces. A refusal quotes `text`."""
    said = _NAMED.sub(lambda found: found[1] or found[2] or "", said)
    for pattern, plain in _PLAINLY.items():
        said = re.sub(pattern, plain, said)
    parts = set(_PART.findall(said))
    said = " ".join(_PART.sub(" ", said).split())
    if not any(_is_time(found) for found in _CLOCK.finditer(said)):  # Or 2026 is a year.
        said = _FOUR_FIGURES.sub(r"\1:\2", said)
    clock = _find_clock(said, text, bare=bool(parts))
    hours = _hours(clock, parts, text)
    before, after = said[: clock.start()], said[clock.end() :]
    if _is_offset(after, hours[0], clock):
        after = f" utc{after.lstrip()}"
    elif _runs_on(before, after):
        raise _two_times(text)
    minutes, seconds = int(clock["minute"] or 0), int(clock["second"] or 0)
    times = [timedelta(hours=hour, minutes=minutes, seconds=seconds) for hour in hours]
    return TimeOfDay(times, f"{before} {after}")


def _is_time(number: re.Match[str]) -> bool:
    return bool(number["minute"] or number["half"] or number["h"])


def _find_clock(said: str, text: str, *, bare: bool) -> re.Match[str]:
    # An offset's digits are no time of day.
    masked = re.sub(r"(?:\+|(?<=utc)-|(?<=gmt)-)[\d:.]+", lambda found: "_" * len(found[0]), said)
    numbers = list(_CLOCK.finditer(masked))
    clocks = [found for found in numbers if _is_time(found)]
    # 27.03 is a time of day only if nothing else is.
    clocks = [found for found in clocks if not _DAY_AND_MONTH.fullmatch(found[0])] or clocks
    if len(clocks) > 1:
        raise _two_times(text)
    if clocks and not (_DAY_AND_MONTH.fullmatch(clocks[0][0]) and f"{clocks[0][0]}." in text):
        return clocks[0]
    if re.search(r"\d-\d\d?(?::\d\d)? ?[ap]m", said):
        raise _two_times(text)
    hours = [found for found in numbers if _is_an_hour(found, said, bare=bare)]
    if not hours:
        raise Refusal(
            "I can't find a time of day in {typed}. {advice}", typed=quoted(text), advice=_EXAMPLES
        )
    return max(reversed(hours), key=lambda found: said[: found.start()].endswith("at "))


def _is_an_hour(number: re.Match[str], said: str, *, bare: bool) -> bool:
    """The 19 of “friday 19” is as likely a date."""
    before, after = said[: number.start()], said[number.end() :]
    if not number[0].isdigit() or _COUNTS.match(after):
        return False
    if bare or re.search(r"\bat $", before) or re.match(r" o['’ ]?clock", after):
        return True
    return 0 < int(number[0]) < 12 and not _NO_HOUR_FOLLOWS.search(before)


def _hours(clock: re.Match[str], parts: set[str], text: str) -> list[int]:
    hour, half = int(clock["hour"]), clock["half"]
    if half == "p" and clock["minute"] and 12 < hour < 24:
        half = None
    past_the_hour = max(int(clock["minute"] or 0), int(clock["second"] or 0))
    if hour > (12 if half else 24) or past_the_hour > 59 or (hour, half) == (0, "p"):
        raise Refusal(
            "There is no such time of day as in {typed}. {advice}",
            typed=quoted(text),
            advice=_EXAMPLES,
        )
    either_half = not half and 1 <= hour <= 12
    if half:
        hour = hour % 12 + 12 * (half == "p")
    if not parts:
        # A leading zero or seconds come from a 24-hour clock.
        unsaid = either_half and hour < 12 and clock["hour"][0] != "0" and not clock["second"]
        return [hour, hour + 12] if unsaid else [hour]
    for meant in (hour % 12, hour % 12 + 12, hour % 12 + 24) if either_half else (hour, hour + 24):
        if all(meant in _HOURS[part] for part in parts):
            return [meant]
    raise Refusal(
        "The time in {typed} is not in that part of the day."
        " Give the day and time alone, as in “friday 8pm”.",
        typed=quoted(text),
    )


def _is_offset(after: str, hour: int, clock: re.Match[str]) -> bool:
    """Whether the -5 of “20:00 -5” follows, and can't be the time at which something ends."""
    found = _BARE_OFFSET.match(after)
    if not found or int(found["hours"]) > 12:
        return False
    if clock["second"] or (found["colon"] == "" and found["hours"][0] == "0"):
        return True
    as_an_end = int(found["hours"]) + (0 if found["hours"][0] == "0" else 12)
    return bool(found["space"]) and as_an_end <= hour


def _runs_on(before: str, after: str) -> bool:
    """Whether the time is one end of a range, such as “8 to 10pm”."""
    starts = re.match(rf"{_TO}\d\d?(?::\d\d|\.\d\d(?!\.)| ?[ap]m)?(?![\w./-]| {MONTH})", after)
    ends = re.search(rf"(?<![\w./-])\d\d?{_TO}$", before)
    return bool(starts or (ends and not re.search(rf"{MONTH} $", before[: ends.start()])))


def _two_times(text: str) -> Refusal:
    return Refusal(
        "{typed} has two times. Give only the start, as in “friday 20:00” or “20:00 UTC-5”.",
        typed=quoted(text),
    )
