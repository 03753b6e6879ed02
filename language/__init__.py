"""Words in the reader's language. The English stays in the code, and is the key to the rest."""

from language.catalogue import ENGLISH, LANGUAGES, language_of, name_of
from language.formats import (
    capitalised,
    date_in_words,
    day_comes_first,
    day_name,
    either,
    listed,
    month_name,
    number,
    percent,
    rough_span,
    span,
)
from language.messages import (
    Words,
    _,
    in_english,
    labelled,
    later,
    ngettext,
    nlater,
    ordinal,
    pgettext,
    plater,
)
from language.reader import current_language, read_in, reading_in
from language.typed import spellings, typed_words

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Words",
    "_",
    "capitalised",
    "current_language",
    "date_in_words",
    "day_comes_first",
    "day_name",
    "either",
    "in_english",
    "labelled",
    "language_of",
    "later",
    "listed",
    "month_name",
    "name_of",
    "ngettext",
    "nlater",
    "number",
    "ordinal",
    "percent",
    "pgettext",
    "plater",
    "read_in",
    "reading_in",
    "rough_span",
    "span",
    "spellings",
    "typed_words",
]
