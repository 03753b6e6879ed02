"""Times and lengths as people say them. `read_moment` belongs in a worker: dateparser is heavy."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from games.errors import Refusal, quoted
from jobs.durations import DAY, HOUR, MINUTE
from league.time_zones import clock_of, find_zone

LONGEST = 60
"""Characters, which also lets the text ride in a button's id."""

_STAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>|(\d{10})")
_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_AMOUNT = re.compile(r"(\d{1,6}(?:[.,]\d+)?) ?([a-z]*)(?:,? and |,? )?")
_CLOCK = re.compile(
    r"(?<![\w:./-])(\d{1,2})(?:[:.h]([0-5]\d)(?::\d\d)?)? ?(?:([ap])\.?m\b\.?|(h)\b)?(?![\w:./-])"
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AHEAD = {"today": 0, "tonight": 0, "evening": 0, "tomorrow": 1, "tmrw": 1, "tmr": 1}
_FILLER = re.compile(r"\b(?:at|on|the|of|this|o'clock)\b|[,@()]")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)[/.-](\d\d?)(?!\d)")
_EXAMPLES = "Try “in 2h”, “friday 20:00” or “3 March 8pm”."


class Moment(NamedTuple):
    time: float
    local: bool
    """Whether it would be another moment in another time zone."""


def read_length(text: str) -> int:
    """Seconds. A bare number is minutes."""
    seconds = _length(_tidy(text), bare=True)
    if seconds is None:
        raise Refusal(f"I can't read {quoted(text)} as a length. Try “45m”, “2h” or “3 days”.")
    return seconds


def read_exact(text: str, now: float) -> float | None:
    """The moment, if the text gives one that needs neither a calendar nor a time zone."""
    said = _tidy(text)
    if said == "now":
        return now
    if stamp := _STAMP.fullmatch(said):
        return int(stamp[1] or stamp[2])
    wait = re.sub(r"^(?:in |\+)| from now$", "", said)
    # On its own, 20h30 is a time of day, and 8 could be anything.
    if wait == said and re.fullmatch(r"\d\d?(?:[:h]\d\d)?", said):
        return None
    seconds = _length(wait, bare=wait != said)
    return None if seconds is None else now + seconds


def read_moment(text: str, zone: str, now: float) -> Moment:
    """The next moment that fits, read in `zone` unless the text ends with its own."""
    if (exact := read_exact(text, now)) is not None:
        return Moment(exact, local=False)
    said = re.sub(r"(?<=\d)t(?=\d)|(?<=\d)(?=z$|\+\d)|(?<=:\d\d)(?=-\d)", " ", _tidy(text))
    said = re.sub(r"\b(?:noon|midday)\b", "12:00", said).replace("midnight", "24:00")
    clocks = [found for found in _CLOCK.finditer(said) if any(found.groups()[1:])]
    # 27.03 is a time of day only if nothing else is.
    clock = min(clocks, key=lambda found: "." in found[0] and not found[3], default=None)
    if clock is None:
        raise Refusal(f"I can't find a time of day in {quoted(text)}. {_EXAMPLES}")
    day_words, own_zone = _split_zone(said[: clock.start()], said[clock.end() :])
    local_now = datetime.fromtimestamp(now, clock_of(own_zone or zone))
    since_midnight = _time_of_day(clock, text, evening=bool(re.search("night|evening", said)))
    moments = [
        (datetime.combine(day, time(), local_now.tzinfo) + since_midnight).timestamp()
        for day in _days(day_words, local_now.date(), text)
    ]
    return Moment(next((each for each in moments if each > now), moments[0]), not own_zone)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).strip("`'\"“”.! ")


def _length(said: str, *, bare: bool) -> int | None:
    said = re.sub(r"\bhalf an? ", "0.5 ", said)
    said = re.sub(r"\ban? ", "1 ", re.sub(r"^(\d+):(\d\d)$", r"\1h\2", said))
    for number, word in enumerate(_NUMBERS, 1):
        said = re.sub(rf"\b{word}\b", str(number), said)
    total, at, unsaid = 0.0, 0, MINUTE if bare else None
    while amount := _AMOUNT.match(said, at):
        unit = _UNITS.get(amount[2]) if amount[2] else unsaid
        if unit is None:
            return None
        total += float(amount[1].replace(",", ".")) * unit
        at, unsaid = amount.end(), MINUTE if unit == HOUR else None
    return round(total) if 0 < at == len(said) else None


def _split_zone(before: str, after: str) -> tuple[str, str | None]:
    """The words for the day, and the time zone if one follows the time."""
    words = _FILLER.sub(" ", after).split()
    for first in range(len(words)):
        for last in range(len(words), first, -1):
            if zone := find_zone(" ".join(words[first:last])):
                return " ".join([before, *words[:first], *words[last:]]), zone
    return f"{before} {after}", None


def _time_of_day(clock: re.Match[str], text: str, *, evening: bool) -> timedelta:
    hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
    if hour > (12 if half else 24):
        raise Refusal(f"There is no such time of day as in {quoted(text)}. {_EXAMPLES}")
    if half:
        hour = hour % 12 + 12 * (half == "p")
    elif evening and 4 < hour < 12:
        hour += 12
    return timedelta(hours=hour, minutes=minute)


def _days(words: str, today: date, text: str) -> list[date]:
    """The days that could be meant, the earliest first."""
    said = " ".join(_FILLER.sub(" ", words).split())
    said = re.sub(r"(?<=.) (?:night|evening|morning|afternoon)$", "", said)
    name = said.removeprefix("next ").rstrip(".")
    weekday = next((n for n, day in enumerate(_WEEKDAYS) if day.startswith(name)), None)
    if not said:
        ahead = [0, 1]
    elif said in _DAYS_AHEAD:
        ahead = [_DAYS_AHEAD[said]]
    elif weekday is not None and len(name) >= 3:
        wait = (weekday - today.weekday()) % 7
        ahead = [wait, wait + 7] if name == said.rstrip(".") else [wait or 7]
    elif said.startswith("in ") and (seconds := _length(said[3:], bare=False)):
        ahead = [min(seconds // DAY, 9999)]
    else:
        return [_calendar_date(said, today, text)]
    return [today + timedelta(days=days) for days in ahead]


def _calendar_date(said: str, today: date, text: str) -> date:
    import dateparser

    order = "YMD" if re.search(r"\d{4}[/.-]", said) else "MDY"
    if numbers := _DAY_AND_MONTH.search(said):
        first, second = int(numbers[1]), int(numbers[2])
        if first != second and max(first, second) <= 12:
            raise Refusal(
                f"{quoted(numbers[0])} could be two dates. Name the month, as in “3 March 8pm”."
            )
        order = "DMY" if first > 12 else "MDY"
    found = dateparser.parse(
        said,
        languages=["en"],
        settings={
            # The last moment of yesterday, so that today's own date is not put off for a year.
            "RELATIVE_BASE": datetime.combine(today - timedelta(days=1), time.max),
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": order,
            "REQUIRE_PARTS": ["day", "month"],
            "PARSERS": ["absolute-time"],
        },
    )
    if found is None or not 1970 < found.year < 9000:
        raise Refusal(f"I can't tell which day {quoted(text)} is. {_EXAMPLES}")
    return found.date()
