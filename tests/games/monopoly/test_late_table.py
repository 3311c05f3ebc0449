"""Debts, auctions and the late board, through the widgets."""

import re

import pytest
from PySide6.QtWidgets import QLabel, QScrollBar, QWidget

from compendium.kit.panel import Panel
from compendium_games.monopoly.board import chips, tags
from compendium_games.monopoly.board.stage import notices
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.rules import moves
from tests.games.monopoly.moment import BLUES, BROWNS, ORANGES, STATIONS, monopoly, site
from tests.games.monopoly.test_mercy import short
from tests.games.monopoly.test_table import cash, public, sit_at

EIGHT = ("Mum", "Dad", "Ellie", "Gran", "Bartholomew-Alexander", "Wilhelmina", "Tom", "Jo")
FAMILY = GAME.presets["family"].values


def test_a_debt_is_settled_by_two_loans_and_a_kindness_and_the_game_is_cashed_up(player):
    sit_at(player, short(**FAMILY), 1, 2)
    player.click("Throw the dice")
    assert player.table.prompt.main.label == "Trade or borrow"
    for lender, still in (("Ellie", "£362"), ("Gran", "£162")):
        player.click("Trade or borrow")
        assert player.find("Trade with Dad").isChecked()
        player.click(f"Trade with {lender}")
        player.type(f"Cash from {lender}", "200", enter=False)
        player.click("As a loan")
        assert f"After this: {still}." in player.words()
        player.click("Make the offer")
        assert f"After this: {still}." in player.words()
        player.click("Accept")
    player.click("Take these instead")
    assert "Dad, Mum is £162 short." in player.words()
    assert player.table.prompt._badge._token == player.match.seats[1].token
    assert "Mum will be let off £162." in player.words()
    player.type("Cash from Mum", "400", enter=False)
    for name in ("Make the offer", "Pause", "Cash up", "Cash up"):
        player.click(name)
    player.wait_for_the_result()
    assert "Dad let Mum off £200." in player.words()
    count = "Mum: cash £38, deeds £220, buildings £0, loans −£400, in all −£142, rent paid £400"
    assert player.find(count, QWidget)


@pytest.mark.parametrize(
    ("presses", "owing"), [(["Let them off"], 0), (["Owe me the rest", "Accept"], 562)]
)
def test_a_creditor_is_kind_by_keyboard(player, presses, owing):
    player.keys_only = True
    sit_at(player, short(loans=True), 1, 2)
    for name in ("Throw the dice", *presses):
        assert not player.can_see("Take these instead")
        player.click(name)
    assert (cash(player)[:2], public(player).agenda) == ([0, 1538], ())
    assert sum(loan.amount for loan in public(player).loans) == owing


@pytest.mark.parametrize(("press", "out"), [("Let them off", False), ("No mercy", True)])
def test_a_computer_waits_for_a_persons_mercy_before_it_goes_bankrupt(player, press, out):
    sit_at(player, short(loans=True).with_computer("Mum"), 1, 2)
    player.wait_until(lambda: player.can_see("No mercy"), "the debt")
    assert "Dad, will you be kind over the last £562?" in player.words()
    player.click(press)
    player.wait_for_a_person()
    assert public(player).players[0].out == out


def test_a_computer_is_asked_for_mercy_and_gives_its_reason(player):
    sit_at(player, short(loans=True).with_computer("Dad"), 1, 2)
    player.click("Throw the dice")
    player.click("Let me off")
    player.wait_for_a_person()
    assert "Dad says no: “That is less than you owe me.”" in player.words()


@pytest.mark.parametrize("rules", [{}, {"sell_to_bank": True}, {"deeds_for_debts": True}])
def test_all_you_have_would_raise_is_the_sum_of_the_list(player, rules):
    moment = short(**rules).with_player("Dad", owns=BLUES, houses=3).with_table(houses_left=26)
    moment.with_player("Mum", owns=BROWNS, houses=3, mortgaged=["Bond Street"])
    sit_at(player, moment, 1, 2)
    player.click("Throw the dice")
    listed = map(int, re.findall(r"Would raise £(\d+)", player.words()))
    assert f"would raise £{sum(listed)}," in player.words()


def test_a_street_in_an_offer_shows_its_deed(player):
    sit_at(player, monopoly().with_player("Dad", owns=["Mayfair"]), 1, 2)
    player.click("Trade")
    player.click("Mayfair")
    assert "Hotel: £2,000" in player.find("The deed of Mayfair", QWidget).accessibleName()
    player.type("Cash from Mum", "500", enter=False)
    player.click("Make the offer")
    assert player.can_see("Accept")
    assert "Hotel: £2,000" in player.find("The deed of Mayfair", QWidget).accessibleName()


