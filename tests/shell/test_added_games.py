"""The example game, added from its wheel as someone with an installer would add it."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from compendium.cli import main
from compendium.engine.discovery import installed_games
from compendium.kit.plain_board import facts
from compendium.store.added_games import added_games
from compendium.testing import company
from tests.toy import ToyView

EXAMPLE = Path(__file__).parents[2] / "examples" / "pig"


def build(path, changes=()):
    with zipfile.ZipFile(path, "w") as archive:
        info = "parlour_pig-1.0.dist-info"
        parts = {
            str(f.relative_to(EXAMPLE)): f.read_text("utf-8")
            for f in EXAMPLE.glob("parlour_pig/*.*")
        }
        parts[f"{info}/METADATA"] = "Name: parlour-pig\nVersion: 1.0\n"
        parts[f"{info}/WHEEL"] = "Tag: py3-none-any\n"
        parts[f"{info}/entry_points.txt"] = "[compendium.games]\npig = parlour_pig:DESCRIPTION\n"
        for name, text in parts.items():
            archive.writestr(name, text.replace(*changes) if changes else text)
    return path


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield build(tmp_path / "parlour_pig-1.0-py3-none-any (1).whl")
    installed_games.cache_clear()


def test_once_added_it_has_the_shelf_saves_take_backs_replay_the_cup_and_the_record_book(
    player, wheel, monkeypatch
):
    monkeypatch.setattr("compendium.shell.sheets.more_games.file_to_open", lambda *_: wheel)
    for name in ("Settings", "More games", "Add a game", "Add it"):
        player.click(name)
    player.wait_until(lambda: "Pig is on the shelf" in player.words())
    player.click("Pig")
    player.type("Name", "Mum")
    player.click("The computer")
    player.click("Done")
    player.type("Winning score", "15")
    for name in ("Start the game", "Throw", "Take back", "Everyone agrees"):
        player.click(name)
    assert "At stake\n0\nTo win\n15" in player.words()
    player.relaunch()
    player.click("Play on: Pig")
    while player.match.turn:
        player.click("Bank" if player.can_see("Bank") else "Throw")
        player.wait_for_a_person()
    player.wait_for_the_result()
    for name in ("Look back", "On one", "Shelf", "Record book"):
        player.click(name)
    assert "Pig" in player.words()
    player.click("Shelf")
    player.click("Games night")
    player.click("Cup")
    player.choose("Game", "Pig")
    assert "Winning score" in player.words()
    for name in ("Shelf", "Settings", "More games", "Remove parlour_pig", "Remove it"):
        player.click(name)
    assert not player.can_see("Pig")


def test_the_command_line_adds_it_for_every_later_run_and_job(wheel, tmp_path):
    def compendium(*arguments):
        return subprocess.check_output(
            [sys.executable, "-m", "compendium", *arguments], cwd=tmp_path
        )

    compendium("add", wheel)
    found = json.loads(
        compendium(
            "simulate", "pig", "--players", "medium,random", "--jobs", "2", "--seed", "1", "--json"
        )
    )
    assert found["wins"][0] > 70


@pytest.mark.parametrize(
    ("name", "parts", "why"),
    [
        ("pig.zip", {}, "holds no game"),
        ("tool-1-py3-none-any.whl", {"tool.py": ""}, "holds no game"),
        ("cut-1-py3-none-any.whl", None, "is damaged"),
    ],
)
def test_a_file_that_is_no_game_is_refused(name, parts, why, tmp_path, folder, capsys):
    (tmp_path / name).write_text("Not an archive")
    if parts is not None:
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            for part, text in parts.items():
                archive.writestr(part, text)
    assert main(["add", str(tmp_path / name)]) == 2
    assert why in capsys.readouterr().err
    assert not (folder / "games").exists()


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        (('id="pig"', 'id="battleship"'), "would take the place of Battleship"),
        (("GAME = ", "import sausages\nGAME = "), "No module named 'sausages'"),
        (("GAME = ", "import os; os._exit(1)\nGAME = "), "crashes as it loads"),
        (("GAME = engine.Game(", 'GAME = engine.Game(board="parlour_pig:Sty",'), "Sty"),
        (("py3-none-any", "cp311-abi3-win_amd64"), "pure Python"),
    ],
)
def test_a_bad_new_version_is_refused_and_the_old_one_stays(wheel, tmp_path, folder, changes, why):
    def compendium(*words):
        run = [sys.executable, "-m", "compendium", *words]
        return subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)

    assert compendium("add", wheel).stdout.startswith("Added Pig")
    before = {file: file.read_bytes() for file in folder.glob("games/**/*.*") if file.is_file()}
    refusal = compendium("add", build(tmp_path / "new.whl", changes))
    assert (refusal.returncode, refusal.stdout, why in refusal.stderr) == (2, "", True)
    assert {file: file.read_bytes() for file in before} == before
    assert {"pig", "battleship"} <= {
        g["id"] for g in json.loads(compendium("games", "--json").stdout)
    }


def test_a_game_that_was_being_replaced_when_the_power_went_comes_back(folder):
    (folder / "games" / ".parlour_pig.old").mkdir(parents=True)
    assert added_games(folder) == [folder / "games" / "parlour_pig"]


def test_a_plain_board_shows_a_views_fields_if_it_gives_no_facts():
    assert facts(ToyView(None, company("A", "B"), (3, 4), 1, None)) == {
        "Points": "3 and 4",
        "Mover": "1",
    }
