"""The parts that written rules are made of, rulings, and chains of rules."""

import pytest

from compendium.engine import CompendiumError
from compendium_games.monopoly.rules import moves
from compendium_games.monopoly.rules.state import Auction
from compendium_games.monopoly.vocabulary import VOCABULARY
from tests.games.monopoly.moment import BLUES, BROWNS, ORANGES, STATIONS, site
from tests.games.monopoly.written import square, under


def when(moment, *effects, **rest):
    return {"when": moment, "then": list(effects), **rest}


def do(effect, **blanks):
    return {"do": effect, **blanks}


def mum(game, **changes):
    return game.with_player("Mum", **changes)


def pays_rent(game):
    return game.with_player("Dad", owns=BROWNS).throw("Mum", 1, 2)


def is_ruined(game):
    return mum(game, cash=0).with_player("Dad", owns=BROWNS).throw("Mum", 1, 2)


def buys(game):
    return mum(game, owns=BROWNS[:1]).throw("Mum", 1, 2).play("Mum", moves.Buy())


def draws(game, *card):
    return game.with_card("chest", *card).throw("Mum", 1, 1)


MOMENTS = {
    "lands": ("Mum", pays_rent),
    "jailed": ("Mum", lambda g: mum(g, at=27).throw("Mum", 1, 2)),
    "throws": ("Mum", pays_rent),
    "laps": ("Mum", lambda g: mum(g, at=38).throw("Mum", 1, 2)),
    "passes": ("Mum", lambda g: mum(g, at=8).throw("Mum", 1, 1)),
    "pays_rent": ("Mum", pays_rent),
    "collects_rent": ("Dad", pays_rent),
    "buys": ("Mum", buys),
    "declines": ("Mum", lambda g: g.throw("Mum", 1, 2).play("Mum", moves.Decline())),
    "completes_set": ("Mum", buys),
    "builds": ("Mum", lambda g: mum(g, owns=BROWNS).play("Mum", moves.Build(1))),
    "draws": ("Mum", lambda g: draws(g, "collect", 100)),
    "pays_tax": ("Mum", lambda g: g.throw("Mum", 1, 3)),
    "is_paid": ("Dad", pays_rent),
    "is_short": ("Mum", is_ruined),
    "mortgages": ("Mum", lambda g: mum(g, owns=BROWNS).play("Mum", moves.Mortgage(1))),
    "trades": ("Mum", lambda g: mum(g, owns=BROWNS).trade("Mum", "Dad", BROWNS[0], 10)),
    "stays_in_jail": ("Mum", lambda g: mum(g, jailed=True).throw("Mum", 1, 2)),
    "leaves_jail": ("Mum", lambda g: mum(g, jailed=True).play("Mum", moves.PayFine())),
    "bankrupts": ("Dad", lambda g: is_ruined(g).play("Mum", moves.GoBankrupt())),
    "begins_turn": ("Dad", lambda g: pays_rent(g).play("Mum", moves.EndTurn())),
    "ends_turn": ("Mum", lambda g: pays_rent(g).play("Mum", moves.EndTurn())),
}


@pytest.mark.parametrize("moment", VOCABULARY.moments)
def test_each_moment_comes_once_to_the_right_player(moment):
    name, happen = MOMENTS[moment]
    game = happen(under(when(moment, do("collect", sum=1))))
    assert game.said.count(f"Our rule: {name} collects £1.") == 1


AMOUNTS = {
    "rent": (pays_rent, -16),
    "salary": (lambda g: mum(g, at=37).throw("Mum", 1, 2), 400),
    "price": (buys, -120),
    "building_cost": (MOMENTS["builds"][1], -100),
    "tax": (MOMENTS["pays_tax"][1], -400),
    "jail_fine": (MOMENTS["leaves_jail"][1], -100),
    "card_prize": (lambda g: draws(g, "collect", 100), 200),
    "card_fine": (lambda g: draws(g, "pay", 50), -100),
    "move": (lambda g: g.throw("Mum", 1, 1), -200),
}


@pytest.mark.parametrize("amount", VOCABULARY.amounts)
def test_each_amount_can_be_doubled(amount):
    happen, change = AMOUNTS[amount]
    assert happen(under({"amount": amount, "times": 2})).cash("Mum") == 1500 + change


