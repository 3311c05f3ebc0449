"""It always opens: whatever is in the folder, and whatever the devices do."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from compendium.engine.seats import computer_seat
from compendium.shell import only_window
from compendium.shell.only_window import OnlyWindow
from compendium.shell.services import audio
from compendium.shell.services.display import Preferences
from compendium.testing import company
from tests.toy import House


@pytest.mark.parametrize("wanted", [7, Path.cwd() / "Zoë’s 7.parlour"], ids=["match", "file"])
def test_a_second_launch_brings_the_first_window_forward_with_what_it_wants(qtbot, folder, wanted):
    first, knocks, claims = OnlyWindow(folder), [], []
    assert first.claim(None)
    first.answer_with(knocks.append)
    second = threading.Thread(target=lambda: claims.append(OnlyWindow(folder).claim(wanted)))
    second.start()
    qtbot.waitUntil(lambda: (knocks, claims) == ([wanted], [False]), timeout=60_000)
    second.join()
    first.release()
    assert OnlyWindow(folder).claim(None)


@pytest.mark.parametrize(
    "lock",
    [b"", b"\0" * 40, b"4242\npython3\ngrans-laptop\n0123456789abcdef\n\n", None],
    ids=["empty", "NULs", "from another PC", "a folder"],
)
def test_a_stray_lock_does_not_keep_the_window_shut(qapp, folder, monkeypatch, lock):
    monkeypatch.setattr(only_window, "SECONDS_TO_ANSWER", 0.1)
    folder.mkdir()
    (folder / "window.lock").mkdir() if lock is None else (folder / "window.lock").write_bytes(lock)
    assert OnlyWindow(folder).claim(3)
    assert not (folder / "window.knock").exists()


def test_nor_does_a_window_that_is_stuck(qapp, folder, monkeypatch):
    monkeypatch.setattr(only_window, "SECONDS_TO_ANSWER", 0.1)
    stuck = OnlyWindow(folder)
    assert stuck.claim(None)
    assert OnlyWindow(folder).claim(None)


def with_device(monkeypatch, kind, code):
    """The real process, but with another class in place of the one that talks to Qt's device."""
    begin = audio._BEGIN.replace(
        "serve(sys.argv[2])", "import compendium.shell.services.sounding as s"
    )
    monkeypatch.setattr(audio, "_BEGIN", f"{begin}\n{code}\ns.{kind} = Device\nserve(sys.argv[2])")


@pytest.mark.parametrize("kind", ["Voice", "Speaker"])
def test_play_goes_on_while_a_device_is_stuck(player, toy, monkeypatch, kind):
    with_device(monkeypatch, kind, "import time\nDevice = lambda: time.sleep(3600)")
    player.program.display.prefer(Preferences(motion=False, spoken=True))
    player.sit_down("toy")
    player.table.host.sound("dice")
    for _ in range(3):
        player.click("Creep")
    assert player.match.position.moves == 3
    assert not getattr(player.program.audio, kind.lower()).is_ready


def test_a_slow_voice_says_only_the_latest_and_never_what_was_hushed(player, monkeypatch, tmp_path):
    said = tmp_path / "said"
    said.touch()
    file = f"open({str(said)!r}, 'a')"
    note = f"lambda self, text='hush', volume=1: print(text, file={file}, flush=True)"
    with_device(monkeypatch, "Voice", f"class Device: speak = hush = {note}")
    sound = player.program.audio
    player.program.display.prefer(Preferences())
    sound.speak("A secret")
    sound.hush()
    sound.speak("Too late")
    sound.speak("Hello")
    player.wait_until(lambda: sound.voice.is_ready)
    sound.speak("Goodbye")
    sound.hush()
    player.wait_until(lambda: said.read_text().split() == ["Hello", "Goodbye", "hush"])


