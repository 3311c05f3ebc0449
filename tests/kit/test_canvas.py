from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from compendium.engine.discovery import installed_games, load_game
from compendium.engine.simulation import usual_company
from compendium.kit import paint
from compendium.kit.canvas import Canvas
from compendium.shell.services.display import Preferences
from compendium_games.monopoly.board.canvas import BoardCanvas


class Counting(Canvas):
    def __init__(self):
        super().__init__("Counting", QSizeF(100, 100))
        self.key, self.drawn = "a", []

    def draw_still(self, painter):
        self.draw_part(
            painter, QRectF(0, 0, 50, 50), self.key, lambda _: self.drawn.append(self.key)
        )


def test_a_part_is_painted_again_only_when_its_key_changes(qtbot):
    canvas = Counting()
    qtbot.addWidget(canvas)
    for canvas.key in "aabba":
        canvas.redraw_still()
        canvas.grab()
    assert canvas.drawn == ["a", "b", "a"]


def sit_down(player, game_id, preset=None):
    game = load_game(game_id)
    preset = preset or list(game.presets)[-1]
    count = len(usual_company(game, [game.preset(preset)], 3))
    player.sit_down(game_id, ["Mum", "Ellie", "Dad"][:count], preset=preset)
    return player.table.board


def each_move(player, most):
    match = player.match
    level = match.game.levels[match.game.middle_level]
    while match.turn and match.position.moves < most:
        seat, move = match.turn.seat, match.thinker(level, 0.05)().move
        player.table.conductor.change(partial(match.play, seat, move))
        player.table.conductor.skip()
        player.settle()
        yield match.position.moves


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_no_board_shows_a_stale_picture(player, game_id):
    board = sit_down(player, game_id)
    for number in each_move(player, 36):
        cached = board.grab().toImage()
        for canvas in board.findChildren(Canvas):
            canvas.rescale()
        assert board.grab().toImage() == cached, number


def differs(one, other):
    """By more than rounding, which depends on where a repaint begins."""
    with paint.painting(gap := one.convertToFormat(QImage.Format.Format_RGB32)) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    return bool(bytes(gap.constBits()).translate(None, bytes([*range(8), 255])))


def trails(player, game_id, moves, preset=None, times=2):
    """The frames that differ from a whole repaint, in the first few events of each kind."""
    board, window = sit_down(player, game_id, preset), player.window
    player.program.display.prefer(Preferences(volume=0))
    animate, seen, found = board.animate, Counter(), []

    def on_screen():
        """No timer may fire, since this is the middle of an animation."""
        for _ in range(3):
            QApplication.sendPostedEvents()
        return window.screen().grabWindow(window.winId()).toImage()

    def frame_by_frame(event):
        seen[kind := type(event).__name__] += 1
        for motion in animate(event):
            for part in (0, 0.1, 0.45, 0.9) if motion.frame and seen[kind] <= times else ():
                motion.frame(part)
                shown = on_screen()
                for widget in (board, *board.findChildren(Canvas)):
                    widget.update()
                if differs(on_screen(), shown):
                    found.append((kind, part))
            if motion.frame:
                motion.frame(1)
        return []

    board.animate = frame_by_frame
    list(each_move(player, moves))
    assert seen
    return found


@pytest.mark.parametrize("game_id", ["monopoly", "cluedo", "battleship", "pools", "coin-football"])
@pytest.mark.slow
def test_nothing_that_moves_leaves_a_trail(player, game_id):
    assert not trails(player, game_id, 24)


@pytest.mark.slow
def test_a_trail_would_be_noticed(player, monkeypatch):
    corner = [QRectF(0, 0, 9, 9)]
    monkeypatch.setattr(BoardCanvas, "in_motion", lambda _: corner)
    assert ("Walked", 0.45) in trails(player, "monopoly", 2)


def test_a_hidden_canvas_lets_its_pictures_go(qtbot):
    canvas = Counting()
    qtbot.addWidget(canvas)
    for _ in range(2):
        canvas.show()
        canvas.grab()
        canvas.hide()
    assert canvas.drawn == ["a", "a"]


class Row(Canvas):
    def __init__(self):
        super().__init__("Row", QSizeF(100, 100))
        self.keys = "ab"

    def lay_out(self):
        self.step = self.area.width() / len(self.keys)
        self.place_spots({k: QRectF(n * self.step, 0, 9, 9) for n, k in enumerate(self.keys)})


class LongerRow(Row):
    def __init__(self):
        super().__init__()
        self.keys = "wxyz"


class Plain(Canvas): ...


class Mixed(Plain, Row): ...


class EmptyRow(Row):
    def __init__(self):
        super().__init__()
        self.keys = ""


@pytest.mark.parametrize(("kind", "keys"), [(Row, "ab"), (LongerRow, "wxyz"), (Mixed, "ab")])
def test_a_canvas_is_laid_out_before_its_board_can_be_given_a_view(qtbot, kind, keys):
    canvas = kind()
    qtbot.addWidget(canvas)
    assert (list(canvas.spots), canvas.step) == (list(keys), 100 / len(keys))


def test_a_canvas_that_needs_its_first_view_is_laid_out_when_its_spots_are_named(qtbot):
    canvas = EmptyRow()
    qtbot.addWidget(canvas)
    canvas.keys = "a"
    canvas.name_spots({"a": "Ace"})
    assert canvas.spots["a"].accessibleName() == "Ace"


def test_a_true_fault_in_laying_out_is_still_told(qtbot):
    canvas = EmptyRow()
    qtbot.addWidget(canvas)
    with qtbot.captureExceptions() as faults:
        canvas.show()
    assert [kind for kind, _, _ in faults] == [ZeroDivisionError]
