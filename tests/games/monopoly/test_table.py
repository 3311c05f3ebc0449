"""Monopoly through its widgets."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollBar, QWidget

from compendium.engine import CompendiumError
from compendium.kit.panel import Panel
from compendium_games.monopoly.board.deed import rent_now
from compendium_games.monopoly.board.editor import EditionEditor
from compendium_games.monopoly.board.stage import dice_area, notices
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.rules import edition_file, moves
from compendium_games.monopoly.rules.events import Paid
from compendium_games.monopoly.rules.own_edition import Renaming
from compendium_games.monopoly.rules.squares import SQUARES
from compendium_games.monopoly.rules.state import BANK
from tests.games.monopoly.moment import BLUES, BROWNS, CARDS, ORANGES, monopoly, seed_for, site


def sit_at(player, moment, *dice):
    player.open(moment.saved_in(player.store, seed_for(*dice)))


def public(player):
    return player.match.position.state.public


def cash(player):
    return [one.cash for one in public(player).players]


@pytest.mark.slow
def test_a_family_plays_from_the_shelf_to_a_winner(player, monkeypatch):
    monkeypatch.setattr("compendium.shell.program.new_seed", lambda: 70)
    player.click("Monopoly")
    player.type("Name", "Mum")
    player.type("Name", "Ellie")
    player.click("The computer")
    player.click("Done")
    player.click("£400 for landing on GO")
    player.type("Starting cash", "700")
    player.type("Salary", "50")
    player.click("Start the game")
    player.wait_for_a_person()
    while player.match.turn:
        before = player.match.position.moves
        assert before < 600
        player.click(player.table.prompt.main)
        if player.can_see("No, go back"):
            player.click("Go bankrupt")
        assert player.match.position.moves > before
        player.wait_for_a_person()
    player.wait_for_the_result()
    [winner] = player.match.result.winners
    assert f"{player.match.seats[winner].name} wins!" in player.words()
    assert len(public(player).gone) == 2
    assert player.find("Chart", QWidget).accessibleDescription().startswith("Mum: from £700 to")
    player.click("Play again")
    assert (player.match.id, player.match.house.land_on_go) == (2, 400)


def test_400_on_go_can_be_remembered_on_the_second_lap(player):
    sit_at(player, monopoly().with_player("Mum", at="Park Lane"), 1, 2)
    player.click("Pause")
    player.click("Change a house rule")
    player.click("£400 for landing on GO")
    player.click("Back to the game")
    player.press("Space")
    assert cash(player)[0] == 1900
    assert player.heard("Mum lands right on GO: £400, by house rule")
    player.click("Rules")
    assert "£400 for landing on GO: on" in player.words()


def test_with_any_take_back_4_and_2_come_again(player):
    sit_at(player, monopoly(take_backs="anything"), 4, 2)
    player.click("Throw the dice")
    player.click("Take back")
    assert public(player).players[0].at == 0
    player.click("Throw the dice")
    assert public(player).dice == (4, 2)


def test_an_auction_goes_on_after_one_click_the_next_day(player):
    sit_at(player, monopoly(), 1, 2)
    for name in ("Throw the dice", "Auction it", "+£50", "Ellie: bid £50"):
        player.click(name)
    player.relaunch()
    player.click("Play on")
    player.type("Next bid", "73")
    for name in ("Bid £73", "Dad: drop out", "Ellie: drop out"):
        player.click(name)
    assert (public(player).owners[3], cash(player)) == (0, [1427, 1500, 1500])


def test_a_player_builds_between_turns_from_their_own_card(player):
    sit_at(player, monopoly().with_player("Dad", owns=BLUES), 1, 2)
    player.click("Dad’s card")
    player.click("Mayfair. House")
    player.click("Mayfair. House")
    assert "Build evenly" in player.words()
    assert (public(player).buildings[site("Mayfair")], cash(player)[1]) == (1, 1300)


def test_one_click_builds_across_a_set(player):
    def standing():
        return [public(player).buildings[site(name)] for name in ORANGES]

    sit_at(player, monopoly().with_player("Mum", owns=ORANGES, cash=850), 1, 2)
    for name in ("Build", "Vine Street. House", "The whole orange set. 2 houses: £200"):
        player.click(name)
    assert standing() == [1, 1, 1]
    for _ in range(2):
        player.click("The whole orange set. 3 houses: £300")
    assert "You need £300 to build on each." in player.words()
    assert (standing(), cash(player)[0]) == ([2, 2, 2], 250)
    assert "Its buildings would sell for £300" in player.words()
    player.click("The whole orange set. Sell all")
    assert (standing(), cash(player)[0]) == ([0, 0, 0], 550)


@pytest.mark.parametrize(("left", "built"), [(5, 3), (4, 0)])
def test_buildings_that_could_be_contested_go_up_one_at_a_time(player, left, built):
    moment = monopoly().with_player("Mum", owns=ORANGES).with_player("Dad", owns=BLUES)
    sit_at(player, moment.with_table(houses_left=left), 1, 2)
    player.click("Build")
    player.click("The whole orange set. 3 houses")
    assert (sum(public(player).buildings), public(player).task) == (built, None)
    assert ("build one at a time" in player.words()) == (not built)


def test_a_trade_with_a_counter_offer(player):
    sit_at(
        player,
        monopoly().with_player("Mum", owns=["Strand"]).with_player("Ellie", owns=["Mayfair"]),
        1,
        2,
    )
    player.click("Trade")
    player.click("Trade with Ellie")
    for name in ("Strand", "Mayfair", "Make the offer", "Make a counter-offer"):
        player.click(name)
    player.type("Cash from Mum", "150")
    player.click("Make the offer")
    player.click("Accept")
    assert cash(player) == [1350, 1500, 1650]
    assert (public(player).owners[site("Strand")], public(player).owners[site("Mayfair")]) == (2, 0)


def one_short_of_the_blues():
    return monopoly().with_player("Mum", owns=["Park Lane"]).with_player("Ellie", owns=["Mayfair"])


def test_the_space_bar_makes_the_offer_that_is_being_drawn_up_and_does_not_throw(player):
    sit_at(player, one_short_of_the_blues(), 1, 2)
    for name in ("Trade", "Mayfair"):
        player.click(name)
    player.press("Space")
    assert (public(player).players[0].at, public(player).agenda) == (0, ())
    player.type("Cash from Mum", "500", enter=False)
    assert "Mum will have the whole dark blue set." in player.words()
    player.click(player.table.prompt.main)
    assert "Mum will have the whole dark blue set." in player.words()
    player.click("Accept")
    assert cash(player) == [1000, 1500, 2000]


def test_a_players_card_chooses_the_partner_and_keeps_what_is_ticked(player):
    sit_at(player, one_short_of_the_blues(), 1, 2)
    for name in ("Trade", "Park Lane", "Dad’s card", "Cash from Dad: more", "Make the offer"):
        player.click(name)
    assert player.heard("Mum offers Dad Park Lane for £10")


def test_the_main_button_bids_what_has_been_typed_without_enter(player):
    sit_at(player, monopoly(), 1, 2)
    for name in ("Throw the dice", "Auction it"):
        player.click(name)
    player.type("Next bid", "1501", enter=False)
    assert player.table.prompt.main.why_not == "You have only £1,500."
    player.type("Next bid", "73", enter=False)
    assert player.table.prompt.main.label == "Bid £73"
    player.click(player.table.prompt.main)
    assert player.heard("Dad bids £73")


@pytest.mark.parametrize(
    ("at", "dice", "prompt"),
    [
        (0, (1, 2), "Mum, you paid Dad £8 rent. Now pass the dice."),
        (0, (2, 2), "Mum, you paid £200 in tax. A double: throw again!"),
        (37, (1, 2), "Mum, that’s £400 for landing on GO! Now pass the dice."),
        (27, (1, 2), "Mum, off to jail you go! Now pass the dice."),
        (7, (1, 2), "Mum, pass the dice when you are ready."),
    ],
)
def test_the_prompt_says_what_came_of_a_throw(player, at, dice, prompt):
    moment = monopoly(land_on_go=400, take_backs="anything").with_player("Dad", owns=BROWNS)
    sit_at(player, moment.with_player("Mum", at=at), *dice)
    player.click("Throw the dice")
    assert prompt in player.words()
    player.click("Take back")
    assert "Mum, it’s your turn to throw." in player.words()


def test_a_site_that_was_pointed_at_does_not_hide_the_next_card(player):
    sit_at(player, monopoly().with_card("chance", "pay", 150), 3, 4)
    player.click("Mayfair")
    canvas = player.table.board.canvas
    assert canvas.scene.reading == site("Mayfair")
    player.press("Space")
    assert (canvas.scene.reading, CARDS[canvas.scene.card].numbers) == (None, (150,))


def test_the_dice_can_be_clicked_but_only_to_throw(player):
    sit_at(player, monopoly(), 1, 2)
    canvas = player.table.board.canvas
    dice = canvas.mapTo(player.window, canvas.to_pixels(dice_area(canvas.plan.centre)).center())
    for _ in range(2):
        player.click_at(dice)
    assert (public(player).players[0].at, cash(player)[0]) == (3, 1500)


@pytest.mark.parametrize(("prize", "titles"), [(200, set()), (400, {"Right on GO!"})])
def test_400_on_go_makes_the_headlines(player, prize, titles):
    sit_at(player, monopoly(land_on_go=prize), 1, 2)
    board, shown = player.table.board, []
    for motion in board.animate(Paid(BANK, 0, prize, "go")):
        if motion.frame:
            motion.frame(1)
        shown.append(board.canvas.scene.headline)
    assert {headline.title for headline in shown if headline} == titles
    assert shown[-1] is None


def test_a_timed_game_shows_how_long_is_left(player):
    sit_at(player, monopoly(ending="time_limit", minutes=60), 1, 2)
    assert "60 minutes to play." in notices(player.table.board.canvas.scene)


@pytest.mark.parametrize(
    ("holding", "label"),
    [
        ({"owns": ["Mayfair"]}, "Rent"),
        ({"owns": BLUES}, "With the whole set"),
        ({"owns": ["Mayfair"], "mortgaged": ["Park Lane"]}, "Rent"),
        ({"owns": BLUES, "houses": 3}, "3 houses"),
        ({"owns": BLUES, "houses": 5}, "Hotel"),
        ({"mortgaged": BLUES}, None),
    ],
)
def test_a_deed_picks_out_the_rent_that_it_charges(holding, label):
    game = monopoly().with_player("Dad", **holding)
    line = rent_now(game.rules.view(game.state, None), site("Mayfair"))
    assert (line and line.label) == label


def test_a_loan_is_made_and_repaid(player):
    sit_at(player, monopoly(loans=True), 1, 2)
    player.click("Trade")
    player.type("Cash from Mum", "200")
    for name in (
        "As a loan",
        "Make the offer",
        "Accept",
        "Dad’s card",
        "Loans",
        "Owed to Mum. Repay £50",
    ):
        player.click(name)
    assert (cash(player), public(player).loans[0].amount) == ([1350, 1650, 1500], 150)


def test_the_debt_panel_lists_the_ways_to_raise_the_money(player):
    moment = monopoly(deeds_for_debts=True).with_player("Dad", owns=BLUES, houses=1)
    moment.with_player("Mum", at=36, cash=0, owns=BROWNS, houses=1).with_player(
        "Mum", owns=["Pall Mall"]
    )
    sit_at(player, moment, 1, 2)
    player.click("Throw the dice")
    assert "Mum must raise £200" in player.words()
    for name in (
        "Pall Mall. Hand over",
        "The buildings on the brown set. Sell all",
        "Old Kent Road. Mortgage",
    ):
        player.click(name)
    assert (cash(player), public(player).agenda) == ([20, 1560, 1500], ())


def places(player):
    """Where each of the panel's buttons is, by its right-hand end, however far it is scrolled."""
    [panel] = player.usable(Panel)
    for bar in panel.findChildren(QScrollBar):
        bar.setValue(0)
    buttons = [one for one in player.usable(QAbstractButton) if panel.isAncestorOf(one)]
    return {one: one.mapTo(player.window, one.rect().topRight()) for one in buttons}


