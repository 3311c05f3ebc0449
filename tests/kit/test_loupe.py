"""Zooming and panning a board, and what a finger can do."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from compendium.engine.discovery import installed_games
from compendium.kit.loupe import MOST, Loupe
from compendium.kit.surfaces import Scroll

CTRL = Qt.KeyboardModifier.ControlModifier


def loupe_of(player):
    (loupe,) = player.usable(Loupe)
    return loupe


def is_in_sight(loupe, spot):
    return loupe.sight.contains(QRect(spot.mapTo(loupe, QPoint()), spot.size()))


@pytest.fixture
def finger(qapp):
    return QTest.createTouchDevice()


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_every_board_zooms_and_pans_by_keys_and_comes_back(player, game_id):
    player.sit_down(game_id)
    player.lift_curtain()
    loupe = loupe_of(player)
    whole = loupe.canvas.geometry()
    for _ in range(9):
        player.press("Plus", CTRL)
    assert loupe.canvas.width() == pytest.approx(MOST * whole.width(), abs=2)
    loupe.pan_to(QPoint())
    player.press("Right", CTRL)
    assert loupe.canvas.x() < 0
    player.click("Whole board")
    assert (loupe.canvas.geometry(), player.can_see("Whole board")) == (whole, False)


def test_the_wheel_zooms_about_the_pointer_and_a_click_still_lands(player):
    player.sit_down("pools")
    card, loupe = player.find("Card 2"), loupe_of(player)
    at, small = card.mapTo(loupe, card.rect().center()), card.width()
    none, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    turn = QPointF(at), QPointF(), QPoint(), QPoint(0, 360), Qt.MouseButton.NoButton
    QApplication.sendEvent(loupe, QWheelEvent(*turn, none, phase, False))
    assert card.width() > 1.9 * small
    player.click_at(loupe.mapTo(player.window, at))
    assert 2 not in player.match.position.state.face_down


@pytest.mark.parametrize("follows", [True, False])
def test_a_zoomed_board_follows_the_play_unless_told_not_to(player, follows):
    player.sit_down("monopoly")
    loupe = loupe_of(player)
    loupe.zoom_by(MOST)
    if not follows:
        player.click("Follow the play")
    loupe.pan_to(QPoint())
    player.press("Space")
    player.settle()
    public = player.match.view(None).public
    assert is_in_sight(loupe, loupe.canvas.spots[public.players[public.mover].at]) == follows


def test_the_square_that_has_the_focus_is_brought_into_sight(player):
    player.sit_down("monopoly")
    loupe = loupe_of(player)
    loupe.zoom_by(MOST)
    loupe.canvas.focus_spot(20)
    assert is_in_sight(loupe, loupe.canvas.spots[20])


def test_two_fingers_pinch_a_board_and_make_no_move(player, finger):
    player.sit_down("dice-football")
    loupe, window = loupe_of(player), player.window.windowHandle()
    middle = loupe.mapTo(player.window, loupe.rect().center())
    touch = QTest.touchEvent(window, finger, False)
    for step in range(12):
        apart, act = QPoint(60 + 8 * step, 0), touch.move if step else touch.press
        act(0, middle - apart, window)
        act(1, middle + apart, window).commit()
    touch.release(0, middle - apart, window).release(1, middle + apart, window).commit()
    assert (loupe.times > 1.5, player.match.position.moves) == (True, 0)


def test_a_list_is_scrolled_by_a_swipe_which_presses_nothing(player, finger):
    player.program.set_up(installed_games()["monopoly"])
    player.settle()
    player.press("Escape")
    rules, window = player.find("House rules", Scroll), player.window.windowHandle()
    start, said = rules.mapTo(player.window, QPoint(200, 340)), player.words()
    touch = QTest.touchEvent(window, finger, False)
    touch.press(0, start, window).commit()
    for step in range(1, 13):
        QTest.qWait(16)
        touch.move(0, start - QPoint(0, 20 * step), window).commit()
    touch.release(0, start - QPoint(0, 240), window).commit()
    player.wait_until(lambda: rules.verticalScrollBar().value() > 100, "the list to move")
    assert player.words() == said


def test_a_tap_tells_what_pointing_would(player):
    player.sit_down("monopoly")
    player.click("Mayfair")
    assert player.table.board.canvas.scene.reading == 39
