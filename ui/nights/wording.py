"""A games night's name and times, in words."""

from calendar import SATURDAY
from collections.abc import Sequence

from community.nights.model import Night
from community.tournaments.plans import game_title
from language import _, day_name, listed, ngettext, pgettext, plater
from times.repeats import Repeat
from times.when import When
from ui.kit.text import escape, timestamp

_NTH_IN_THE_WEEK = {
    1: plater("of the month: Monday to Friday", "1st {weekday}"),
    2: plater("of the month: Monday to Friday", "2nd {weekday}"),
    3: plater("of the month: Monday to Friday", "3rd {weekday}"),
    4: plater("of the month: Monday to Friday", "4th {weekday}"),
    -1: plater("of the month: Monday to Friday", "Last {weekday}"),
}
_NTH_AT_THE_WEEKEND = {
    1: plater("of the month: Saturday or Sunday", "1st {weekday}"),
    2: plater("of the month: Saturday or Sunday", "2nd {weekday}"),
    3: plater("of the month: Saturday or Sunday", "3rd {weekday}"),
    4: plater("of the month: Saturday or Sunday", "4th {weekday}"),
    -1: plater("of the month: Saturday or Sunday", "Last {weekday}"),
}
"""Apart, since in Portuguese those days are of another gender."""


def title(night: Night) -> str:
    """Not escaped."""
    if night.plan is None:
        return _("Games night")
    return night.plan.name or _("{game} night", game=game_title(night.plan.game))


def which_days(repeat: Repeat) -> str:
    days = listed(map(day_name, repeat.weekdays))
    match repeat.unit, repeat.interval:
        case "day", 1:
            return _("Every day")
        case "day", 2:
            return _("Every other day")
        case "day", count:
            return ngettext("Every {count} day", "Every {count} days", count)
        case "week", 1:
            # Translators: {weekdays} is "Friday", or "Tuesday and Thursday".
            return _("Every {weekdays}", weekdays=days)
        case "week", 2:
            return _("Every other {weekdays}", weekdays=days)
        case "week", count:
            return ngettext(
                "Every {count} week on {weekdays}",
                "Every {count} weeks on {weekdays}",
                count,
                weekdays=days,
            )
    day = _day_of_the_month(repeat.nth or 1, repeat.weekdays)
    if repeat.interval == 1:
        # Translators: {day} is "2nd Friday", "Last Friday", "Day 15" or "Last day".
        return _("{day} of the month", day=day)
    if repeat.interval == 2:
        return _("{day} of every other month", day=day)
    return ngettext(
        "{day} of the month, every {count} month",
        "{day} of the month, every {count} months",
        repeat.interval,
        day=day,
    )


def _day_of_the_month(nth: int, weekdays: Sequence[int]) -> str:
    if weekdays:
        wordings = _NTH_AT_THE_WEEKEND if weekdays[0] >= SATURDAY else _NTH_IN_THE_WEEK
        return wordings[nth](weekday=day_name(weekdays[0]))
    if nth == -1:
        return pgettext("of the month", "Last day")
    return pgettext("of the month", "Day {number}", number=nth)


def at_time(day: str, seconds: int) -> str:
    """`seconds` is since that day's midnight, and may run into the small hours of the next."""
    hour, minute = divmod(seconds // 60, 60)
    time = f"{hour % 24:02}:{minute:02}"
    if hour >= 24:
        return _("{day}, at {time} that night", day=day, time=time)
    return f"{day}, {time}"


def how_often(repeat: Repeat) -> str:
    return at_time(which_days(repeat), repeat.seconds)


def when_in_words(when: When) -> str:
    return how_often(when) if isinstance(when, Repeat) else timestamp(when, "f")


def listing(night: Night) -> str:
    when = when_in_words(night.when)
    if night.clock_zone != night.zone:
        when += f" ({escape(str(night.clock_zone))})"
    return _("{when} in {channel}", when=when, channel=f"<#{night.channel_id}>")