ACTS = {
    "trade": (
        lambda g: mum(g, owns=BROWNS),
        moves.Propose(1, moves.Bundle((1,)), moves.Bundle(cash=9)),
    ),
    "buy": (lambda g: g.throw("Mum", 1, 2), moves.Buy()),
    "bid": (lambda g: g.with_table(agenda=(Auction(0, 1, (0, 1)),)), moves.Bid(10)),
    "build": (lambda g: mum(g, owns=BROWNS).with_table(to_throw=False), moves.Build(1)),
    "mortgage": (lambda g: mum(g, owns=BROWNS), moves.Mortgage(1)),
    "redeem": (lambda g: mum(g, mortgaged=BROWNS).with_table(to_throw=False), moves.Redeem(1)),
    "sell_buildings": (lambda g: mum(g, owns=BROWNS, houses=1), moves.SellBuilding(1)),
    "pay_fine": (lambda g: mum(g, jailed=True), moves.PayFine()),
    "use_pass": (lambda g: mum(g, jailed=True, jail_pass=True), moves.UsePass()),
}


@pytest.mark.parametrize("act", VOCABULARY.acts)
def test_each_bar_holds_for_its_person_and_for_computers(act):
    lay_out, move = ACTS[act]
    lay_out(under({"bar": act, "for": "Ellie"})).play("Mum", move)
    game = lay_out(under({"bar": act, "for": "Mum"})).refuses("Mum", move, "Mum may not")
    for level in ("random", "easy", "medium", "hard"):
        assert game.rules.why_not(game.state, 0, game.advice(level)) is None


def test_someone_who_may_not_trade_cannot_be_traded_with():
    game = mum(under({"bar": "trade", "for": "Dad"}), owns=BROWNS)
    game.refuses("Mum", game.offer("Dad", BROWNS[0], 10), "Dad may not trade")


def test_a_debtor_can_mortgage_despite_a_bar():
    game = is_ruined(mum(under({"bar": "mortgage"}), owns=BLUES))
    assert game.play("Mum", game.advice()).cash("Dad") == 1508


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ({"test": "kind", "is": "property"}, True),
        ({"test": "kind", "is": "corner"}, False),
        ({"test": "throw", "is": 3}, True),
        ({"test": "in_jail"}, False),
        ({"test": "their_turn"}, True),
        ({"test": "sum", "is": 8}, True),
        ({"test": "colour", "is": "brown"}, True),
        ({"test": "for_sale"}, False),
        ({"test": "whole_set"}, True),
        ({"test": "houses", "above": 0}, False),
        ({"test": "worth", "is": 1492}, True),
        ({"test": "richest"}, False),
        ({"test": "deeds", "is": 0}, True),
        ({"test": "sets", "above": 0}, False),
        ({"test": "lapped"}, False),
        ({"test": "middle", "is": 0}, True),
        ({"test": "round", "is": 1}, True),
        ({"test": "players", "is": 3}, True),
        ({"test": "landlord", "is": "Dad"}, True),
        ({"test": "other", "is": "Ellie"}, False),
    ],
    ids=str,
)
def test_conditions_when_mum_pays_dad_for_whitechapel(test, holds):
    game = pays_rent(under(when("pays_rent", do("refund"), **{"if": [test]})))
    assert game.cash("Mum") == (1500 if holds else 1492)


def test_two_rules_that_set_each_other_off_come_to_an_end():
    game = under(when("jailed", do("leave_jail")), when("leaves_jail", do("go_to_jail")))
    assert mum(game, at=27).throw("Mum", 1, 2).player("Mum").jailed
    assert game.said.count("Our rule") == 2


def test_a_chain_ends_even_across_a_debt():
    game = under(when("pays_rent", do("move_back", squares=2)))
    mum(game, cash=8, owns=BLUES).with_player("Dad", owns=BROWNS).throw("Mum", 1, 2)
    assert "you owe Dad £4 rent" in game.prompt
    game.play("Mum", moves.Mortgage(39))
    assert (game.at("Mum"), game.cash("Dad")) == ("Old Kent Road", 1512)
    game.with_player("Mum", at=0).with_table(to_throw=True).throw("Mum", 1, 2)
    assert game.at("Mum") == "Old Kent Road"


def test_two_rules_end_though_each_link_is_a_debt():
    game = under(
        when("is_paid", do("pay_player", sum=300, to="next"), **{"for": "Mum"}),
        when("is_paid", do("pay_player", sum=2000, to={"person": "Mum"}), **{"for": "Dad"}),
    )
    mum(game, cash=0, owns=BLUES).with_player("Dad", owns=STATIONS).rule("Mum", do="collect", sum=1)
    for name, deed in zip(("Mum", "Mum", "Dad", "Dad"), (*BLUES, *STATIONS), strict=False):
        game.play(name, moves.Mortgage(site(deed)))
    assert (game.cash("Mum"), game.cash("Dad"), game.public.agenda) == (2076, 0, ())
    assert game.said.count("Our rule") == 2


