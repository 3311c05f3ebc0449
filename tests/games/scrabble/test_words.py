"""The built-in list, the meanings, and lists that a family brings."""

import pytest

from compendium.engine import CompendiumError
from compendium_games.scrabble.words.avoided import is_avoided
from compendium_games.scrabble.words.graph import EVERYDAY, MAGIC, Graph
from compendium_games.scrabble.words.lexicon import Lexicon, built_in
from compendium_games.scrabble.words.lists import add_family_word, read_word_list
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
    assert [meaning("QQQ"), meaning("AT")] == [None, None]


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
        THREE,
    ],
)
def test_a_list_loads_however_it_was_saved(content):
    assert read_word_list(content) == THREE


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"cat\n\nd0g\n", "Line 3 does not begin with a word: “d0g”"),
        (b"\n\n", "no words in it"),
        (b"PK\3\4\0\0\0", "not a text file"),
        (THREE[:-4], "damaged"),
        (MAGIC, "damaged"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(content, why):
    with pytest.raises(CompendiumError, match=why):
        read_word_list(content)


def test_an_imported_list_takes_our_tiers_and_has_its_own_rude_words_marked():
    theirs = Lexicon(Graph(read_word_list(b"cat\nzzzq\nfuckwit\n")))
    assert is_avoided("FUCKWIT")
    assert [word in theirs.polite() for word in ("CAT", "ZZZQ", "FUCKWIT")] == [True, True, False]
    assert [word in theirs.polite(EVERYDAY) for word in ("CAT", "ZZZQ")] == [True, False]


def test_family_words_are_kept_once_and_in_order():
    assert add_family_word(add_family_word(b"JEG\n", " blub"), "JEG") == b"BLUB\nJEG\n"
