"""Laying tiles, by the book."""

from collections import Counter

import pytest

from compendium.engine import IllegalMove
from compendium_games.scrabble.rules.grid import SQUARES, premium_name, square_at
from compendium_games.scrabble.rules.moves import Lay
from compendium_games.scrabble.rules.tiles import FULL_BAG, worth
from tests.games.scrabble.moment import scrabble, tiles


def test_the_box_holds_the_standard_tiles_and_board():
    assert (len(FULL_BAG), worth(FULL_BAG)) == (100, 187)
    premiums = Counter(map(premium_name, SQUARES))
    assert [premiums[f"{t} {k}"] for k in ("word", "letter") for t in ("triple", "double")] == [
        8,
        17,
        12,
        24,
    ]


def test_opening_with_jog_scores_22_and_the_rack_is_filled():
    game = scrabble().lay("H8", "JOG")
    assert (game.scores, len(game.rack("Mum")), game.awaited) == ((22, 0), 7, "Dad")
    assert game.said == "Mum lays JOG on a double word, for 22."


def test_quiz_with_a_blank_u_scores_42_in_the_preview_too():
    game = scrabble("Q?IZAAA")
    assert game.view("Mum").score(tiles("H8", "QuIZ")).working == "QUIZ: (10 + 0 + 1 + 10) × 2 = 42"
    assert game.lay("H8", "QuIZ").scores == (42, 0)


def test_a_refused_seven_tile_play_leaves_no_bonus_behind():
    game = scrabble("CATBGVW")
    with pytest.raises(IllegalMove, match="CATBGVW is not in the word list"):
        game.lay("H8", "CATBGVW")
    assert game.lay("H8", "CAT").scores == (10, 0)


def test_seven_tiles_earn_fifty():
    assert scrabble("RETAINS").lay("H8", "RETAINS").scores == (66, 0)


def test_a_premium_counts_once_and_for_both_words_through_it():
    game = scrabble("OXSAAAA", board={"H8": "CAT"})
    play = game.view("Mum").score(tiles("H9", "OX"))
    assert play.working == "OX: 1 + 16 = 17, CO 4, AX 17, making 38"
    assert game.lay("H8", "CATS").scores == (6, 0)


def test_a_blank_on_a_word_square_still_doubles_the_word():
    assert scrabble("?ATEEEE").lay("H8", "cAT").scores == (4, 0)


def test_every_cross_word_must_be_allowed():
    with pytest.raises(IllegalMove, match="CG is not in the word list"):
        scrabble(board={"H8": "CAT"}).lay("G9", "AGE")


@pytest.mark.parametrize(
    ("board", "laid", "why"),
    [
        ({}, {"A1": "G", "B1": "O"}, "cover the star"),
        ({}, {"H8": "A"}, "two letters or more"),
        ({}, {"H8": "G", "I9": "O"}, "one row or one column"),
        ({}, {"H8": "G", "J8": "O"}, "a gap"),
        ({}, {"H8": "Z", "I8": "O"}, "not on your rack"),
        ({}, {"H8": "g", "I8": "O"}, "not on your rack"),
        ({}, {"H8": "?", "I8": "O"}, "needs a letter"),
        ({}, {}, "Put some tiles"),
        ({"H8": "CAT"}, {"A1": "G", "B1": "O"}, "must touch"),
        ({"H8": "CAT"}, {"H8": "O"}, "on H8 already"),
        ({"H8": "CATERING"}, {"O9": "O", "A10": "S"}, "one row or one column"),
    ],
)
def test_tiles_that_cannot_lie_so_are_refused_with_the_reason(board, laid, why):
    move = Lay(tuple((square_at(name), letter) for name, letter in laid.items()))
    with pytest.raises(IllegalMove, match=why):
        scrabble(board=board).make(move)
