"""The count at the end, and the story of the game."""

from msgspec.structs import astuple

from compendium_games.monopoly.rules import deeds, mercy, moves
from compendium_games.monopoly.rules.events import RoundBegan
from compendium_games.monopoly.rules.story import Story
from tests.games.monopoly.moment import BLUES, BROWNS, ORANGES, STATIONS, monopoly, site


def told(game):
    opening = RoundBegan(1, game.worths_at_first)
    view = game.rules.view(game.state, None)
    return Story(view, [opening, *game.events], game.result.sole_winner)


def starting(game):
    game.worths_at_first = deeds.worths(game.public, game.house)
    return game


def test_worth_is_counted_as_cash_deeds_buildings_and_loans():
    game = monopoly(loans=True).with_player("Mum", owns=BROWNS, houses=2, mortgaged=["Strand"])
    game.trade("Dad", "Mum", give=300, loan=True).play("Mum", moves.CashUp())
    counted = [astuple(one) for one in game.events[-1].reckonings]
    assert counted == [(1800, 230, 200, -300), (1200, 0, 0, 300), (1500, 0, 0, 0)]
    assert game.result.scores == (1930, 1500, 1500)


def test_the_story_has_rents_the_best_street_the_turning_point_and_go():
    game = monopoly("Mum", "Dad", land_on_go=400).with_player("Dad", owns=BLUES, houses=2, cash=0)
    starting(game.with_player("Mum", at=34, cash=2500).with_player("Dad", at=34))
    game.throw("Mum", 1, 2).play("Mum", moves.EndTurn())
    game.throw("Dad", 1, 2).play("Dad", moves.EndTurn())
    game.throw("Mum", 1, 1).play("Mum", moves.CashUp())
    story = told(game)
    assert [story.rent_paid(0), story.rent_collected(0), story.rent_collected(1)] == [1100, 0, 1100]
    assert [chapter.words for chapter in story.chapters()] == [
        "Dad took the lead for good in round 1, when Mum was charged £500 rent for Park Lane.",
        "Mayfair earned Dad £600 from 1 visit.",
        "Nobody ever did, so nobody got £400.",
    ]


def test_the_story_says_what_landing_on_go_paid_to_whom():
    game = starting(monopoly(land_on_go=400).with_player("Mum", at=37, cash=1600))
    game.throw("Mum", 1, 2).play("Mum", moves.CashUp())
    assert [chapter.words for chapter in told(game).chapters()] == [
        "Mum led from first to last.",
        "It paid Mum £400. That is £200 more than the salary would.",
    ]


def test_a_draw_by_the_book_in_which_nothing_happened_has_no_story():
    assert list(told(starting(monopoly()).play("Mum", moves.CashUp())).chapters()) == []


def test_the_rent_that_bankrupts_someone_counts_in_full():
    game = monopoly("Mum", "Dad").with_player("Dad", owns=BLUES, houses=2, cash=0)
    starting(game.with_player("Mum", at=36, cash=40)).throw("Mum", 1, 2)
    story = told(game.play("Mum", moves.GoBankrupt()))
    assert (story.rent_paid(0), story.rent_collected(1)) == (600, 600)


def test_a_rent_that_is_raised_by_mortgage_counts_once():
    game = monopoly("Mum", "Dad").with_player("Dad", owns=["Mayfair"])
    starting(game.with_player("Mum", at=36, cash=0, owns=["Strand"])).throw("Mum", 1, 2)
    game.play("Mum", moves.Mortgage(site("Strand"))).play("Mum", moves.CashUp())
    assert told(game).rent_paid(0) == 50


def test_a_trifle_is_not_called_the_turning_point():
    game = monopoly("Mum", "Dad").with_player("Mum", owns=["Whitechapel Road"], cash=1300, at=37)
    starting(game).throw("Mum", 2, 4).play("Mum", moves.EndTurn())
    game.throw("Dad", 1, 2).play("Dad", moves.CashUp())
    assert next(told(game).chapters()).words == "Mum took the lead for good in round 1."


def test_a_rent_that_was_let_off_is_not_the_turning_point():
    game = monopoly("Mum", "Dad", loans=True).with_player("Dad", owns=BLUES, houses=2, cash=0)
    starting(game.with_player("Mum", at=36, cash=0, owns=[*BROWNS, *ORANGES, *STATIONS, "Strand"]))
    game.throw("Mum", 1, 2).play("Dad", mercy.of_the_rest(game.public, game.public.task, 1))
    story = told(game.with_player("Dad", cash=200).play("Mum", moves.CashUp()))
    assert next(story.chapters()).words == "Dad took the lead for good in round 1."
