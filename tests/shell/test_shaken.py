import pytest

from compendium.engine.discovery import installed_games, load_game
from tests.shaker import Shaker

pytestmark = [pytest.mark.slow, pytest.mark.qt_no_exception_capture]
STEPS = 80
"""The `shake` benchmark takes many more."""


@pytest.mark.parametrize("game_id", installed_games())
def test_nothing_comes_loose(qapp, folder, game_id):
    shaker = Shaker(folder, load_game(game_id), seed=1)
    assert shaker.run(STEPS) == []
    assert shaker.seen["TableScreen"] > STEPS / 5


def test_a_fault_in_a_game_would_be_noticed(qapp, folder, toy, monkeypatch):
    monkeypatch.setattr("compendium.kit.board.Board.animate", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in Shaker(folder, toy, seed=1).run(STEPS)[0]


def test_a_secret_left_showing_would_be_noticed(qapp, folder, monkeypatch):
    monkeypatch.setattr(
        "compendium.shell.screens.table.conductor.Conductor._follow_curtain", lambda _: None
    )
    runs = (Shaker(folder, load_game("scrabble"), seed).run(STEPS) for seed in range(1, 6))
    assert "secrets are showing" in next(filter(None, runs))[0]
