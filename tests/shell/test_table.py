import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt

from compendium.engine import Advice, Concede
from compendium.kit.board import Action
from compendium.kit.motion import Motion
from compendium.shell.services.display import Preferences
from compendium.testing import company
from tests.toy import Creep, Throw

MUM, ELLIE = company("Mum", "Ellie")
COMPUTER = replace(ELLIE, name="Babbage", people=(), level="thrower")


@pytest.fixture
def game(player, toy):
    player.sit_down("toy")
    return player


def scores(player):
    return player.match.view(None).scores()


def test_a_double_tap_makes_one_move(game):
    game.press("Space")
    with game.hurried():
        game.press("Space")
    assert game.match.position.moves == 1


def test_take_back_and_redo(game):
    game.click("Take back")
    assert "There is no move to take back." in game.words()
    game.click("Creep")
    game.click("Take back")
    assert scores(game) == (0, 0)
    game.click("Redo")
    assert scores(game) == (1, 0)
    assert not game.can_see("Redo")


def test_taking_back_a_throw_asks_everyone(game):
    game.click("Throw")
    game.click("Take back")
    game.click("Everyone agrees")
    assert scores(game) == (0, 0)
    assert game.heard("Mum takes back a move, and everyone agrees")


def test_a_hint_gives_its_reason_and_is_announced(game):
    game.click("Hint")
    game.wait_until(lambda: "Throw. Dice go further. Hints left: 2." in game.words())
    assert game.heard("Mum asks for a hint")
    game.click("Do that")
    assert game.match.entry.move == Throw()


def test_the_computer_minds_a_seat_until_its_person_is_back(game):
    game.click("Pause")
    game.click("Mum: Let the computer mind")
    game.wait_for_a_person()
    assert game.match.entry.move == Throw()
    game.press("Escape")
    game.click("Mum: I’m back")
    game.click("Creep")
    assert game.match.turn.seat == 0
    assert not game.match.seats[0].is_computer


def test_a_person_can_take_over_from_the_computer(player, toy):
    player.sit_down("toy", [MUM, COMPUTER])
    player.click("Pause")
    player.click("Babbage: Let a person take over")
    player.type("Who takes over", "Gran")
    assert player.match.seats[1].people == ("Gran",)


def test_conceding_asks_twice_and_shows_the_result(game):
    game.click("Pause")
    game.click("Mum: Concede")
    assert game.match.turn
    game.click("Concede")
    game.wait_for_the_result()
    assert "Ellie wins!" in game.words()


def test_an_abandoned_game_leaves_the_shelf_but_stays_saved(game):
    for name in ("Pause", "Abandon the game", "Abandon it"):
        game.click(name)
    assert not game.can_see("Play on")
    game.click("Saved games")
    assert "Abandoned" in game.words()


@pytest.fixture
def go_on(player, toy, monkeypatch):
    """Mum has moved, and the computer thinks until this is set."""
    began, go_on = threading.Event(), threading.Event()

    def slowly(view, chance, effort):
        began.set()
        assert go_on.wait(60)
        return Advice(Creep(), "")

    monkeypatch.setitem(toy.levels, "thrower", slowly)
    player.sit_down("toy", [MUM, COMPUTER])
    player.click("Creep")
    player.wait_until(began.is_set)
    yield go_on
    go_on.set()


def test_the_computer_thinks_off_the_windows_thread_and_a_stale_answer_is_dropped(player, go_on):
    player.click("Take back")
    go_on.set()
    player.qtbot.wait(100)
    assert scores(player) == (0, 0)


def test_pausing_stops_the_computer_and_the_clock(player, go_on):
    player.press("Escape")
    go_on.set()
    stopped_at = player.table.conductor.stopwatch.seconds
    player.qtbot.wait(600)
    assert (player.match.position.moves, player.table.conductor.stopwatch.seconds) == (
        1,
        stopped_at,
    )
    player.press("Space")
    player.wait_for_a_person()
    assert player.match.position.moves == 2


def test_time_runs_out_by_itself(player, toy):
    player.sit_down("toy", seconds=1)
    player.wait_until(lambda: player.heard("Mum moves 0"))
    assert player.match.journal[1].position.played == 1


def test_a_click_skips_an_animation_and_is_not_the_next_move(player):
    player.sit_down("monopoly")
    player.program.display.prefer(Preferences(speed="gentle", volume=0))
    player.click("Throw the dice")
    assert player.table.conductor.acting
    player.click(player.table.prompt.main)
    assert (player.table.conductor.acting, player.match.position.moves) == (False, 1)


def test_closing_the_window_in_mid_animation_keeps_the_move(player):
    player.sit_down("monopoly")
    player.program.display.prefer(Preferences(speed="gentle", volume=0))
    player.click("Throw the dice")
    assert player.table.conductor.acting
    player.relaunch()
    player.click("Play on")
    assert player.match.position.moves == 1
    assert player.heard("throws")


