"""Build the built-in word list from Debian's `scowl` package: python scripts/build_words.py"""

import codecs
import re
import shutil
import sys
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british")
LARGEST_SIZE = 70

HERE = Path(__file__).resolve().parent
TARGET = HERE.parent / "clubcar" / "words"
# Slurs and their inflections, in ROT13 so that nobody reads them by accident. A word whose main
# meaning is innocent does not belong there.
EXCLUDED = HERE / "excluded_words.rot13"


def without_accents(entry: str) -> str:
    letters = unicodedata.normalize("NFD", entry)
    return "".join(char for char in letters if not unicodedata.combining(char))


def build() -> str:
    entries = {
        without_accents(entry)
        for spelling in SPELLINGS
        for source in SCOWL.glob(f"{spelling}-words.*")
        if int(source.suffix[1:]) <= LARGEST_SIZE
        for entry in source.read_text("utf-8").splitlines()
    }
    entries -= set(codecs.decode(EXCLUDED.read_text("ascii"), "rot13").split())
    return "".join(f"{entry}\n" for entry in sorted(entries) if re.fullmatch("[a-z]+", entry))


if __name__ == "__main__":
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install it with: apt-get install scowl")
    text = build()
    (TARGET / "words.txt").write_bytes(text.encode())
    shutil.copyfile(NOTICE, TARGET / "NOTICE")
    print(f"Wrote {len(text.split()):,} words to {TARGET / 'words.txt'}")
