import subprocess
import sys

from compendium.engine import discovery


def test_a_plugin_that_will_not_load_is_left_out(tmp_path, monkeypatch, caplog):
    info = tmp_path / "stranger-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: stranger\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[compendium.games]\ntoy = tests.toy:DESCRIPTION\nbroken = no_such_module:DESCRIPTION\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert set(discovery.installed_games.__wrapped__()) == {*discovery.installed_games(), "toy"}
    assert "broken did not load" in caplog.text


def test_finding_the_games_loads_only_their_descriptions():
    code = (
        "import sys; from compendium.engine.discovery import installed_games; installed_games();"
        "print([m for m in sys.modules if m.startswith('compendium_games.') and m.count('.') > 1])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
