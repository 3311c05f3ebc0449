import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from compendium.engine import Concede
from compendium.engine.cup import Cup
from compendium.engine.discovery import installed_games, load_game
from compendium.kit import theme
from compendium.kit.canvas import Canvas, Spot
from compendium.kit.text import Line
from compendium.testing import company

Role = QAccessible.Role
CONTROLS = {Role.Button, Role.CheckBox, Role.ComboBox, Role.EditableText, Role.Slider}


def tree(node):
    yield node
    for number in range(node.childCount()):
        if (child := node.child(number)) and not child.state().invisible:
            yield from tree(child)


def controls(player):
    nodes = tree(QAccessible.queryAccessibleInterface(player.window))
    return [node for node in nodes if node.role() in CONTROLS]


def assert_all_named(player):
    found = controls(player)
    assert found
    assert [node.object() for node in found if not node.text(QAccessible.Text.Name)] == []


def test_no_screen_of_the_shell_has_an_unnamed_control(player, toy):
    store = player.store
    store.family.welcome("Mum")
    store.matches.start(toy, company("Mum", "Dad"), toy.preset(), 1).play(0, Concede())
    store.cups.start(Cup.drawn("toy", company("Mum", "Dad", "Gran"), {}, 1))
    for path in (
        ["Family", "Merge Mum"],
        ["Settings", "About"],
        ["Record book", "Head to head", "Records", "Trophies"],
        ["Games night", "Add a game", "League", "Cup", "The computer"],
        ["Play on", "Print"],
        ["Play on", "Play the next tie", "Pause", "Change a house rule"],
        ["Saved games", "Replay"],
        ["Saved games", "See the result"],
        ["Toy", "Mum", "The computer", "Done", "Change Mum", "Done", "Our own track", "Make a new"],
    ):
        player.program.shelf()
        player.settle()
        assert_all_named(player)
        for name in path:
            player.click("Play on: Toy Cup" if name == "Play on" else name)
            assert_all_named(player)


@pytest.mark.parametrize("game_id", installed_games())
def test_each_games_screens_name_every_control_and_square(player, game_id):
    player.program.set_up(installed_games()[game_id])
    player.settle()
    player.press("Escape")
    assert_all_named(player)
    player.sit_down(game_id)
    player.lift_curtain()
    assert_all_named(player)
    heard = [node for node in controls(player) if isinstance(node.object(), Spot)]
    squares = [spot for c in player.usable(Canvas) for spot in c.spots.values() if spot.isVisible()]
    assert heard
    assert set(squares) <= {node.object() for node in heard}


@pytest.mark.parametrize("size", [(1024, 600), (1366, 700), (1920, 1080)], ids=str)
@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_with_the_most_players_and_the_longest_names_every_button_is_in_sight(
    player, game_id, size
):
    game = load_game(game_id)
    count = max(
        n for n in range(game.description.max_players + 1) if n < 3 or game.preset().allows(n)
    )
    player.window.resize(*size)
    player.sit_down(game_id, [f"{'W' * 39}{number}" for number in range(count)])
    player.lift_curtain()
    scrolled = player.usable(QScrollArea)
    for button in player.usable(QAbstractButton):
        if not any(area.isAncestorOf(button) for area in scrolled) and not isinstance(button, Spot):
            place = QRect(button.mapTo(player.window, button.rect().topLeft()), button.size())
            assert player.window.rect().contains(place), button.accessibleName()
            assert button.parentWidget().rect().contains(button.geometry()), button.accessibleName()


def test_the_keyboard_alone_goes_from_the_shelf_to_a_result(player, toy):
    player.relaunch()
    player.keys_only = True
    player.click("Toy")
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.click("Done")
    player.choose("Taking back", "Never")
    player.click("Start the game")
    while player.match.turn:
        player.click("Throw")
    player.wait_for_the_result()
    player.click("Play again")
    assert (player.match.id, player.match.house.take_backs) == (2, "never")


def test_a_persons_text_size_follows_their_turn_and_the_board_is_read_from_a_card(player):
    family = player.store.family
    player.sit_down("monopoly")
    family.change(family.welcome(player.match.seats[player.match.turn.seat].name), text_size=200)
    player.open(player.match.id)
    assert theme.BODY.enlarged().size == 32
    player.table.board.canvas.focus_spot(39)
    player.wait_until(lambda: player.table.caption.facts[:2] == ["Mayfair", "For sale: £400"])
    card, table = player.table.caption.geometry(), player.table
    for needed in (table.board, table.prompt):
        assert not card.intersects(QRect(needed.mapTo(table, QPoint()), needed.size()))
    mover = player.match.turn.seat
    while player.match.turn.seat == mover:
        player.click(player.table.prompt.main)
    assert theme.BODY.enlarged().size == 16


def test_the_familys_text_size_magnifies_the_other_screens_which_still_work(player):
    player.click("Settings")
    player.choose("Text size", "Text 200%")
    assert (theme.scale(), player.window.current.width()) == (2, player.window.width())
    player.click("Close")
    player.click("Record book")
    assert theme.scale() == 2
    player.sit_down("monopoly")
    assert (theme.scale(), theme.text_size(), player.table.size()) == (1, 2, player.window.size())


def test_high_contrast_repaints_everything_and_can_be_undone(player):
    def corner():
        player.settle()
        return player.window.grab().toImage().pixelColor(30, 90).name()

    usual = corner()
    player.program.display.prefer(replace(player.program.display.preferences, high_contrast=True))
    assert (corner(), theme.CREAM.name()) != (usual, "#f7eed7")
    assert (theme.CREAM.name(), theme.SEPIA.name()) == ("#ffffff", "#000000")
    player.program.display.prefer(replace(player.program.display.preferences, high_contrast=False))
    assert corner() == usual


def test_a_screen_is_measured_in_its_own_face_and_not_the_last_readers(player, toy):
    def title_width():
        player.settle()
        return next(w for w in player.usable(Line) if w.text() == "PARLOUR COMPENDIUM").width()

    usual, family = title_width(), player.store.family
    family.change(family.welcome("Mum"), readable_face=True)
    player.sit_down("toy")
    player.click("Shelf")
    assert title_width() == usual


def test_magnifying_keeps_the_focus_so_that_escape_still_works(player):
    player.keys_only = True
    player.click("Settings")
    player.choose("Text size", "Text 200%")
    player.press("Escape")
    assert not player.can_see("High contrast")
