"""Loading Word Square's dictionary: the built-in one, or the operator's `WORD_LIST`."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from clubcar.config.text_file import UnreadableFile, read_text
from games.errors import Refusal, quoted
from games.lexicon import WordList

BUILT_IN = Path(__file__).parent / "words" / "words.txt"
MAX_MEGABYTES = 32

_ACCENTS = re.compile("[\u0300-\u036f]")
# Spreadsheets put quotes round a cell, and separators after it for the empty cells beside it.
_PADDING = " \t\"',;\u200b"


class WordListError(Refusal):
    """A `WORD_LIST` that can't be used."""


def load_words(path: Path | None = None) -> WordList:
    """The words in a file of one a line, or the built-in list.

    Case and accents are ignored. Entries with anything but letters can't be spelled with the dice,
    and are left out.
    """
    if path is None:
        return _built_in()
    try:
        text = read_text(path, MAX_MEGABYTES)
    except UnreadableFile as refusal:
        raise WordListError(f"WORD_LIST: {refusal}") from None
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).lower()
    entries = [entry for line in plain.splitlines() if (entry := line.strip(_PADDING))]
    words = [entry for entry in entries if _is_word(entry)]
    if not entries:
        raise WordListError(
            f"WORD_LIST: {path} is empty. Put one word on each line, "
            "or unset WORD_LIST to use the built-in list."
        )
    if len(words) * 2 < len(entries):
        example = next(entry for entry in entries if not _is_word(entry))
        raise WordListError(
            f"WORD_LIST: most lines of {path} are not words, such as {quoted(example)}. "
            "Put one word on each line, in the letters a to z."
        )
    return WordList.of(words)


def _is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


@cache
def _built_in() -> WordList:
    return WordList(BUILT_IN.read_text("ascii"))
