import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from compendium.engine import Preset
from compendium.kit.tokens import Badge


def gather(player, *names, game="Monopoly"):
    player.click(game)
    for name in names:
        player.type("Name", name)
    player.click("Done")


def test_three_clicks_from_the_shelf_to_the_first_throw_with_everything_remembered(player):
    gather(player, "Mum", "Ellie")
    player.click("Family favourites")
    player.click("An hour")
    player.click("Start the game")
    player.relaunch()
    for name in ("Monopoly", "Start the game", "Throw the dice"):
        player.click(name)
    house = player.match.house
    assert [seat.name for seat in player.match.seats] == ["Mum", "Ellie"]
    assert (house.land_on_go, house.ending, house.minutes, player.match.position.moves) == (
        400,
        "time_limit",
        60,
        1,
    )


def test_the_count_of_places_follows_the_rules(player):
    gather(player, "Mum", "Ellie", game="Cluedo")
    assert "2 of 6 places" in player.words()
    player.click("Murder! (1944)")
    assert "2 of 8 places" in player.words()


def test_too_few_players_get_a_clear_message(player):
    gather(player, "Mum")
    player.click("Start the game")
    assert "Monopoly is for 2 to 8 players, not 1." in player.words()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mum", "Two players are called Mum"),
        ("W" * 41, "up to 40 letters"),
        (" ", "cannot be empty"),
    ],
)
def test_a_wrong_name_gets_a_clear_message_and_stays_to_be_put_right(player, name, message):
    player.click("Monopoly")
    player.type("Name", "Mum")
    player.type("Name", name)
    assert message in player.words()
    assert player.find("Name", QLineEdit).text() == name


def test_a_full_table_says_so(player, toy):
    player.relaunch()
    player.click("Toy")
    for _ in range(5):
        player.click("The computer")
    assert "Toy has only 4 places" in player.words()


def test_people_beyond_the_places_join_the_smallest_teams(player):
    player.click("Dice Football")
    for name in ("Mum", "Dad", "Ellie", "Gran", "Tom"):
        player.type("Name", name)
    player.click("Done")
    player.click("Start the game")
    assert [seat.name for seat in player.match.seats] == ["Mum, Ellie and Tom", "Dad and Gran"]


def test_a_wrong_number_gets_a_clear_message_and_does_not_start_the_game(player):
    gather(player, "Mum", "Ellie")
    player.type("Salary", "lots", enter=False)
    player.click("Start the game")
    assert "“Salary” can be a whole number from £0 to £1,000, not “lots”." in player.words()
    assert player.store.matches.count() == 0


def test_a_number_still_being_typed_counts(player):
    gather(player, "Mum", "Ellie")
    player.type("Salary", "£350", enter=False)
    player.click("Start the game")
    assert player.match.house.salary == 350


def test_search_narrows_the_rules_and_changes_are_marked(player):
    gather(player, "Mum", "Ellie")
    player.type("Search the rules", "JAIL rent")
    assert player.can_see("Rent while in jail")
    assert not player.can_see("Auctions")
    assert "Changed" not in player.words()
    player.click("Rent while in jail")
    assert {"Changed", "1 changed from the book"} <= set(player.words().split("\n"))
    player.click("Reset")
    assert "Changed" not in player.words()


def test_a_rule_appears_only_when_it_matters(player):
    gather(player, "Mum", "Ellie")
    assert not player.can_see("Jackpot starts at")
    player.choose("Free Parking jackpot", "Fines on cards")
    assert player.can_see("Jackpot starts at")


def test_our_own_rules_can_be_saved_used_and_forgotten(player):
    gather(player, "Mum", "Ellie")
    player.click("Auctions")
    player.click("Save ours")
    player.type("Save these rules", "By the book")
    assert "comes with the game" in player.words()
    player.type("Save these rules", "Gran & <i>us</i>")
    player.click("By the book")
    player.click("Gran & <i>us</i>")
    assert not player.find("Auctions").isChecked()
    player.click("Forget these")
    player.click("Forget them")
    assert not player.can_see("Gran &")


