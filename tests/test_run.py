import sys

import pytest

import run
from compendium import system
from compendium.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="system libraries are Linux's")
ABSENT = {"libc.so.6": "libc6", "libabsent.so.9": "libabsent9"}


def test_where_installing_is_not_allowed_it_prints_the_one_command(monkeypatch):
    monkeypatch.setattr(run, "install_packages", lambda packages: False)
    monkeypatch.setattr("shutil.which", lambda program: program)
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


@pytest.mark.parametrize(("minor", "suits"), [(0, True), (-1, False)])
def test_a_venv_from_another_python_is_made_afresh(tmp_path, monkeypatch, minor, suits):
    (tmp_path / "pyvenv.cfg").write_text(f"version = 3.{sys.version_info.minor + minor}.1\n")
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    commands = []
    monkeypatch.setattr(run, "set_up_with", lambda *command: commands.append(command))
    run.prepare_python(tools=False)
    assert ("--clear" in commands[0]) is not suits


def test_only_qt_may_be_older_than_the_lock_says():
    lock = (run.ROOT / "requirements.lock").read_text("utf-8")
    loosened = set(run.constraints(lock).splitlines()) - set(lock.splitlines())
    names = {line.partition("<=")[0] for line in loosened}
    assert names == {"pyside6-addons", "pyside6-essentials", "shiboken6"}


NO_QT = "ERROR: No matching distribution found for pyside6-addons!=6.12.0,<7,>=6.8"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("ERROR: ResolutionImpossible: for help visit", "Qt has no build for this computer"),
        (NO_QT, "Qt has no build for this computer"),
        (f"Retrying after connection broken by 'NewConnectionError'\n{NO_QT}", "internet"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Error: [Errno 13] Permission denied: '.venv'", "may not write"),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED]", "date"),
        ("Something {quite} new", "Something {quite} new"),
    ],
)
def test_when_setting_up_fails_it_names_the_cause(said, cause):
    with pytest.raises(SystemExit) as stop:
        run.set_up_with(sys.executable, "-c", f"raise SystemExit({said!r})")
    assert cause in str(stop.value)
    assert ("internet" in str(stop.value)) == (cause == "internet")


@pytest.mark.parametrize("arguments", [[], ["open", "a.parlour"], ["play", "pools"]])
@pytest.mark.parametrize(
    ("apt", "advice"),
    [
        ("apt-get", "Run: sudo apt-get install libabsent9"),
        (None, "Install the packages that provide libabsent.so.9"),
    ],
)
def test_without_qts_libraries_the_window_says_what_to_install(
    monkeypatch, capsys, arguments, apt, advice
):
    monkeypatch.setattr(system, "CORE", ABSENT)
    monkeypatch.setattr("shutil.which", lambda program: apt)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    assert main([*arguments, *["--players", "Mum,Dad"] * ("play" in arguments)]) == 2
    assert capsys.readouterr().err == f"compendium: Some system libraries are missing. {advice}\n"


@pytest.mark.parametrize(
    ("settings", "needed"),
    [
        ({"DISPLAY": ":0"}, True),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, False),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, True),
    ],
)
def test_x11s_libraries_are_asked_for_only_where_it_is_used(settings, needed):
    assert ("libxcb-cursor.so.0" in system.for_a_window(settings)) is needed