@pytest.fixture(params=[100, 200])
def reader(player, request):
    player.program.display.prefer(
        replace(player.program.display.preferences, text_size=request.param)
    )
    return player


def test_in_a_debt_every_button_keeps_its_place_and_a_spent_one_says_why(reader):
    moment = monopoly(deeds_for_debts=True).with_player("Dad", owns=BLUES, houses=2)
    moment.with_player("Mum", at=36, cash=0, owns=BROWNS, houses=1)
    sit_at(reader, moment.with_player("Mum", owns=["Pall Mall", "Strand", "Bond Street"]), 1, 2)
    reader.click("Throw the dice")
    before = places(reader)
    for name in (
        "Pall Mall. Hand over",
        "Strand. Mortgage",
        "The buildings on the brown set. Sell all",
    ):
        reader.click(name)
        assert before.items() <= places(reader).items()
        moves_made = reader.match.position.moves
        reader.click(name)
        assert reader.find(name).why_not in reader.words()
        assert reader.match.position.moves == moves_made
    reader.click("Old Kent Road. Hand over")
    assert public(reader).owners[site("Old Kent Road")] == 1


def test_redeeming_does_not_take_the_place_of_mortgaging_nor_a_page_move_the_tabs(reader):
    moment = monopoly().with_player("Mum", owns=[*BROWNS, *ORANGES, "Strand"])
    sit_at(reader, moment, 1, 2)
    reader.click("Mum’s card")
    [panel] = reader.usable(Panel)
    top = panel.y()
    reader.click(next(one for one in places(reader) if one.label == "Mortgage"))
    before = places(reader)
    for _ in range(2):
        reader.click("Old Kent Road. Mortgage")
    assert (cash(reader)[0], panel.y()) == (1530, top)
    assert before.items() <= places(reader).items()
    reader.click("Old Kent Road. Redeem")
    assert cash(reader)[0] == 1497


