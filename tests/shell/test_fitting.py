"""The window on small, scaled screens; while it is resized; and to a screen reader."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QAccessible, QTextLayout
from PySide6.QtWidgets import QWidget

from compendium.kit import paint, readers, theme
from compendium.kit.fields import Dropdown
from compendium.kit.text import Label
from compendium.shell.parts.sheet import Sheet

_AT_EVERY_TABLE = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from compendium.engine.discovery import installed_games
from tests.legibility import faults_in, texts_on
from tests.player import Player

app, size = QApplication([]), tuple(map(int, sys.argv[2:]))
player = Player(None, Path(sys.argv[1]))
player.window.resize(*size)
for game_id, about in installed_games().items():
    for show in (lambda: player.program.set_up(about), lambda: player.sit_down(game_id)):
        show()
        player.settle()
        assert player.window.size().toTuple() == size
        assert not (faults := list(faults_in(texts_on(player.window.current)))), faults
player.quit()
"""


@pytest.mark.parametrize(("scaling", "room"), [("1.5", ("910", "432")), ("2", ("960", "460"))])
@pytest.mark.slow
def test_it_fits_a_small_laptop_under_display_scaling(tmp_path, scaling, room):
    """1366 by 768 at 150%, and 1920 by 1080 at 200%, less a task bar and a title bar."""
    command = [sys.executable, "-c", _AT_EVERY_TABLE, tmp_path, *room]
    env = {**os.environ, "QT_SCALE_FACTOR": scaling, "QT_QPA_PLATFORM": "offscreen"}
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr


def test_while_the_window_is_dragged_the_table_waits_and_then_fits_it(player):
    player.sit_down("monopoly")
    usual = player.table.size()
    player.window.windowHandle().resize(1100, 600)
    player.settle()
    assert (player.window.size(), player.table.size()) == (QSize(1100, 600), usual)
    player.wait_until(lambda: player.table.size() == player.window.size(), "the table to fit")
    assert theme.scale() < 1


def test_right_to_left_names_keep_their_places_in_a_sentence(qapp):
    def order(text):
        layout = QTextLayout(text, theme.BODY.font())
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(1000)
        layout.endLayout()
        parts = ["שרה", "3", "דנה", "wins"]
        return sorted(parts, key=lambda part: line.cursorToX(text.index(part) + 1)[0])

    said = "שרה 3, דנה 2: she wins."
    assert order(said) != order(paint.left_to_right(said)) == ["שרה", "3", "דנה", "wins"]
    assert Label(said).text() == paint.left_to_right(said)


def node(widget):
    return QAccessible.queryAccessibleInterface(widget)


def test_a_reader_is_told_of_each_event_and_the_prompt_by_notification(player, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(readers.sys, "platform", "linux")
    player.sit_down("dice-football")
    player.press("Space")
    notices = [w for w in player.window.children() if w.property("role") == "Notification"]
    told = [notice.accessibleName() for notice in notices]
    assert {node(notice).role() for notice in notices} == {QAccessible.Role.Notification}
    assert player.table.commentary.lines[0][1] in told
    assert told[-1] == f"{player.table.prompt.sentence.text()} Main button: Throw the die."
    player.click("Pause")
    assert node(player.find("Paused", Sheet)).role() == QAccessible.Role.Dialog


@pytest.mark.skipif(qVersion().startswith("6.8."), reason="Qt 6.8 looks only for a sibling label")
def test_a_dropdown_has_a_label_and_a_tip_is_not_markup(player):
    player.click("Settings")
    related = node(player.find("Text size", Dropdown)).relations(QAccessible.RelationFlag.Label)
    assert [label.object().text() for label, _ in related] == ["Text size"]
    assert player.find("Close", QWidget).toolTip() == "Close"
