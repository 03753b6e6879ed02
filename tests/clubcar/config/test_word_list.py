import codecs
import re
from pathlib import Path

import pytest

from clubcar.config.word_list import BUILT_IN, WordListError, load_words
from games.lexicon import WordList

EXCLUDED = Path(__file__).parents[3] / "scripts" / "excluded_words.rot13"


def test_the_built_in_list_is_sorted_plain_words_with_their_notice():
    words = load_words()

    assert words == WordList.of(words)
    assert re.fullmatch("[a-z\n]+", words.text)
    assert 3100 < sum(len(word) == 4 for word in words) < 3300
    assert "Kevin Atkinson" in (BUILT_IN.parent / "NOTICE").read_text("utf-8")


def test_w5_the_list_has_both_spellings_but_no_names_or_contractions():
    words = load_words()

    assert all(word in words for word in ("quite", "colour", "color", "cafe", "dike", "niggle"))
    assert not any(word in words for word in ("london", "didnt", "don't", "nasa", "Quite"))


def test_s22_slurs_and_their_plurals_are_left_out():
    slurs = codecs.decode(EXCLUDED.read_text(), "rot13").split()
    forms = {slur + ending for slur in slurs for ending in ("", "s", "es")}

    assert len(slurs) > 100
    assert forms & set(load_words()) == {"spices"}


def test_a_list_saved_by_notepad_or_excel_reads_like_a_clean_one(save_on_windows):
    path = save_on_windows("words.csv", 'SLAT,,\n\n  Pert\t\n"café"\npert\u00a0\ndon\'t\n,,\n')

    assert list(load_words(path)) == ["cafe", "pert", "slat"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf\r\n \r\n", "is empty"),
        (b"pert,slat,quite", "one word on each line"),
        (b"pert 12\nslat 7\nquite", "“pert 12”"),
        (b"PK\x03\x04workbook", "Save it as text"),
        (None, "no file"),
    ],
)
def test_an_unusable_list_is_refused_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "words.txt"
    if content is not None:
        path.write_bytes(content)

    with pytest.raises(WordListError, match=f"WORD_LIST.*{cause}"):
        load_words(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(WordListError, match="is a folder"):
        load_words(tmp_path)