def test_bidders_keep_their_places_as_others_bid_and_drop_out(reader):
    sit_at(reader, monopoly("Mum", "Dad", "Ellie", "Gran"), 1, 2)
    reader.click("Throw the dice")
    reader.click("Auction it")
    before, grans = places(reader), reader.find("Gran: drop out")
    for name in ("+£100", "Dad: bid", "Ellie: drop out", "Mum: bid"):
        reader.click(name)
        assert places(reader)[grans] == before[grans]


def test_choosing_a_partner_moves_nothing_in_the_trade_panel(player):
    def layout():
        return {one.accessibleName(): place for one, place in places(player).items()}

    moment = monopoly("Mum", "Dad", "Bartholomew", "Wilhelmina", "Christopher")
    moment.with_player("Mum", owns=BROWNS).with_player("Dad", owns=["Strand"])
    sit_at(player, moment.with_player("Wilhelmina", owns=[*ORANGES, *BLUES]), 1, 2)
    player.click("Trade")
    player.click("Whitechapel Road")
    before = layout()
    player.click("Trade with Wilhelmina")
    kept = [name for name in layout() if name in before]
    assert {"Whitechapel Road", "Trade with Christopher", "Make the offer"} <= set(kept)
    assert [name for name in kept if layout()[name] != before[name]] == []


