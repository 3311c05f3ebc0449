"""The built-in list, the meanings, and lists that a family brings."""

import pytest

from compendium.engine import CompendiumError
from compendium_games.scrabble.words.avoided import is_avoided
from compendium_games.scrabble.words.graph import EVERYDAY, MAGIC, Graph
from compendium_games.scrabble.words.lexicon import Lexicon, built_in
from compendium_games.scrabble.words.lists import add_family_word, describe_list, read_word_list
from compendium_games.scrabble.words.meanings import meaning

OURS = Lexicon(built_in())
THREE = read_word_list(b"CAFE\nCAT\nZZZQ\n")


def test_the_list_has_the_words_that_a_family_expects_and_no_names_or_abbreviations():
    wanted = "MATHS APP MAX WIFI SUDOKU SATNAV LOCH LEANT COLOUR REALISE REALIZE CAFE QI ZA"
    assert [word for word in wanted.split() if word not in OURS] == []
    assert [
        word for word in ["BS", "KB", "XS", "LONDON", "NATO", "DONT", "COLOR"] if word in OURS
    ] == []
    assert len(OURS.two_letter_words()) == 127


def test_rude_words_are_kept_from_the_computer_and_innocent_ones_are_not():
    polite = OURS.polite()
    rude = [
        "SHITS",
        "FUCKING",
        "WANKER",
        "ARSES",
        "CRAPPY",
        "BOLLOCKS",
        "WOPS",
        "POOFTER",
        "GYPPED",
    ]
    assert [word for word in rude if word in polite or word not in OURS] == []
    innocent = [
        "PUDDING",
        "ASSESS",
        "LESS",
        "HOES",
        "RAPIER",
        "SHAGGY",
        "SPICED",
        "COCKLE",
        "TITLE",
    ]
    assert [word for word in innocent if word not in polite] == []


@pytest.mark.parametrize(
    ("word", "says"),
    [
        ("TEAPOT", "pot for brewing tea"),
        ("GEESE", "from GOOSE, web-footed"),
        ("JOGGED", "from JOG,"),
        ("WAS", "from BE,"),
    ],
)
def test_meanings(word, says):
    assert meaning(word).startswith(says)


def test_an_innocent_word_is_given_its_innocent_meaning():
    assert [word for word in ("SCREW", "SCREWED", "HUMP", "BANG") if "sex" in meaning(word)] == []


def test_a_word_that_wordnet_lacks_has_no_meaning():
    assert [meaning("QQQ"), meaning("ITSELF")] == [None, None]


def test_every_two_letter_word_has_a_meaning_that_is_not_an_abbreviation():
    assert [word for word in OURS.two_letter_words() if not meaning(word)] == []
    assert [meaning("ZA"), meaning("MI")] == ["short for pizza", "the third note of a scale"]


@pytest.mark.parametrize("word", ["HES", "MES", "WHENS", "PATIENTER", "HONESTEST"])
def test_a_strained_form_may_be_played_but_is_no_everyday_word(word):
    assert (word in OURS, word in OURS.polite(EVERYDAY)) == (True, False)


@pytest.mark.parametrize(
    "content",
    [
        b"cat\r\ncafe\r\nzzzq",
        b"CAFE\rCAT\rZZZQ\r",
        "\ufeffcafé\n\n  Cat \t\nzzzq\n\n".encode(),
        "CAFE\r\nCAT\r\nZZZQ\r\n".encode("utf-16"),
        "café\ncat\nzzzq\n".encode("cp1252"),
        b"Big List (2019). 3 words defined.\n\nCAFE\ta bar\nCAT\ta pet [n -S]\nZZZQ\tsleep",
        b"Our words\ncafe\ncat\nzzzq\n",
        b"2024 edition\ncafe,a bar\ncat,a pet\nzzzq,sleep\n",
        b"a\ncafe\ncat\ncat's\nX-ray\nzzzq#\nantidisestablishmentarianism\n",
        b"Word\ncafe\ncat\nzzzq\n",
        b'Ours,\n,\nword,definition\ncafe,a bar\n,\ncat,"a pet\nthat purrs"\nzzzq,\n',
        b"Meaning;Word\na bar;cafe\na pet;cat\n;zzzq\n",
        b"meaning\tword\na bar\tcafe\na pet\tcat\n\tzzzq\n",
        b"cafe\n-----\ncat,,\nzzzq\n",
        THREE,
    ],
)
def test_a_list_loads_however_it_was_saved(content):
    assert read_word_list(content) == THREE


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"cat\n\nd0g\n", "Line 3 does not begin with a word: “d0g”"),
        (b"cat, dog, fish\nhen, pig\n", "Line 1 has several words"),
        (b"word,meaning\n", "no words in it"),
        (b"\n\n", "no words in it"),
        (b"PK\3\4\0\0\0", "not a text file"),
        (THREE[:-4], "damaged"),
        (MAGIC, "damaged"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(content, why):
    with pytest.raises(CompendiumError, match=why):
        read_word_list(content)


@pytest.mark.parametrize(
    ("content", "account"),
    [
        (b"cat\ndog\n", "Took 2 words."),
        (b"cat dog fish", "Took 1 word, one from each line."),
        (
            b"Our words\na\ncat\nCAT\ncat's\ndog\n",
            "Took 2 words. Skipped the heading “Our words”, 1 repeat"
            " and 2 that cannot be played (A, CAT'S).",
        ),
        (b"a\nb\nc\nd\nox", "Took 1 word. Skipped 4 that cannot be played (A, B, C…)."),
        (THREE, ""),
    ],
)
def test_an_import_says_what_was_taken_and_what_was_skipped(content, account):
    assert describe_list(content) == account


def test_an_imported_list_takes_our_tiers_and_has_its_own_rude_words_marked():
    theirs = Lexicon(Graph(read_word_list(b"cat\nzzzq\nfuckwit\n")))
    assert is_avoided("FUCKWIT")
    assert [word in theirs.polite() for word in ("CAT", "ZZZQ", "FUCKWIT")] == [True, True, False]
    assert [word in theirs.polite(EVERYDAY) for word in ("CAT", "ZZZQ")] == [True, False]


def test_family_words_are_kept_once_and_in_order():
    assert add_family_word(add_family_word(b"JEG\n", " blub"), "JEG") == b"BLUB\nJEG\n"
