"""A double click on a .parlour file, moving to a new PC, and the Linux download's menu entry."""

import shlex
import sys

import pytest
from PySide6.QtWidgets import QFileDialog
from staging import lay_out_desktop

from compendium.cli import main
from compendium.desktop import APP_ID
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.written.file import read_rules
from compendium.store import moving, parcels
from compendium.store.match_file import export_match
from compendium.store.rule_files import write_rule_file
from compendium.store.store import Store
from compendium.testing import company
from tests.games.monopoly.test_edition_pictures import CSV
from tests.shell.test_added_games import build
from tests.shell.test_large_print import assert_legible

MONOPOLY = load_game("monopoly")


def choosing(monkeypatch, path):
    for dialogue in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialogue, lambda *_: (str(path), ""))


def double_click(player, file):
    player.program.come_forward(file)
    player.settle()


def test_a_game_opens_at_the_table_and_the_one_in_play_waits(player, toy, tmp_path):
    player.sit_down("toy", ("Gran", "Zoë"))
    player.click("Creep")
    export_match(player.store, 1, file := tmp_path / "From Gran.parlour")
    player.sit_down("toy")
    double_click(player, file)
    player.click("Never mind")
    assert player.match.id == 2
    double_click(player, file)
    assert "between Gran and Zoë" in player.import_chosen_file()
    assert (player.match.id, player.match.position.moves) == (3, 1)


def start_monopoly(player):
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.press("Escape")
    player.click("Start the game")


def test_an_edition_opens_in_its_games_set_up_and_is_played(player, tmp_path):
    rule, file = MONOPOLY.house_rules.rule("edition"), tmp_path / "Our Village.parlour"
    label = parcels.Label("asset", "monopoly", "edition")
    parcels.write_export(file, label, CSV)
    double_click(player, file)
    player.import_chosen_file()
    start_monopoly(player)
    assert rule.words(player.match.house.values["edition"]) == "Our Village"


def test_rules_join_those_that_the_family_has(player, tmp_path):
    kind = MONOPOLY.house_rules.writable()
    for number, amount in enumerate(list(kind.vocabulary.amounts)[:2]):
        rules = read_rules(
            [{"name": f"No. {number}", "amount": amount, "times": 2}], kind.vocabulary
        )
        write_rule_file(MONOPOLY, rules, file := tmp_path / "Ours.parlour")
        double_click(player, file)
        player.import_chosen_file()
    start_monopoly(player)
    in_play = kind.rules_in(player.match.house.values["our_rules"])
    assert [rule.name for rule in in_play] == ["No. 0", "No. 1"]


@pytest.mark.parametrize(
    ("label", "why"),
    [
        (None, "cannot be read"),
        (parcels.Label("asset", "ludo", "board"), "ludo"),
        (parcels.Label("asset", "monopoly", "hints"), "has no use for"),
    ],
)
def test_a_file_that_will_not_open_says_why(player, tmp_path, label, why):
    file = tmp_path / "a.parlour"
    if label:
        parcels.write_export(file, label, b"x")
    double_click(player, file)
    assert why in player.words()


def test_one_file_brings_everything_to_a_new_pc_on_first_launch(player, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", before := list(sys.path))
    before, old = list(before), ["--data-dir", str(tmp_path / "old")]
    assert main(["add", str(build(tmp_path / "pig.whl")), *old]) == 0
    pig = load_game("pig")
    with Store(tmp_path / "old") as store:
        store.family.welcome("Gran")
        store.matches.start(pig, company("Gran", "Zoë"), pig.preset(), 1)
    file = tmp_path / "all.parlour"
    assert main(["backup", str(file), *old]) == 0
    sys.path[:] = before
    installed_games.cache_clear()
    try:
        choosing(monkeypatch, file)
        player.click("Bring our games from another PC…")
        player.click("Choose the file…")
        assert "It also adds Parlour pig. A game is a program" in player.words()
        player.click("Bring them here")
        assert not player.can_see("Bring our games from another PC…")
        assert (player.program.storage.folder / "games" / "parlour_pig").is_dir()
        assert [member.name for member in player.store.family.members()] == ["Gran"]
        player.click("Play on: Pig")
        assert [seat.name for seat in player.match.seats] == ["Gran", "Zoë"]
    finally:
        installed_games.cache_clear()


def test_a_backup_opened_in_mid_game_loses_nothing(player, toy, folder, tmp_path):
    player.sit_down("toy")
    moving.save_backup(folder, file := tmp_path / "all.parlour")
    player.click("Creep")
    double_click(player, file)
    player.click("Restore it")
    assert player.store.matches.open(1).position.moves == 0
    [replaced] = folder.glob("backups/*before-restore*")
    double_click(player, file)
    player.press("Escape")
    assert main(["restore", str(replaced)]) == 0
    assert player.store.matches.open(1).position.moves == 1


@pytest.fixture
def launcher(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    lay_out_desktop(tmp_path / "Zoë’s 100% games" / "program" / "share")
    return tmp_path / "Zoë’s 100% games" / "Parlour Compendium"


def is_offered(player, launcher):
    player.program.offer_menu(launcher)
    player.settle()
    return player.can_see("Add it")


def test_the_download_adds_itself_to_the_menu_once(player, launcher, tmp_path):
    assert is_offered(player, launcher)
    player.click("Add it")
    entry = (tmp_path / "share" / "applications" / f"{APP_ID}.desktop").read_text("utf-8")
    command = entry.partition("\nExec=")[2].splitlines()[0]
    assert shlex.split(command.replace("%%", "%")) == ["env", str(launcher), "open", "%f"]
    assert (tmp_path / "share" / "mime" / "packages" / f"{APP_ID}.xml").exists()
    assert not is_offered(player, launcher)
    assert is_offered(player, launcher.parent.rename(tmp_path / "moved") / launcher.name)


def test_a_no_is_remembered(player, launcher, tmp_path):
    assert is_offered(player, launcher)
    player.click("No, thank you")
    player.relaunch()
    assert not is_offered(player, launcher)
    assert not (tmp_path / "share").exists()


def test_what_is_new_on_a_first_launch_follows_large_print(player, launcher, tmp_path):
    assert_legible(player)
    player.click("Bring our games from another PC…")
    assert_legible(player)
    player.press("Escape")
    assert is_offered(player, launcher)
    assert_legible(player)
    player.press("Escape")
    double_click(player, tmp_path / "gone.parlour")
    assert_legible(player)