def test_an_owned_square_shows_what_it_costs_to_land_on():
    game = monopoly(rent_in_jail=False).with_player("Dad", owns=BLUES, houses=3)
    game.with_player("Dad", owns=[*STATIONS[:2], "Water Works"], mortgaged=["Strand"])
    game.with_player("Ellie", owns=BROWNS, jailed=True)
    uses = tags.uses(game.rules.view(game.state, None))
    shown = ("Mayfair", STATIONS[0], "Water Works", "Strand", "Old Kent Road", "Pall Mall")
    assert [uses[site(name)].rent for name in shown] == [
        "£1,400",
        "£50",
        "4 × dice",
        "",
        "No rent",
        "",
    ]


def test_many_deeds_are_shown_by_set_and_never_by_two_letters(player, monkeypatch):
    moment = monopoly(*EIGHT).with_player("Mum", owns=[*BROWNS, *BLUES, *ORANGES[:2], *STATIONS])
    sit_at(player, moment.with_player("Dad", owns=["Strand", "Pall Mall"]), 1, 2)
    written = []
    monkeypatch.setattr(chips.paint, "words", lambda *a, **k: written.append(a[2]) or 0)
    player.table.board.side.grab()
    assert {"2/2", "2/3", "4", "Str", "Pal", "Worth £3,530"} <= set(written)
    assert not {"Old", "Ol", "O"} & set(written)


def test_a_street_is_clicked_to_build_or_mortgage_and_a_set_is_taken_back_as_one(player):
    moment = monopoly().with_player("Mum", owns=[*ORANGES, "Strand"]).with_computer("Ellie")
    sit_at(player, moment.with_player("Ellie", owns=BLUES), 1, 2)
    player.click("Mayfair")
    assert not player.usable(Panel)
    for name in ("Strand. Owned", "The deed. Mortgage", "Vine Street. Owned"):
        player.click(name)
    player.click("The whole orange set. 3 houses")
    assert (cash(player)[0], sum(public(player).buildings)) == (1310, 3)
    player.click("Take back")
    assert (cash(player)[0], sum(public(player).buildings)) == (1610, 0)


def test_someone_elses_street_is_only_read(player):
    sit_at(
        player, monopoly().with_player("Mum", owns=["Strand"]).with_player("Dad", owns=BLUES), 1, 2
    )
    for name in ("Strand. Owned", "Mayfair. Owned"):
        player.click(name)
    assert not player.usable(Panel)
    assert player.table.board.canvas.scene.reading == site("Mayfair")


def test_the_cards_do_not_give_away_the_count(player):
    moment = monopoly().with_player("Mum", owns=BLUES)
    sit_at(player, moment, 1, 2)
    board = player.table.board
    assert board.side.cards[0]._plate.notes == ["Worth £2,250"]
    counting = board.animate(moment.play("Mum", moves.CashUp()).events[-1])
    next(iter(counting)).frame(0.1)
    assert not any(board.side.cards[0]._plate.notes)


def test_the_time_to_throw_is_counted_down(player):
    sit_at(player, monopoly(seconds_to_throw=600), 1, 2)
    canvas = player.table.board.canvas
    at_first = canvas.scene.seconds_left
    player.wait_until(lambda: canvas.scene.seconds_left < at_first, "a second to pass")
    assert f"{canvas.scene.seconds_left} seconds to throw." in notices(canvas.scene)


def at_auction(player, moment):
    sit_at(player, moment, 1, 2)
    player.click("Throw the dice")
    player.click("Auction it")
    [panel] = player.usable(Panel)
    return panel


def test_eight_bidders_fit_and_the_leader_is_named_in_the_heading(player):
    panel = at_auction(player, monopoly(*EIGHT))
    player.click("Jo: bid")
    assert [bar.maximum() for bar in panel.findChildren(QScrollBar) if bar.maximum()] == []
    assert player.find("Highest bid: £10, by Jo", QLabel)


def test_going_going_gone_can_be_stopped_by_a_bid(player):
    panel = at_auction(player, monopoly(*EIGHT))
    panel._timer.setInterval(3_600_000)
    for name in ("Jo: bid", "Going, going, gone"):
        player.click(name)
    assert "Going once…" in player.words()
    player.click("Tom: bid")
    assert "Auction: Whitechapel Road" in player.words()
    assert not panel._timer.isActive()
    panel._timer.setInterval(1)
    player.click("Going, going, gone")
    player.wait_until(lambda: public(player).owners[3] == 6, "the hammer")
    assert cash(player)[6] == 1480


def test_the_auctioneer_stops_for_a_pause(player):
    panel = at_auction(player, monopoly())
    panel._timer.setInterval(3_600_000)
    player.click("Going, going, gone")
    player.click("Pause")
    player.click("Carry on")
    assert (panel._timer.isActive(), "Going once" in player.words()) == (False, False)


def test_a_computer_is_asked_before_the_hammer_and_its_bid_brings_everyone_back():
    game = monopoly().with_computer("Ellie").throw("Mum", 1, 2).play("Mum", moves.Decline())
    game.play("Dad", moves.Gone())
    assert game.waiting_for == "Ellie"
    game.play("Ellie", moves.Bid(10)).play("Mum", moves.Bid(20)).play("Dad", moves.Gone())
    assert game.owner(3) == "bank"
    assert game.play("Ellie", moves.DropOut()).owner(3) == "Mum"