def test_the_table_can_agree_to_cash_up(player):
    sit_at(player, monopoly().with_player("Ellie", owns=["Strand"]), 1, 2)
    for name in ("Pause", "Cash up", "Cash up"):
        player.click(name)
    player.wait_for_the_result()
    assert "Ellie wins!" in player.words()
    assert player.match.entry.move == moves.CashUp()


def test_squares_and_tokens_reach_a_screen_reader_and_the_arrow_keys(player):
    sit_at(player, monopoly().with_player("Dad", owns=BLUES, houses=2, at="Mayfair"), 1, 2)
    canvas = player.table.board.canvas
    board = QAccessible.queryAccessibleInterface(canvas)
    children = map(board.child, range(board.childCount()))
    names = [child.text(QAccessible.Text.Name) for child in children if not child.state().invisible]
    assert len(names) == len(SQUARES) + 3
    assert {
        "Mayfair. Owned by Dad. 2 houses. Rent now £600. Here: Dad",
        "Dad’s token, on Mayfair",
    } <= set(names)
    canvas.focus_spot(0)
    player.press("Left")
    assert player.window.focusWidget().accessibleName() == "Old Kent Road. For sale: £60"


def test_a_panel_is_only_as_tall_as_what_it_holds(player):
    heights = []
    for names in (("Mum", "Dad"), tuple("ABCDE")):
        sit_at(player, monopoly(*names), 1, 2)
        player.click("Throw the dice")
        player.click("Auction it")
        [panel] = player.usable(Panel)
        heights.append(panel.height())
    assert heights[0] + 3 * 38 <= heights[1] < player.table.board.canvas.height() * 0.7


