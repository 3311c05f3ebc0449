import sys

import pytest

import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system libraries are Linux's")
ABSENT = {"libc.so.6": "libc6", "libabsent.so.9": "libabsent9"}


def test_where_installing_is_not_allowed_it_prints_the_one_command(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program: None)
    with pytest.raises(SystemExit, match=r"sudo apt-get install libabsent9$"):
        run.prepare_system(ABSENT, {})


def test_missing_sound_does_not_stop_the_program(monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda program: None)
    run.prepare_system({}, ABSENT)
    assert "no sound" in capsys.readouterr().err


def test_where_it_is_allowed_only_what_is_missing_is_installed(monkeypatch):
    commands = []
    monkeypatch.setattr("shutil.which", lambda program: program)
    monkeypatch.setattr("subprocess.call", lambda command, **options: commands.append(command) or 0)
    run.prepare_system(ABSENT, {})
    assert commands[-1][-4:] == ["install", "-y", "--no-install-recommends", "libabsent9"]
