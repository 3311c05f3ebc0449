from pathlib import Path

import pytest
from msgspec.structs import replace

from compendium.engine.simulation import Trial, report
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.rules.moves import (
    Accept,
    Bid,
    Build,
    Buy,
    Decline,
    DropOut,
    EndTurn,
    Mortgage,
    PayFine,
    Propose,
    Refuse,
    Throw,
)
from tests.games.monopoly.moment import BLUES, ORANGES, monopoly, site
from tests.golden import assert_golden


def minding(game, seat):
    seats = list(game.rules.seats)
    seats[seat] = replace(seats[seat], level="medium")
    game.rules = GAME.rules(tuple(seats), game.house)
    return game


def vine_street_wanted():
    return monopoly().with_player("Mum", owns=ORANGES[:2]).with_player("Dad", owns=["Vine Street"])


def test_it_buys_and_builds():
    assert monopoly().throw("Mum", 1, 2).advice() == Buy()
    game = monopoly().with_player("Mum", owns=ORANGES).throw("Mum", 4, 6)
    assert game.advice() == Build(site("Vine Street"))


def test_it_bids_up_to_a_sites_worth_and_no_further():
    game = monopoly().throw("Mum", 1, 2).play("Mum", Decline())
    assert isinstance(game.advice(), Bid)
    assert game.play("Ellie", Bid(300)).advice() == DropOut()


def test_it_mortgages_a_loose_deed_before_selling_a_house():
    game = (
        monopoly()
        .with_player("Mum", cash=0, owns=ORANGES, houses=3)
        .with_player("Mum", owns=["Strand"])
    )
    assert game.throw("Mum", 1, 3).advice() == Mortgage(site("Strand"))


def test_it_leaves_jail_early_on_and_shelters_there_later():
    game = monopoly().with_player("Mum", jailed=True)
    assert game.advice() == PayFine()
    assert game.with_player("Dad", owns=BLUES, houses=3).advice() == Throw()


@pytest.mark.parametrize(("cash", "answer"), [(200, Refuse()), (400, Refuse()), (1100, Accept())])
def test_it_will_not_complete_your_set_for_the_printed_price(cash, answer):
    game = vine_street_wanted()
    assert game.play("Mum", game.offer("Dad", cash, "Vine Street")).advice() == answer


def test_a_refused_offer_is_never_repeated_unchanged():
    game, offers = vine_street_wanted().throw("Mum", 4, 6), []
    for number in range(1, 200):
        while isinstance(move := game.with_table(round=number).advice(), Propose):
            offers.append((number, move.give.cash))
            game.play("Mum", move).play("Dad", Refuse())
    rounds, prices = zip(*offers, strict=True)
    assert 1 < len(offers) < 6
    assert sorted(set(prices)) == list(prices)
    assert rounds[1] - rounds[0] >= 8


def test_a_computer_minding_a_seat_makes_no_trades():
    assert minding(vine_street_wanted(), 0).throw("Mum", 4, 6).advice() == EndTurn()
    game = minding(vine_street_wanted(), 1)
    assert game.play("Mum", game.offer("Dad", 1400, "Vine Street")).advice() == Refuse()


def test_medium_beats_random_and_its_own_games_end():
    def play(*levels):
        return list(Trial(GAME.description, levels, {}, 1).outcomes(20, 1))

    assert report(play("medium", "random"), 2).wins[0] >= 18
    assert sum(o.finished and o.stats["rounds"] <= 300 for o in play(*["medium"] * 4)) >= 18


def test_the_golden_game():
    assert_golden(
        Path(__file__).with_name("golden.txt"),
        GAME,
        ["medium"] * 3,
        "short",
        ending="round_limit",
        rounds=20,
    )