def test_a_landlord_calls_rent_by_mouse_or_by_key(player):
    sit_at(player, monopoly(rent_must_be_claimed=True).with_player("Ellie", owns=BROWNS), 1, 2)
    player.click("Rent!")
    assert "There is no rent to claim." in player.words()
    for name in ("Throw the dice", "Pass the dice", "Rent!"):
        player.click(name)
    assert cash(player) == [1492, 1500, 1508]
    player.click("Take back")
    player.press("R")
    player.wait_until(lambda: cash(player) == [1492, 1500, 1508])
    assert player.match.entry.move == moves.ClaimRent()


def test_a_computer_gives_a_person_time_to_call_rent(player, monkeypatch):
    monkeypatch.setattr("compendium_games.monopoly.board.rent_call.GRACE_MS", 3_600_000)
    moment = monopoly(rent_must_be_claimed=True).with_computer("Dad")
    sit_at(player, moment.with_player("Ellie", owns=BROWNS), 1, 2)
    player.click("Throw the dice")
    player.click("Pass the dice")
    assert "Dad is waiting" in player.words()
    player.click("Rent!")
    player.wait_for_a_person()
    assert player.heard("Mum pays Ellie £8 rent")


def test_three_of_a_kind_go_to_whichever_square_is_clicked(player):
    sit_at(player, monopoly(speed_die=True).with_player("Mum", lapped=True), 2, 2, 2)
    player.click("Throw the dice")
    player.click("Mayfair")
    assert "Mum, would you like to buy Mayfair?" in player.words()


def test_a_deed_is_sold_to_the_bank_from_a_players_card(player):
    sit_at(player, monopoly(sell_to_bank=True).with_player("Dad", owns=["Strand"]), 1, 2)
    player.click("Dad’s card")
    player.click("Strand. Sell: £220")
    assert cash(player)[1] == 1720


def test_atlantic_city_is_played_in_dollars(player):
    sit_at(player, monopoly(edition="atlantic_city"), 1, 2)
    for name in ("Throw the dice", "Auction it", "+$50", "Ellie: bid $50"):
        player.click(name)
    assert "Auction: Baltic Avenue" in player.words()
    assert "£" not in player.words()


