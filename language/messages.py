"""Marks a message for translation, looks it up, and fills in its named placeholders.

`scripts/catalogues/` finds messages by these functions' names, so each takes a literal.
"""

from collections.abc import Callable

from language.catalogue import ENGLISH, conventions, translations
from language.formats import listed, number
from language.reader import current_language, reading_in


def _(message: str, /, **values: object) -> str:
    """`_("We're waiting for {names}.", names=["Ada", "Ben"])`. A list is joined with "and"."""
    return _filled(translations(current_language()).gettext(message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """`ngettext("{count} move is left.", "{count} moves are left.", moves)`."""
    message = translations(current_language()).ngettext(one, many, count)
    return _filled(message, {"count": number(count), **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings: `pgettext("poker", "Call")`."""
    return _filled(translations(current_language()).pgettext(context, message), values)


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map(
        {name: listed(it) if isinstance(it, list | tuple) else it for name, it in values.items()}
    )


class Words:
    """Text that is worded only when it is shown, by `str()` or as a placeholder's value.

    It is for whatever is made before its reader is known: a constant, a refusal, a worker's
    result. `later` makes most. Any function that words will do: `Words(either, names)`.
    """

    __slots__ = ("_arguments", "_values", "_word")

    def __init__(self, word: Callable[..., str], /, *arguments: object, **values: object) -> None:
        self._word, self._arguments, self._values = word, arguments, values

    def __call__(self, **values: object) -> str:
        """The text, with the placeholders that were left open filled in."""
        return self._word(*self._arguments, **self._values, **values)

    def __str__(self) -> str:
        return self()

    def __format__(self, spec: str) -> str:
        return format(self(), spec)

    def __repr__(self) -> str:
        return f"Words({in_english(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and in_english(self) == in_english(other)

    def __hash__(self) -> int:
        return hash(in_english(self))


def later(message: str, /, **values: object) -> Words:
    return Words(_, message, **values)


def nlater(one: str, many: str, count: int, /, **values: object) -> Words:
    return Words(ngettext, one, many, count, **values)


def plater(context: str, message: str, /, **values: object) -> Words:
    return Words(pgettext, context, message, **values)


def in_english(words: Words | str) -> str:
    """For logs, records and the command line."""
    with reading_in(ENGLISH):
        return str(words)


def labelled(label: object, value: object) -> str:
    """`Ada: 3`."""
    return pgettext("a name, and what it has", "{label}: {value}", label=label, value=value)


def ordinal(place: int) -> str:
    """`1st`, `22nd`."""
    match conventions(current_language()).ordinal_form(place):
        case "one":
            return pgettext("ordinal: CLDR's form 'one'", "{place}st", place=place)
        case "two":
            return pgettext("ordinal: CLDR's form 'two'", "{place}nd", place=place)
        case "few":
            return pgettext("ordinal: CLDR's form 'few'", "{place}rd", place=place)
    return pgettext("ordinal: every other form", "{place}th", place=place)
