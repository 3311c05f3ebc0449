"""The computer players, and a whole game in words."""

from pathlib import Path

import pytest

from compendium.engine.simulation import Trial
from compendium_games.cluedo.game import GAME
from compendium_games.cluedo.rules.moves import Accuse, EndTurn, Show, TakePassage
from tests.games.cluedo.moment import FILE_CARDS, cluedo
from tests.golden import assert_golden

LEVELS = ["easy", "medium", "hard"]


def accuses(game, level):
    return game.with_table(mover=0, stage="closing").advice(level).move == Accuse(FILE_CARDS)


@pytest.mark.parametrize("level", LEVELS)
def test_an_unanswered_suggestion_of_its_own_gives_it_the_answer(level):
    assert accuses(cluedo().suggest("Mum", *FILE_CARDS), level)
    assert not accuses(cluedo().suggest("Mum", "plum", "rope", "kitchen"), level)


def test_easy_takes_no_notice_of_other_peoples_suggestions():
    game = cluedo().suggest("Ellie", *FILE_CARDS).suggest("Dad", *FILE_CARDS)
    assert [accuses(game, level) for level in LEVELS] == [False, True, True]


def test_only_hard_counts_the_cards_in_a_hand():
    game = cluedo().suggest("Ellie", *FILE_CARDS)
    for card in ("dagger", "piping"):
        game.suggest("Mum", "scarlett", card, "kitchen")
    for card in ("billiard_room", "library", "hall"):
        game.suggest("Mum", "scarlett", "candlestick", card)
    game.suggest("Mum", "white", "candlestick", "kitchen")
    assert [accuses(game, level) for level in LEVELS] == [False, False, True]


@pytest.mark.parametrize("level", LEVELS)
def test_it_probes_with_cards_that_nobody_else_can_show(level):
    game = cluedo().suggest("Mum", "plum", "rope", "kitchen").entering("Mum", "hall")
    suspect, weapon, _ = game.advice(level).move.theory
    assert {suspect, weapon} <= {*game.view("Mum").hand, *FILE_CARDS}


def test_hard_shows_the_card_that_the_asker_has_already_seen():
    game = cluedo(showing="choose").suggest("Mum", "plum", "rope", "lounge")
    game.play("Dad", Show("lounge")).suggest("Mum", "green", "spanner", "lounge")
    assert game.advice("hard").move == Show("lounge")


def test_it_goes_to_the_scene_if_it_must_accuse_there():
    game = cluedo(accuse_in_room="on").suggest("Mum", *FILE_CARDS).with_pawns(scarlett="kitchen")
    assert game.advice("hard").move == EndTurn()
    advice = game.with_table(stage="starting").advice("hard")
    assert advice.move == TakePassage()
    assert "must be in the Study" in advice.reason


def test_hard_beats_three_easy_and_nobody_guesses():
    trial = Trial(GAME.description, ("hard", "easy", "easy", "easy"), {}, 1)
    games = list(trial.outcomes(12, 1))
    assert sum(game.winner == 0 for game in games) >= 7
    assert not any(game.stats["wrong_accusations"] for game in games)


def test_the_golden_commentary():
    assert_golden(Path(__file__).parent / "golden.txt", GAME, ["hard", "medium", "easy", "random"])