def test_the_space_bar_plays_again_but_not_for_someone_who_is_still_tapping(game):
    game.press("Space")
    game.table.host.play(0, Concede())
    game.wait_for_the_result()
    with game.hurried(0.7):
        for _ in range(8):
            game.press("Space")
    assert game.match.id == 1
    game.press("Space")
    assert game.match.id == 2


def test_a_throw_is_not_told_until_the_die_has_settled(game, monkeypatch):
    game.program.display.prefer(Preferences(motion=True, volume=0))
    acts = [Motion(60, lambda part: None), Motion(60, lambda part: None)]
    monkeypatch.setattr(game.table.board, "animate", lambda event: acts)
    game.click("Throw")
    assert not game.heard("Mum moves")
    game.press("Space")
    assert game.heard("Mum moves")


def test_a_still_board_is_painted_as_a_move_ends_but_not_as_it_begins(game, monkeypatch):
    class Counter(QObject):
        paints = 0

        def eventFilter(self, widget, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    game.program.display.prefer(Preferences(motion=True, volume=0))
    monkeypatch.setattr(game.table.board, "animate", lambda event: [Motion(60)])
    game.settle()
    game.table.board.installEventFilter(counter := Counter())
    game.click("Throw")
    assert (game.table.conductor.acting, counter.paints) == (True, 0)
    game.press("Space")
    assert counter.paints


def test_what_is_only_paused_over_is_told_at_once(game, monkeypatch):
    game.program.display.prefer(Preferences(motion=True, volume=0))
    monkeypatch.setattr(game.table.board, "animate", lambda event: [Motion(60)])
    game.click("Throw")
    assert game.table.conductor.acting
    assert game.heard("Mum moves")


def test_a_paused_game_can_be_left_for_later(game):
    for name in ("Creep", "Pause", "Finish it later", "Play on"):
        game.click(name)
    assert scores(game) == (1, 0)


def test_a_new_name_follows_its_person_into_a_game_that_has_begun(game):
    store = game.store
    store.family.welcome("Ellie")
    for name in ("Creep", "Shelf", "Family", "Rename Ellie"):
        game.click(name)
    game.type("Rename Ellie", "Eleanor")
    game.press("Escape")
    game.click("Play on")
    assert "Eleanor, go." in game.words()
    assert game.heard("Ellie is now called Eleanor")
    game.match.play(0, Concede())
    assert [tally.member.name for tally in store.record_book.standings().tallies] == [
        "Eleanor",
        "Mum",
    ]


@pytest.mark.parametrize("way", ["click", "space"])
def test_the_computer_can_be_hurried(player, toy, monkeypatch, way):
    monkeypatch.setattr("compendium.shell.screens.table.conductor.COMPUTER_PAUSE", 600)
    player.sit_down("toy", [MUM, COMPUTER])
    player.click("Creep")
    player.click("Hurry up") if way == "click" else player.press("Space")
    player.wait_until(lambda: player.match.position.moves == 2)


def test_a_refusal_goes_once_a_move_is_made(game):
    game.click("Take back")
    game.table.host.play(0, Creep())
    assert "There is no move to take back." not in game.words()


def test_asking_for_a_hint_again_tells_more_and_costs_nothing(game, monkeypatch):
    monkeypatch.setattr(game.table.board, "hint_steps", lambda advice: ["Warm.", "Hot."])
    game.click("Hint")
    game.wait_until(lambda: "Warm. Hints left: 2." in game.words())
    for _ in range(2):
        game.click("Hint")
        assert "Hot. Hints left: 2." in game.words()


def test_a_double_click_does_not_land_on_what_a_button_has_become(game, monkeypatch):
    board = game.table.board

    def step_aside():
        monkeypatch.setattr(board, "buttons", lambda seat: [])
        board.changed.emit()

    monkeypatch.setattr(board, "buttons", lambda seat: [Action("Ready", step_aside, top=True)])
    board.changed.emit()
    game.press("Space")
    with game.hurried():
        game.press("Space")
    assert (game.table.prompt.main.label, game.match.position.moves) == ("Throw", 0)


def test_a_click_lands_even_if_the_board_changes_while_the_button_is_down(game):
    button = game.find("Creep")
    game.qtbot.mousePress(button, Qt.MouseButton.LeftButton)
    game.table.board.changed.emit()
    assert button is game.find("Creep")
    game.qtbot.mouseRelease(button, Qt.MouseButton.LeftButton)
    assert scores(game) == (1, 0)


def test_a_team_wins_by_its_peoples_names(player, toy):
    player.sit_down("toy", ["Mum+Ellie", "Dad"])
    player.table.host.play(1, Concede())
    player.wait_for_the_result()
    assert "Mum and Ellie win!" in player.words()