def test_with_no_voice_the_setting_says_so(player, monkeypatch):
    with_device(monkeypatch, "Voice", "Device = sys.exit")
    player.click("Settings")
    player.click("Spoken commentary")
    player.wait_until(lambda: "no voice installed" in player.words())
    assert not player.program.display.preferences.spoken


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("saves", b"\\u0141ucja"),
        ("saves --json", "Łucja".encode()),
        (
            "compare dice-football --rule minutes_each_way=1 --games 20 --jobs 1 --seed 1",
            b"shorter",
        ),
    ],
)
def test_commands_print_through_a_narrow_pipe(store, toy, command, words):
    store.matches.start(toy, company("Łucja", "Mum"), House(), 1)
    narrow = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    run = [sys.executable, "-m", "compendium", *command.split()]
    assert words in subprocess.check_output(run, env=narrow)


def test_no_import_changes_a_setting_of_the_interpreter():
    code = """
import gc, importlib, pkgutil, signal, sys, compendium
def settings():
    return (sys.getswitchinterval(), sys.getrecursionlimit(), sys.excepthook, gc.isenabled(),
        gc.get_threshold(), signal.getsignal(signal.SIGINT), list(sys.path))
before = settings()
for module in pkgutil.walk_packages(compendium.__path__, "compendium."):
    importlib.import_module(module.name)
assert "compendium.shell.services.thinking" in sys.modules and settings() == before
"""
    subprocess.check_call([sys.executable, "-c", code])


def test_carrying_on_and_saving_a_move_do_not_wait_for_sqlite_utils(store, folder):
    from compendium.engine.discovery import load_game

    game = load_game("monopoly")
    store.matches.start(game, company("Mum", "Ellie"), game.preset(), 1)
    code = """
import sys, pathlib
from PySide6.QtWidgets import QApplication
from compendium.shell.program import Program
app, program = QApplication([]), Program(pathlib.Path(sys.argv[1]))
program.shelf()
program.screen.list_saves()
program.carry_on(1)
program.screen.conductor.skip()
program.screen.prompt.main.click()
assert program.store.matches.find(1).summary.moves == 1 and "sqlite_utils" not in sys.modules
program.window.close()
"""
    subprocess.check_call([sys.executable, "-c", code, folder])


def test_the_computer_waits_for_the_voice_which_is_given_the_volume(
    player, toy, monkeypatch, tmp_path
):
    """This voice takes a file's appearing as the end of its line."""
    said, done = tmp_path / "said", tmp_path / "done"
    voice = f"""
import os, time
class Device:
    def hush(self): pass
    def speak(self, text, volume):
        print(volume, file=open({str(said)!r}, "w"), flush=True)
        while not os.path.exists({str(done)!r}): time.sleep(0.01)
        print("idle", flush=True)
"""
    with_device(monkeypatch, "Voice", voice)
    monkeypatch.setattr(audio, "SLOWEST_LETTER_MS", 10_000)
    player.program.display.prefer(Preferences(motion=False, spoken=True, volume=40))
    player.sit_down("toy", [*company("Mum"), computer_seat("random", company("Mum"))])
    player.click("Creep")
    player.wait_until(lambda: said.exists() and said.read_text(), "the voice")
    assert (said.read_text(), player.match.position.moves) == ("0.4\n", 1)
    done.touch()
    player.wait_until(lambda: player.match.position.moves > 1, "the computer")


def test_speakers_that_are_plugged_in_late_are_found(player, monkeypatch, tmp_path):
    plug = tmp_path / "plug"
    with_device(monkeypatch, "Speaker", f"def Device(): open({str(plug)!r})")
    monkeypatch.setattr(audio, "SECONDS_BETWEEN_TRIES", 0)
    sound = player.program.audio
    player.program.display.prefer(Preferences())
    sound.play("dice")
    player.wait_until(lambda: sound.speaker.is_absent, "it to give up")
    plug.touch()
    sound.play("dice")
    player.wait_until(lambda: sound.speaker.is_ready, "the speakers")
