from functools import partial

import pytest
from PySide6.QtCore import QRectF, QSizeF

from compendium.engine.discovery import installed_games, load_game
from compendium.engine.simulation import usual_company
from compendium.kit.canvas import Canvas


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


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_no_board_shows_a_stale_picture(player, game_id):
    game = load_game(game_id)
    preset = list(game.presets)[-1]
    count = len(usual_company(game, [game.preset(preset)], 3))
    player.sit_down(game_id, ["Mum", "Ellie", "Dad"][:count], preset=preset)
    match, table = player.match, player.table
    while match.turn and match.position.moves < 36:
        seat, move = match.turn.seat, match.thinker(game.levels[game.middle_level], 0.05)().move
        table.conductor.change(partial(match.play, seat, move))
        player.settle()
        cached = table.board.grab().toImage()
        for canvas in table.board.findChildren(Canvas):
            canvas.rescale()
        assert table.board.grab().toImage() == cached, match.position.moves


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
