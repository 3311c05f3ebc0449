import re
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import kills
from compendium.store.store import Store


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_few_kills_lose_nothing():
    command = [sys.executable, "-m", "benchmarks", "kills", "--share", "0.005"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    assert re.search(r"\| play +\| 4 +\| .* \| none", done.stdout)


def test_a_loss_would_be_noticed(folder):
    kills.make_samples(folder)
    assert kills.what_was_lost("play", folder, {1: kills.SAMPLE_MOVES}) is None
    assert "missing" in kills.what_was_lost("play", folder, {1: kills.SAMPLE_MOVES + 1})
    with Store(folder) as store:
        store.db.write("DELETE FROM entries WHERE number = ?", [kills.SAMPLE_MOVES])
    assert "disagrees" in kills.what_was_lost("play", folder, {})
