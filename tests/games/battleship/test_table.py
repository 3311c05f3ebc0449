"""Battleship through its widgets."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from compendium.testing import company
from compendium_games.battleship.board.roster import Roster
from compendium_games.battleship.game import GAME
from tests.games.battleship.moment import CLASSIC, EVERY_HIT, MISSES, Battle, battle
from tests.shell.test_curtain import everything_written

RIGHT = Qt.MouseButton.RightButton
FOUR = ("Mum", "Ellie", "Dad", "Gran")


def centre(player, name):
    spot = player.find(name)
    return spot.mapTo(player.window, spot.rect().center())


def placed(player):
    """The squares of each craft on the grid of whoever is placing."""
    draft = player.table.board.dockyard.draft
    return [" ".join(map(draft.sea.grid.name, ship)) for ship in draft.layout().ships]


def keys(player, text):
    for letter in text:
        QTest.keyClick(player.window.windowHandle(), letter)
    player.press("Return")


def fleets_in_sight(player):
    """Whose ships anything in the window tells of, seen or unseen."""
    texts = [t for t in everything_written(player) if ": the " in t or ": your " in t]
    return sorted({text.partition("’s")[0] if "’s" in text else "placer" for text in texts})


@pytest.fixture
def mum(player):
    """About to hide her fleet."""
    player.sit_down("battleship")
    player.click("I’m Mum")
    return player


@pytest.mark.slow
def test_two_people_play_to_the_end_and_never_see_each_others_fleet(player):
    player.sit_down("battleship", width=7, height=7)
    for name in ("Mum", "Ellie"):
        assert fleets_in_sight(player) == []
        player.click(f"I’m {name}")
        player.click("Scatter")
        assert fleets_in_sight(player) == ["placer"]
        player.click("Ready")
    while turn := player.match.turn:
        assert not player.curtain.isVisible()
        assert fleets_in_sight(player) == []
        [shot] = player.match.thinker(GAME.levels["hard"])().move.shots
        name = player.match.house.sea.grid.name(shot.square)
        player.click(f"{player.match.seats[shot.target].name}’s {name}: not called")
        assert player.match.turn != turn
    player.wait_for_the_result()
    assert f"{player.match.seats[player.match.result.winners[0]].name} wins!" in player.words()
    assert fleets_in_sight(player) == ["Ellie", "Mum"]


@pytest.mark.slow
def test_whatever_mum_hid_ellie_sees_the_very_same_all_the_way_through(player):
    def look():
        player.settle()
        return everything_written(player), player.window.grab().toImage()

    seen = []
    for destroyer in ("A9 B9", "G6 G7"):
        Battle().place(*CLASSIC[:4], destroyer).open_in(player)
        looks = [look()]
        player.click("I’m Ellie")
        for craft, square in enumerate(["C1", "B3", "B5", "B7", "A9"]):
            player.click(GAME.preset().sea.craft[craft].name)
            player.click(f"{square}: empty")
        looks.append(look())
        for control in ("Ready", "Ellie’s J1", "Mum’s A1", "Ellie’s J2", "Look at my", "I’m Ellie"):
            player.click(control)
            looks.append(look())
        player.click("Take back")
        player.click("Everyone agrees")
        looks.append(look())
        player.open(player.match.id)
        player.click("Commentary")
        seen.append([*looks, look()])
    assert seen[0] == seen[1]


def test_taking_back_a_placing_or_resuming_asks_for_its_owner_and_keeps_their_work(mum):
    mum.click("Scatter")
    fleet = placed(mum)
    mum.click("Ready")
    mum.click("I’m Ellie")
    assert placed(mum) == []
    mum.click("Take back")
    assert fleets_in_sight(mum) == []
    mum.relaunch()
    mum.click("Play on")
    assert fleets_in_sight(mum) == []
    mum.click("I’m Mum")
    assert placed(mum) == fleet
    mum.press("Escape")
    assert fleets_in_sight(mum) == []


@pytest.mark.parametrize("ending", ["Ellie’s J1", "Hide my secrets", "Pause"])
def test_a_peek_goes_through_the_curtain_and_does_not_linger(player, ending):
    battle().open_in(player)
    player.click("Look at my fleet")
    assert fleets_in_sight(player) == []
    player.click("I’m Mum")
    assert fleets_in_sight(player) == ["Mum"]
    player.click(ending)
    assert fleets_in_sight(player) == []


def test_alone_against_the_computer_ones_own_fleet_stays_in_sight(player):
    mum, other = company("Mum", "Babbage")
    player.sit_down("battleship", [mum, replace(other, people=(), level="hard")])
    player.press("S")
    player.press("Space")
    player.wait_for_a_person()
    keys(player, "b4")
    player.wait_for_a_person()
    assert (player.match.position.moves, fleets_in_sight(player)) == (4, ["Mum"])


def test_a_ship_is_dragged_turned_and_dragged_home(mum):
    mum.drag(centre(mum, "Carrier"), centre(mum, "E5:"))
    assert placed(mum) == ["C5 D5 E5 F5 G5"]
    mum.click("D5:", RIGHT)
    assert placed(mum) == ["D4 D5 D6 D7 D8"]
    mum.drag(centre(mum, "D8:"), centre(mum, "Destroyer"))
    assert placed(mum) == []


def test_a_bad_place_says_why_and_the_ship_goes_back(mum):
    mum.drag(centre(mum, "Carrier"), centre(mum, "E5:"))
    mum.drag(centre(mum, "Cruiser"), centre(mum, "G5:"))
    assert "The cruiser would be on top of the carrier." in mum.words()
    mum.drag(centre(mum, "E5:"), centre(mum, "E1:") - QPoint(0, 42))
    assert "The carrier would stick out over the edge." in mum.words()
    mum.click("Ready")
    assert "Still to place: battleship, cruiser, submarine and destroyer." in mum.words()
    assert placed(mum) == ["C5 D5 E5 F5 G5"]


def test_a_ship_put_down_or_turned_by_the_edge_slides_on_to_the_grid(mum):
    mum.drag(centre(mum, "Carrier"), centre(mum, "A1:"))
    assert placed(mum) == ["A1 B1 C1 D1 E1"]
    mum.click("C1:", RIGHT)
    assert placed(mum) == ["C1 C2 C3 C4 C5"]


def test_picking_up_a_ship_and_then_scattering_leaves_five_ships_of_17_squares(mum):
    mum.click("Scatter")
    mum.click(f"{placed(mum)[0].split()[0]}:")
    mum.click("Scatter")
    mum.click("Ready")
    ships = mum.match.position.state.layouts[0].ships
    assert (len(ships), len(set(sum(ships, ())))) == (5, 17)


def test_an_arrow_with_nothing_picked_up_changes_nothing(mum):
    mum.click("Scatter")
    fleet = placed(mum)
    for key in ("Left", "Down", "Up", "Right"):
        mum.press(key)
    assert placed(mum) == fleet


def test_turn_turns_the_ship_that_has_just_been_placed(mum):
    for key in ["Up", "Up", "Up", "Return", "Return"]:
        mum.press(key)
    assert placed(mum) == ["C3 D3 E3 F3 G3"]
    mum.click("Turn")
    assert placed(mum) == ["E1 E2 E3 E4 E5"]


def test_a_fleet_is_placed_and_a_shot_fired_by_keyboard_alone(mum):
    for key in ["Up", "Up", "Up", "Return", "Return", "Down", "Down", "Down", "Return", "R"]:
        mum.press(key)
    mum.press("Return")
    assert placed(mum) == ["C3 D3 E3 F3 G3", "E5 E6 E7 E8"]
    for key in ["S", "Space", "Return", "S", "Space", "Down", "Down", "Right", "Return", "Return"]:
        mum.press(key)
    assert mum.heard("Mum fires at B2")
    assert mum.heard("Ellie fires at A1")


def test_the_captive_is_hidden_by_clicking_an_island(player):
    player.sit_down("battleship", preset="hex_islands")
    player.click("I’m Mum")
    player.click("Scatter")
    for island in ("C3", "H9"):
        player.click(f"{island}: an island")
    player.click("Ready")
    assert player.match.position.state.layouts[0].captive == 87


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("k11", "There is no K11. Call one of A1 to J10."),
        ("fire", "Type a letter and then a number"),
        ("j1", "J1 has been called already."),
        ("a1 a2", "You have only 1 shot this turn."),
        ("mum a1", "That is your own grid."),
    ],
)
def test_a_bad_call_says_why_and_costs_nothing(player, typed, why):
    battle().exchange(MISSES[:1], MISSES).open_in(player)
    keys(player, typed)
    assert why in player.words()
    keys(player, "B 9")
    assert player.heard("Mum fires at B9: a hit")


def test_a_salvo_is_marked_changed_and_then_fired(player):
    battle(shots=3, salvo_report="totals_only").open_in(player)
    for square in ("A1", "J9", "J9", "J1"):
        player.click(f"Ellie’s {square}:")
    player.click("Fire the salvo")
    assert "First choose 1 more square" in player.words()
    player.click("Ellie’s J2:")
    player.click("Fire the salvo")
    assert player.can_see("Ellie’s J2: 1 hit among A1, J1 and J2")


def test_in_a_free_for_all_a_typed_shot_can_name_its_target(player):
    battle(FOUR).open_in(player)
    keys(player, "dad a1")
    player.click("Change whom typed shots are for")
    player.type("Call a square", "J1")
    assert player.heard("Mum fires at Dad’s A1")
    assert player.heard("Ellie fires at Gran’s J1")


def test_in_a_free_for_all_each_player_keeps_their_own_enemy(player):
    battle(("Mum", "Ellie", "Dad")).open_in(player)
    for call in ("dad j1", "j2", "ellie j3", "j4"):
        keys(player, call)
    assert player.heard("Ellie fires at Dad’s J2")
    assert player.heard("Mum fires at Dad’s J4")


def test_pot_luck_fires_a_single_shot_but_only_fills_up_a_salvo(player):
    battle().open_in(player)
    player.click("Pot luck")
    assert player.heard("Mum fires at")
    battle(shots=3).open_in(player)
    player.click("Ellie’s A1:")
    player.click("Pot luck")
    aim = player.table.board.battle.aim
    assert (aim[0], len(set(aim)), player.match.position.moves) == ((1, 0), 3, 2)


def large_grids(player):
    seats = player.match.seats
    return [seat.name for seat in seats if player.find(f"{seat.name}’s A1:").width() >= 20]


def test_where_grids_would_be_tiny_the_one_being_fired_at_has_the_room(player):
    player.window.resize(1024, 600)
    battle(FOUR, width=20, height=20).open_in(player)
    assert large_grids(player) == ["Ellie"]
    player.click("Gran’s K9:")
    assert (large_grids(player), player.match.position.moves) == (["Gran"], 4)
    keys(player, "k9")
    assert player.heard("Mum fires at Gran’s K9")
    assert large_grids(player) == ["Dad"]
    player.click("Change whom typed shots are for")
    assert large_grids(player) == ["Gran"]
    player.click("Look at my fleet")
    player.click("I’m Ellie")
    assert large_grids(player) == ["Ellie"]


def test_four_grids_of_the_usual_size_can_all_be_fired_at_with_one_click(player):
    battle(FOUR).open_in(player)
    assert large_grids(player) == list(FOUR)
    player.click("Gran’s A1:")
    assert player.heard("Mum fires at Gran’s A1")


def test_a_sunken_ship_is_shown_where_it_must_lie(player):
    battle().exchange(["A9", "B9", "A1"], MISSES).open_in(player)
    assert player.can_see("Ellie’s A9: a hit, wreck of the destroyer")
    assert fleets_in_sight(player) == []


def test_the_list_of_aircraft_shows_the_squares_that_each_one_fills(qapp):
    house, picture = GAME.preset("air_battle"), QImage(900, 900, QImage.Format.Format_ARGB32)
    picture.fill(0)
    roster = Roster(house, QRectF(picture.rect()), 40)
    with QPainter(picture) as painter:
        roster.draw_craft(painter, 0, gone=False)
    corners = {
        (x, y): roster.slots[0].origin + QPointF(x - 0.42, y - 0.42) * roster.step
        for x in range(5)
        for y in range(4)
    }
    shaded = {cell for cell, at in corners.items() if picture.pixelColor(at.toPoint()).alpha()}
    assert shaded == set(house.sea.craft[0].shape)


@pytest.mark.parametrize(("report", "crossed_off"), [("name", 1), ("sunk_only", 0), ("silent", 0)])
def test_a_craft_is_crossed_off_only_when_it_is_named(player, report, crossed_off):
    battle(sinking_report=report).exchange(["A9", "B9"], MISSES).open_in(player)
    assert player.can_see(f"Ellie’s destroyer: {crossed_off} of 1 crossed off")


@pytest.mark.parametrize("look", ["sea", "paper", "sky"])
def test_a_hit_and_a_miss_can_be_told_apart_in_grey(player, look):
    shades = []
    for destroyer in ("A9 B9", "G6 G7"):
        game = Battle(look=look).place(*CLASSIC).place(*CLASSIC[:4], destroyer)
        game.exchange(["A9"], MISSES).open_in(player)
        square = player.table.board.battle.grab(player.find("Ellie’s A9").geometry()).toImage()
        grey = square.scaled(32, 32).convertToFormat(QImage.Format.Format_Grayscale8)
        shades.append(bytes(grey.constBits()))
    assert sum(abs(hit - miss) > 40 for hit, miss in zip(*shades, strict=True)) > 32 * 32 / 10


@pytest.mark.parametrize(("square", "scenes"), [("B9", 3), ("J9", 2)])
def test_a_shell_flies_and_lands_and_a_sinking_has_its_banner(player, square, scenes):
    game = battle().exchange(["A9"], MISSES)
    game.open_in(player)
    game.fire("Mum", square)
    board, pictures = player.table.board, set()
    for event in game.match.entry.events:
        for motion in board.animate(event):
            motion.frame(0.5)
            picture = board.grab().toImage()
            pictures.add(bytes(picture.constBits()))
    assert len(pictures) == scenes


def test_a_hint_points_at_its_square_without_lifting_the_curtain(player):
    battle().exchange(["A1", "B1"], MISSES).open_in(player)
    player.click("Hint")
    player.wait_until(lambda: "Fire at C1." in player.words())
    assert (player.table.board.battle.hinted, fleets_in_sight(player)) == (((1, 2),), [])


def test_a_whole_game_is_played_by_keyboard_alone(player):
    player.keys_only = True
    player.sit_down("battleship", width=6, height=6, hit_shoots_again=True)
    for name in ("Mum", "Ellie"):
        for control in (f"I’m {name}", "Scatter", "Ready"):
            player.click(control)
    for square in sum(player.match.position.state.layouts[1].ships, ()):
        player.click(f"Ellie’s {player.match.house.sea.grid.name(square)}:")
    player.wait_for_the_result()
    assert "Mum wins!" in player.words()


@pytest.mark.parametrize(("preset", "squares"), [("classic", 200), ("hex_islands", 220)])
def test_a_screen_reader_finds_every_square(player, preset, squares):
    Battle(preset=preset).scattered().open_in(player)
    board = QAccessible.queryAccessibleInterface(player.table.board.battle)
    names = [board.child(n).text(QAccessible.Text.Name) for n in range(board.childCount())]
    assert all(names)
    assert len({name for name in names if re.match(r"\w+’s [A-J]\d+: ", name)}) == squares


def test_looking_back_over_a_finished_game_shows_both_fleets_from_the_start(player):
    battle().exchange(MISSES, EVERY_HIT).open_in(player)
    player.click("Look back")
    player.table.go_to(3)
    player.settle()
    assert player.can_see("Mum’s A9: the destroyer")
    assert player.can_see("Ellie’s A9: the destroyer")


def test_with_three_or_more_pot_luck_is_not_always_at_the_same_enemy(player):
    battle(FOUR, shots=5).open_in(player)
    player.click("Pot luck")
    assert len({shot.target for shot in player.table.board.battle.aim}) > 1


def test_the_box_asks_for_as_many_squares_as_the_salvo_has(player):
    battle(shots=3).open_in(player)
    assert player.find("Call a square", QWidget).placeholderText().startswith("Type 3 squares")


def test_a_quick_game_is_played_out_and_the_loser_starts_the_rematch(player):
    player.sit_down("battleship", ("Mum", "Ellie"), preset="quick")
    while player.match.turn:
        player.wait_for_a_person()
        if player.curtain.isVisible():
            player.lift_curtain()
        elif player.can_see("Scatter"):
            player.click("Scatter")
            player.click("Ready")
        elif player.match.turn:
            player.click("Pot luck")
    assert player.match.position.moves <= 2 + 2 * 36
    player.wait_for_the_result()
    loser = player.match.seats[player.match.result.places.index(2)].name
    player.click("Play again")
    assert player.match.seats[player.match.turn.seat].name == loser
