"""Coin football through its widgets."""

import math

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from compendium.engine import Seat
from compendium.shell.services.display import Preferences
from compendium.testing import company
from compendium_games.coin_football.board.board import FULL_PULL
from compendium_games.coin_football.rules.moves import Place
from compendium_games.coin_football.rules.tabletop import BALL, beyond
from tests.games.coin_football.moment import Moment

AGAINST_THE_COMPUTER = (*company("Mum"), Seat("Babbage", "anchor", level="random"))


def sit_at(player, moment):
    player.open(moment.saved_in(player.store))
    return player.table.board


def pixel(player, point):
    kitchen = player.table.board.kitchen
    return kitchen.mapTo(player.window, QPointF(kitchen.lens.at(point) * kitchen.zoom)).toPoint()


def good_move(player):
    return player.match.thinker(player.match.game.levels["medium"])().move


def drag(player, start, way, strength):
    pull = max(12, strength * FULL_PULL) / player.table.board.kitchen.lens.scale
    player.drag(pixel(player, start), pixel(player, beyond(start, way, -pull)))


def by_mouse(player):
    move, board = good_move(player), player.table.board
    if isinstance(move, Place):
        player.click_at(pixel(player, move.at))
        return
    if move.ball and board.aim.coin != BALL:
        player.click("Push the ball instead")
    drag(player, (0, 200), move.way, move.strength)


def by_keys(player):
    move, aim = good_move(player), player.table.board.aim
    if not isinstance(move, Place) and move.ball == aim.move.ball:
        turn = math.atan2(*move.way[::-1]) - math.atan2(*aim.move.way[::-1])
        turns = math.degrees(math.remainder(turn, math.tau)) / 2
        harder = (move.strength - aim.move.strength) / 0.04
        for steps, keys in ((turns, ("Left", "Right")), (harder, ("Down", "Up"))):
            key, (coarse, fine) = getattr(Qt.Key, f"Key_{keys[steps > 0]}"), divmod(abs(steps), 1)
            for modifier in [Qt.NoModifier] * int(coarse) + [Qt.ShiftModifier] * round(fine * 10):
                QTest.keyClick(player.window.windowHandle(), key, modifier)
    player.press("Space")


@pytest.mark.parametrize("move", [by_mouse, by_keys])
@pytest.mark.slow
def test_a_match_is_won_by_mouse_alone_and_by_keys_alone(player, move):
    player.keys_only = move is by_keys
    player.sit_down("coin-football", AGAINST_THE_COMPUTER, preset="beginners")
    player.wait_for_a_person()
    for _ in range(300):
        if player.match.turn:
            move(player)
            player.wait_for_a_person()
    player.wait_for_the_result()
    assert "Mum wins!" in player.words()
    assert player.heard("Half time")


def test_dragging_back_from_the_coin_shoves_it_the_other_way(player):
    sit_at(player, Moment())
    drag(player, (350, 0), (1, 0), 0.5)
    assert player.heard("Goal! Mum scores.")


def test_a_drag_can_be_called_off_and_a_click_only_aims(player):
    board, handle = sit_at(player, Moment()), player.window.windowHandle()
    QTest.mousePress(handle, Qt.LeftButton, pos=pixel(player, (350, 0)))
    QTest.mouseMove(handle, pixel(player, (200, 0)))
    player.press("Escape")
    QTest.mouseRelease(handle, Qt.LeftButton, pos=pixel(player, (200, 0)))
    player.click_at(pixel(player, (100, -100)))
    assert player.match.position.moves == 0
    player.click("Shove")
    assert board.view.state.lie[0] == pytest.approx((100, -100), abs=3)


def test_a_push_shot_is_warned_of_and_then_explained(player):
    board = sit_at(player, Moment((-60, 0), (0, 0)))
    assert not board.aim.warning
    for _ in range(4):
        player.press("Up")
    assert board.aim.warning.startswith("Push shot!")
    player.press("Space")
    assert "comb was still on Mum’s coin" in board.card.accessibleName()


