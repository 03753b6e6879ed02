from itertools import product
from random import Random

from games.lexicon import Lexicon, WordList


def test_a_word_list_holds_just_its_words():
    spellings = ["".join(letters) for size in range(4) for letters in product("abc", repeat=size)]
    for size in range(len(spellings)):
        words = Random(size).sample(spellings[1:], size)
        listed = WordList.of(words + words)

        assert list(listed) == sorted(words)
        assert {word for word in [*spellings, "a\nb", "é"] if word in listed} == set(words)


def test_the_digest_depends_on_the_words_alone():
    assert WordList.of(["b", "a"]).digest == WordList.of(["a", "b"]).digest
    assert WordList.of(["a", "b"]).digest != WordList.of(["ab"]).digest


def test_a_servers_changes_overrule_the_list():
    words = Lexicon(WordList.of(["pert", "slat"]), frozenset({"yeet"}), frozenset({"slat"}))

    assert list(words) == ["pert", "yeet"]
    assert [word in words for word in ("pert", "slat", "yeet")] == [True, False, True]