def test_teams_tokens_order_and_a_seats_own_rule(player):
    gather(player, "Mum", "Dad", "Gran")
    player.click("Hints for each player")
    player.choose("Hints for Gran", "Any number")
    player.click("Change Mum")
    player.click("Blue anchor")
    player.type("Name", "Ellie")
    player.click("Done")
    grip = player.usable(Badge)[-1]
    start = grip.mapTo(player.window, grip.rect().center())
    player.drag(start, start - QPoint(0, 135))
    player.click("Start the game")
    seats = [(seat.name, seat.token) for seat in player.match.seats]
    assert seats == [("Gran", "rabbit"), ("Mum and Ellie", "anchor"), ("Dad", "teapot")]
    assert [player.match.hints_left(seat) for seat in range(3)] == [None, 3, 3]


def test_the_order_is_changed_without_dragging(player):
    gather(player, "Mum", "Dad", "Gran")
    player.keys_only = True
    for name in ("Change Gran", "1st", "Blue anchor", "Done", "Start the game"):
        player.click(name)
    assert [seat.name for seat in player.match.seats] == ["Gran", "Mum", "Dad"]
    assert player.match.seats[0].token == "anchor"


def test_a_family_of_six_is_all_in_sight_and_enter_ends_the_list(player):
    player.click("Monopoly")
    for name in ("Mum", "Dad", "Sam", "Ellie", "Gran", "Tom", ""):
        player.type("Name", name)
    last = player.find("Give Tom a helping hand")
    assert last.visibleRegion().boundingRect() == last.rect()


def test_what_few_families_need_is_put_away_until_it_is_wanted(player):
    gather(player, "Mum", "Ellie")
    assert not player.can_see("Save ours")
    assert not player.can_see("Starting cash for each player")
    player.click("Give Ellie a helping hand")
    player.click("A little")
    assert "Starting cash for Ellie: £1,750" in player.words()
    assert not player.can_see("What does this do?")
    player.click("Starting cash for each player")
    assert player.find("Starting cash for Ellie", QLineEdit).text() == "£1,750"
    player.type("Search the rules", "salary")
    assert player.can_see("Salary for each player")


def test_a_preset_for_a_larger_company_says_so(player, toy, monkeypatch):
    monkeypatch.setitem(toy.presets, "crowd", Preset("Crowd", players=range(3, 5)))
    player.relaunch()
    gather(player, "Mum", "Ellie", game="Toy")
    player.click("Crowd")
    assert "Crowd is for 3 or 4 players, not 2." in player.words()
    player.click("Add a player")
    player.click("The computer")
    player.click("Done")
    assert player.find("Crowd").isChecked()


def test_a_persons_own_rules_follow_them_through_presets_and_games_without_them(player):
    gather(player, "Mum", "Ellie", "Dad")
    player.click("Hints for each player")
    player.choose("Hints for Ellie", "Any number")
    for name in ("Family favourites", "Start the game", "Shelf", "Monopoly", "Remove Ellie"):
        player.click(name)
    for name in (
        "Start the game",
        "Shelf",
        "Monopoly",
        "Add a player",
        "Ellie",
        "Done",
        "Start the game",
    ):
        player.click(name)
    assert [player.match.hints_left(seat) for seat in range(3)] == [3, 3, None]
    assert "Family favourites" in player.words()


def test_after_a_rename_the_rules_are_remembered_with_whoever_last_played(player, toy):
    player.relaunch()
    gather(player, "Mum", "Ellie")
    for name in ("Family favourites", "Start the game", "Shelf"):
        player.click(name)
    family = player.store.family
    family.rename(family.find("Ellie"), "Eleanor")
    for name in (
        "Toy",
        "Add a player",
        "Eleanor",
        "Done",
        "Start the game",
        "Shelf",
        "Monopoly",
        "Start the game",
    ):
        player.click(name)
    assert ([seat.name for seat in player.match.seats], player.match.house.land_on_go) == (
        ["Mum", "Eleanor"],
        400,
    )