def test_the_card_stays_in_sight_when_the_table_is_zoomed(player):
    board = sit_at(player, Moment())
    width = board.kitchen.width()
    player.press("Plus", Qt.ControlModifier)
    assert board.kitchen.width() > width
    assert board.card.visibleRegion().boundingRect() == board.card.rect()


def test_a_shove_through_the_other_player_is_warned_of_unless_aiming_is_unaided(player):
    blocked = {"mum": (0, 0), "dad": (150, 0), "ball": (300, 0)}
    board = sit_at(player, Moment(**blocked, aiming_aid="none"))
    player.click_at(pixel(player, (300, 0)))
    assert not board.aim.warning
    board = sit_at(player, Moment(**blocked))
    player.click_at(pixel(player, (300, 0)))
    assert board.aim.warning.startswith("Foul!")
    player.click_at(pixel(player, (80, 0)))
    assert not board.aim.warning
    player.click_at(pixel(player, (300, 0)))
    player.click("Shove")
    assert player.heard("Foul! Mum hit the other player")
    assert "get into position for their free kick" in player.words()
    board.aim.point_at((600, 0))
    assert not board.aim.warning


@pytest.mark.parametrize(
    "lie",
    [
        {"mum": (-350, 0), "ball": (-480, 0)},
        {"mum": (0, 0), "dad": (150, 0), "ball": (300, 0)},
        {"mum": (0, 0), "ball": (100, 0), "dad": (140, 0)},
        {"mum": (0, 130), "ball": (40, 250), "dad": (-300, 0)},
    ],
    ids=["facing her own goal", "Dad is in the way", "Dad is behind the ball", "by the edge"],
)
def test_the_shove_that_is_lined_up_for_you_does_no_harm(player, lie):
    board = sit_at(player, Moment(**lie))
    before = board.view.state.lie
    player.click_at(pixel(player, (-600, 0)))
    player.click("Line up afresh")
    player.click("Shove")
    after = board.view.state
    assert (after.call, after.lie[1]) == (None, before[1])
    assert after.lie[0] != before[0]
    assert after.lie[BALL][0] >= before[BALL][0]


def test_each_aiming_aid_shows_something_different(player):
    pictures = [
        sit_at(player, Moment((0, 10), (150, 0), aiming_aid=aid)).kitchen.grab().toImage()
        for aid in ("direction", "full_path", "none", "none")
    ]
    assert [pictures.index(picture) for picture in pictures] == [0, 1, 2, 2]


def test_a_goal_is_replayed_in_slow_motion(player):
    board = sit_at(player, Moment())
    player.program.display.prefer(Preferences(volume=0))
    player.table.conductor.hold("the test runs the film")
    events = Moment().shove(0.5).events
    replayed = 0
    for event in events:
        for motion in board.animate(event):
            motion.frame(0.5)
            board.kitchen.grab()
            replayed += motion.seconds * (board.kitchen.scene.replay_of == BALL)
    assert replayed > 2 * events[0].seconds


def test_the_referee_overrules_at_the_table(player):
    sit_at(player, Moment(mum=(430, 0), referee="Gran").shove(0.4))
    player.click("Take it again")
    assert player.table.board.view.state.lie[0] == (430, 0)
    drag(player, (430, 0), (1, 0), 0.4)
    player.click("Give the goal")
    assert player.table.board.view.scores() == (1, 0)


def test_the_three_coins_reach_a_screen_reader(player):
    tabletop = QAccessible.queryAccessibleInterface(sit_at(player, Moment(ball=(0, 0))).kitchen)
    names = [tabletop.child(n).text(QAccessible.Text.Name) for n in range(tabletop.childCount())]
    assert len(names) == 3
    assert "The ball, 24 inches from the left end and 12 from the far side" in names
