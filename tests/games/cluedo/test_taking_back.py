"""What a take-back does to secrets that have been shown, or that wait to be."""

from compendium.engine.match import TakeBack
from compendium.shell.screens.table.secrecy import Secrecy
from compendium_games.cluedo.rules import moves
from tests.games.cluedo.moment import cluedo, written


def test_a_ruling_that_shows_a_card_is_taken_back_only_if_everyone_agrees():
    game = written().rule("Ellie", do="reveal_cards", cards=1)
    assert game.match.taking_back is TakeBack.IF_AGREED


def test_news_that_waits_goes_with_the_suggestion_that_is_taken_back(store):
    match = store.matches.open(cluedo().entering("Mum", "kitchen").saved_in(store))
    secrecy = Secrecy(match)
    match.play(0, moves.Suggest(("green", "spanner", "kitchen")))
    secrecy.follow(match.entry)
    assert secrecy.has_news_waiting(2)
    match.take_back(agreed=True)
    secrecy.follow(match.entry)
    assert not secrecy.has_news_waiting(2)