def editor_in(player, blob=None):
    editor = EditionEditor(blob, GAME.preset())
    editor.setParent(player.window)
    editor.setGeometry(0, 0, 1080, 480)
    editor.show()
    player.settle()
    return editor


def test_the_editor_renames_squares_cards_tokens_and_currency(player):
    editor = editor_in(player)
    player.type("Square 40: Mayfair", "  Gran’s House ")
    player.click("Chance")
    player.type("Chance 1:", "Home for tea, to {square}.")
    player.click("Tokens and money")
    player.type("Currency", "sweets")
    player.type("Token 1", "Dennis the dog")
    words = {
        "Currency": "sweets",
        "Square 40": "Gran’s House",
        "Chance 1": "Home for tea, to {square}.",
        "Token 1": "Dennis the dog",
    }
    assert edition_file.read(editor.content()) == Renaming("london", words)
    player.choose("Based on", "Atlantic City")
    del words["Chance 1"]
    assert edition_file.read(editor.content()) == Renaming("atlantic_city", words)


def test_the_editor_opens_a_stored_edition_and_says_what_must_be_put_right(player):
    blob = edition_file.write(Renaming("atlantic_city", {"Square 2": "The Shed"}))
    editor = editor_in(player, blob)
    assert (player.find("Square 2: Med", QLineEdit).text(), editor.content()) == ("The Shed", blob)
    player.type("Square 4: Baltic", "the shed")
    with pytest.raises(CompendiumError, match="Squares 2 and 4 are both called"):
        editor.content()


def test_a_game_is_played_to_its_end_by_keyboard_alone(player):
    player.keys_only = True
    player.sit_down("monopoly", seed=3, ending="round_limit", rounds=5)
    while player.match.turn:
        before = player.match.position.moves
        player.click(player.table.prompt.main)
        assert player.match.position.moves > before
    player.wait_for_the_result()
    [winner] = player.match.result.winners
    assert f"{player.match.seats[winner].name} wins!" in player.words()
    assert public(player).ending == "rounds"


def test_building_bidding_and_three_of_a_kind_need_no_mouse(player):
    player.keys_only = True
    moment = monopoly("Mum", "Dad", speed_die=True).with_player("Mum", lapped=True)
    sit_at(player, moment.with_player("Dad", owns=BROWNS), 2, 2, 2)
    player.click("Dad’s card")
    player.click("Old Kent Road. House")
    player.press("Escape")
    for name in ("Throw the dice", "Mayfair", "Auction it", "Dad: bid", "Mum: drop out"):
        player.click(name)
    assert public(player).buildings[site("Old Kent Road")] == 1
    assert public(player).owners[site("Mayfair")] == 1


@pytest.mark.parametrize("edition", ["london", "atlantic_city"])
def test_a_screen_reader_finds_all_forty_squares(player, edition):
    sit_at(player, monopoly(edition=edition), 1, 2)
    board = QAccessible.queryAccessibleInterface(player.table.board.canvas)
    children = map(board.child, range(board.childCount()))
    names = [child.text(QAccessible.Text.Name) for child in children if not child.state().invisible]
    squares = [name for name in names if "’s token" not in name]
    assert len(squares) == 40
    for heard, name in zip(sorted(squares), sorted(player.match.house.board.names), strict=True):
        assert heard.startswith(name)


def test_what_is_painted_on_a_deed_or_a_square_can_also_be_heard(player):
    sit_at(player, monopoly(free_parking="card_fines", free_parking_float=50), 1, 2)
    assert player.find("Mayfair").accessibleDescription() == (
        "The dark blue set. Rent: £50. With the whole set: £100. 1 house: £200. 2 houses: £600. "
        "3 houses: £1,400. 4 houses: £1,700. Hotel: £2,000. Houses cost £200 each. "
        "Mortgage value £200"
    )
    for name in ("GO. Collect £200", "Super Tax. Pay £100", "Free Parking. Jackpot £50"):
        assert player.can_see(name)
