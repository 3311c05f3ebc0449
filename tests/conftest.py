import itertools
import os
import random
import time
from types import SimpleNamespace

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.player", "tests.golden")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """No test can reach a real family's saves."""
    folder = tmp_path / "Zoë’s games"
    monkeypatch.setenv("COMPENDIUM_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def luck(monkeypatch):
    """Each test gets the same new seeds in every run. Set TEST_LUCK to try others."""
    source = random.Random(os.environ.get("TEST_LUCK", ""))
    monkeypatch.setattr("compendium.engine.chance.urandom", source.randbytes)


@pytest.fixture
def store(folder):
    from compendium.store.store import Store

    with Store(folder) as store:
        yield store


@pytest.fixture
def player(qtbot, folder, monkeypatch, caplog):
    """Someone at the shelf of a new window, in which nothing is animated or kept waiting."""
    from compendium.kit import theme
    from tests.player import Player

    monkeypatch.setattr("compendium.shell.screens.table.conductor.COMPUTER_PAUSE", 0)
    monkeypatch.setattr("compendium.shell.screens.table.screen.RESULT_DELAY_MS", 0)
    # Between presses, only the pauses that a test asks for go by, however slow the machine.
    ticks = itertools.count(time.monotonic(), 1e-6)
    monkeypatch.setattr("compendium.kit.guard.time", SimpleNamespace(monotonic=ticks.__next__))
    player = Player(qtbot, folder)
    yield player
    player.window.suit(1, readable_face=False)
    theme.use_high_contrast(player.window, False)
    player.quit()
    # The table shields itself from a game's faults, which must still fail a test.
    faults = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert player.expects_faults or not faults, caplog.handler.format(faults[0])


@pytest.fixture
def cable(player, monkeypatch):
    from tests.player import Cable

    return Cable(player, monkeypatch)


@pytest.fixture
def toy(monkeypatch):
    """The toy game, installed beside the real ones."""
    from compendium.engine.discovery import installed_games
    from tests.toy import DESCRIPTION, GAME

    monkeypatch.setitem(installed_games(), DESCRIPTION.id, DESCRIPTION)
    return GAME


@pytest.fixture
def purses(monkeypatch):
    """The game for written rules, installed beside the real ones."""
    from compendium.engine.discovery import installed_games
    from tests.purses import DESCRIPTION, GAME

    monkeypatch.setitem(installed_games(), DESCRIPTION.id, DESCRIPTION)
    return GAME