@pytest.mark.parametrize(
    ("moment", "test", "cash"),
    [
        ("draws", {"test": "deck", "is": "chest"}, 1601),
        ("draws", {"test": "deck", "is": "chance"}, 1600),
        ("builds", {"test": "hotel"}, 1450),
        ("builds", {"test": "hotel", "not": True}, 1451),
        ("buys", {"test": "auction"}, 1440),
        ("buys", {"test": "auction", "not": True}, 1441),
    ],
    ids=str,
)
def test_conditions_that_belong_to_one_moment(moment, test, cash):
    game = under(when(moment, do("collect", sum=1), **{"if": [test]}))
    assert MOMENTS[moment][1](game).cash("Mum") == cash


def test_a_turn_is_missed_and_another_is_had_straight_away():
    game = under(when("ends_turn", do("another_turn"), once="game"))
    game.rule("Dad", do="miss_turns", turns=1)
    turns = [
        game.with_table(to_throw=False).play(game.waiting_for, moves.EndTurn()).waiting_for
        for _ in range(4)
    ]
    assert turns == ["Mum", "Ellie", "Mum", "Dad"]


@pytest.mark.parametrize(
    ("effect", "cash", "middle"),
    [
        (do("collect", sum=100), [1600, 1500], 50),
        (do("pay", sum=100), [1400, 1500], 50),
        (do("pay_player", sum=100, to={"person": "Dad"}), [1400, 1600], 50),
        (do("pay_middle", sum=100), [1400, 1500], 150),
        (do("take_from_middle", sum=20), [1520, 1500], 30),
        (do("take_middle"), [1550, 1500], 0),
        (do("pay_share", share=10), [1350, 1500], 200),
        (do("set_cash", sum=7), [7, 1500], 50),
    ],
    ids=str,
)
def test_rulings_move_money(effect, cash, middle):
    game = under().rule(do="set_middle", sum=50).rule("Mum", **effect)
    assert ([game.cash("Mum"), game.cash("Dad")], game.public.middle) == (cash, middle)


def test_a_child_is_let_off_her_rent():
    game = is_ruined(under()).rule("Mum", do="let_off")
    assert (game.buttons, game.cash("Dad")) == (["Pass the dice"], 1500)


def test_a_move_by_ruling_lands_on_rent_unless_it_was_promised_away():
    game = under().with_player("Ellie", owns=BROWNS)
    game.rule("Dad", do="free_rents", stays=1, landlord={"person": "Ellie"})
    game.rule("Dad", do="move_forward", squares=1).rule("Dad", do="advance", square=4)
    assert (game.cash("Dad"), game.waiting_for) == (1492, "Mum")


def test_a_game_is_copied_in_from_the_floor():
    game = under()
    for name in (*BLUES, STATIONS[0], STATIONS[1]):
        game.rule("Dad", do="get_deed", deed=square(name))
    game.rule(do="set_buildings", street=square("Mayfair"), buildings=5)
    game.rule(do="set_buildings", street=square("Park Lane"), buildings=4)
    game.rule(do="mortgage", deed=square(STATIONS[0])).rule(do="mortgage", deed=square(STATIONS[1]))
    game.rule(do="unmortgage", deed=square(STATIONS[0])).rule(
        do="return_deed", deed=square(STATIONS[1])
    )
    game.rule("Dad", do="get_pass").rule("Mum", do="get_pass").rule("Mum", do="lose_pass")
    game.rule("Mum", do="go_to_jail").rule("Dad", do="put_token", square=37)
    game.rule("Dad", do="swap_places", other={"person": "Ellie"})
    game.rule("Ellie", do="count_lap").rule("Ellie", do="take_turn")
    assert (game.public.mortgaged, game.owner(STATIONS[1])) == (set(), "bank")
    assert [len(one.passes) for one in game.public.players] == [0, 1, 0]
    assert game.player("Ellie").lapped
    assert "you owe Dad £2,000 rent" in game.throw("Ellie", 1, 2).prompt


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        (do("get_deed", deed=2), "Take the buildings off"),
        (do("set_buildings", street=square(ORANGES[0]), buildings=1), "every street"),
        (do("set_buildings", street=40, buildings=1), "has an owner"),
        (do("mortgage", deed=2), "Take the buildings off"),
        (do("take_from_middle", sum=5), "nothing in the middle"),
        (do("leave_jail"), "not in jail"),
    ],
    ids=str,
)
def test_a_ruling_that_cannot_be_carried_out_says_why(effect, why):
    game = under().with_player("Dad", owns=BROWNS, houses=1).with_player("Dad", owns=ORANGES[:1])
    with pytest.raises(CompendiumError, match=why):
        game.rule("Mum", **effect)


def test_cards_and_deeds_are_drawn_by_ruling():
    game = under().with_card("chest", "collect", 100).rule("Dad", do="draw_card", deck="chest")
    game.rule("Dad", do="get_any_deed")
    assert (game.cash("Dad"), game.public.owners.count(1)) == (1600, 1)


def test_a_deed_that_is_given_away_is_no_longer_on_sale():
    game = under(when("lands", do("get_this_deed", who="next"))).throw("Mum", 1, 2)
    assert (game.owner(BROWNS[1]), game.waiting_for) == ("Dad", "Dad")


def test_a_landlord_can_lose_a_building():
    game = under(when("collects_rent", do("lose_building"))).with_player(
        "Dad", owns=BROWNS, houses=5
    )
    assert game.throw("Mum", 1, 2).houses(BROWNS[1]) == 4


@pytest.mark.parametrize("effect", [{"do": "put_token", "square": 40}, {"do": "go_to_jail"}])
def test_a_sale_lapses_when_its_buyer_is_taken_off_the_square(effect):
    game = under().throw("Mum", 1, 2).rule("Mum", **effect)
    assert (game.public.agenda, game.waiting_for, game.owner(BROWNS[1])) == ((), "Dad", "bank")


def test_an_offer_is_withdrawn_when_its_maker_is_called_a_cheat():
    game = under("Cheats go to jail").with_player("Dad", owns=BLUES)
    game.play("Mum", game.offer("Dad", 10, "Mayfair")).call("Mum")
    assert (game.public.agenda, game.player("Mum").jailed) == ((), True)


def test_cheap_houses_cannot_be_sold_at_a_profit():
    game = under({"amount": "building_cost", "exactly": 10}).with_player("Mum", owns=BLUES)
    for sale in (moves.SellBuilding, moves.ClearSet):
        game.play("Mum", moves.Build(site("Mayfair"))).play("Mum", sale(site("Mayfair")))
        assert game.cash("Mum") == 1500


def test_the_cost_of_a_building_can_depend_on_being_ruined():
    game = under({"amount": "building_cost", "exactly": 0, "if": [{"test": "ruined"}]})
    game.with_player("Mum", owns=BROWNS, houses=1, cash=0).rule("Mum", do="pay", sum=500)
    assert game.play("Mum", moves.SellBuilding(site(BROWNS[0]))).cash("Mum") == 0


def test_a_rent_that_the_table_lets_off_is_no_record():
    game = under().with_player("Dad", owns=BLUES, houses=2).with_player("Mum", at=36, cash=38)
    game.throw("Mum", 1, 2).rule("Mum", do="let_off")
    assert game.public.best_rent is None
    assert "Dad lets Mum off £600." in game.said


def test_an_auction_starts_again_if_the_winner_s_money_has_gone():
    game = under().throw("Mum", 1, 2).play("Mum", moves.Decline()).play("Dad", moves.Bid(500))
    game.rule("Dad", do="set_cash", sum=20).play("Ellie", moves.DropOut()).play(
        "Mum", moves.DropOut()
    )
    assert (game.public.task.bid, len(game.public.task.bidders)) == (0, 3)


def test_two_players_merge_and_win_as_one():
    game = mum(under(ending="first_bankruptcy"), owns=BLUES[:1], jail_pass=True)
    game.with_player("Ellie", owns=BLUES[1:]).rule("Mum", do="merge", partner={"person": "Ellie"})
    assert (game.cash("Ellie"), game.owner(BLUES[0]), game.waiting_for) == (3000, "Ellie", "Dad")
    game.play("Ellie", moves.Build(site("Mayfair"))).play("Dad", moves.CashUp())
    assert game.winners == ["Mum", "Ellie"]


def test_a_computer_turns_down_a_deed_at_a_silly_price():
    assert under().throw("Mum", 1, 2).advice() == moves.Buy()
    game = under({"amount": "price", "times": 10}).throw("Mum", 1, 2)
    assert (game.buttons[0], game.advice()) == ("Buy it for £600", moves.Decline())


def test_a_computer_shelters_in_jail_from_changed_rents():
    def advice(*rules):
        game = mum(under(*rules), jailed=True)
        return game.with_player("Dad", owns=BROWNS, houses=2).advice()

    assert (advice(), advice({"amount": "rent", "times": 4})) == (moves.PayFine(), moves.Throw())


def test_a_computer_builds_where_the_changed_rent_is_best():
    def advice(*rules):
        return mum(under(*rules), owns=(*BROWNS, *ORANGES)).with_table(to_throw=False).advice()

    brown = {"amount": "rent", "times": 10, "if": [{"test": "colour", "is": "brown"}]}
    assert (advice().site, advice(brown).site) == (site("Vine Street"), site(BROWNS[1]))
