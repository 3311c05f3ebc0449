"""The parts of the house-rule form that go beyond a value."""

import multiprocessing

import pytest
from PySide6.QtWidgets import QLineEdit

from compendium.kit import theme
from tests.toy import House


@pytest.fixture
def form(player, toy):
    player.relaunch()
    player.click("Toy")
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.click("Done")
    return player


def test_an_asset_is_made_in_its_editor_and_played_with(form):
    form.click("Our own track")
    form.click("Make a new track")
    form.type("Length", "far")
    form.type("Name of this track", "Our lane")
    form.click("Keep it")
    assert "Line 1 is not a number." in form.words()
    form.type("Length", "7")
    form.press("Escape")
    form.click("No, go back")
    form.click("Keep it")
    form.choose("Track", "None")
    form.choose("Track", "Our lane")
    form.click("Start the game")
    assert form.match.house.asset(House.track) == b"7"


def test_an_asset_is_imported_exported_and_deleted(form, tmp_path, monkeypatch):
    (tmp_path / "Hill.txt").write_text("9")
    monkeypatch.setattr(
        "compendium.shell.sheets.rules.assets.file_to_open", lambda *_: tmp_path / "Hill.txt"
    )
    monkeypatch.setattr(
        "compendium.shell.sheets.rules.assets.file_to_save", lambda *_: tmp_path / "out.txt"
    )
    form.click("Our own track")
    form.click("Import a file")
    assert "It is 9 steps long." in form.import_chosen_file()
    assert "“Hill” is imported" in form.words()
    for name in (
        "Our own track",
        "Export Hill",
        "Delete Hill",
        "Delete it",
        "Close",
        "Start the game",
    ):
        form.click(name)
    assert ((tmp_path / "out.txt").read_text(), form.match.house.track) == ("9", "none")


def test_a_file_is_added_to_an_asset_that_grows(form, tmp_path, monkeypatch):
    for word in ("psst", "hush"):
        (file := tmp_path / f"{word}.txt").write_text(f"{word} ")
        monkeypatch.setattr(
            "compendium.shell.sheets.rules.assets.file_to_open", lambda *_, f=file: f
        )
        form.click("Our own list")
        form.click("Import a file")
        form.import_chosen_file()
        assert "It is added to “Whispers”" in form.words()
    form.click("Start the game")
    assert form.match.house.asset(House.whispers) == b"psst hush "


def test_a_name_rule_keeps_its_capitals(form):
    form.type("Motto", " Tally  <b>HO</b>", enter=False)
    form.click("Start the game")
    assert form.match.house.motto == "Tally <b>HO</b>"


def test_what_does_this_do_gives_its_verdict_only_at_the_end(form, monkeypatch):
    monkeypatch.setattr("compendium.shell.sheets.rules.experiment.MOST", 60)
    assert not form.can_see("What does this do?")
    form.type("Target", "60")
    form.click("What does this do? Target")
    assert "The verdict comes when all the games are in" in form.words()
    form.wait_until(lambda: "Games get" in form.words())
    assert "60 of 60 games" in form.words()
    assert "This is a rough answer" in form.words()
    assert "judged from the 1 minute on the box" in form.words()


def test_what_does_this_do_can_be_stopped(form):
    form.type("Target", "60")
    form.click("What does this do? Target")
    form.wait_until(lambda: bool(multiprocessing.active_children()))
    form.click("Stop")
    form.wait_until(lambda: not multiprocessing.active_children())
    assert "Stopped early, so there is no verdict." in form.words()


def test_clearer_letters_follow_their_persons_turn(player, toy):
    player.click("Family")
    player.type("Name", "Ellie")
    player.click("Clearer letters for Ellie")
    player.press("Escape")
    player.sit_down("toy")
    faces = []
    for _ in range(3):
        faces.append(theme.BODY.font().family())
        player.click("Creep")
    player.click("Shelf")
    assert [*faces, theme.BODY.font().family()] == ["Cabin", "OpenDyslexic", "Cabin", "Cabin"]


def test_the_form_and_the_rulebook_count_in_the_editions_own_money(player):
    player.click("Monopoly")
    for name in ("Mum", "Ellie"):
        player.type("Name", name)
    player.click("Done")
    player.click(player.find("£400 for landing on GO"))
    player.choose("Edition", "Atlantic City")
    assert player.find("Salary", QLineEdit).text() == "$200"
    player.click("Rules")
    assert "$400 for landing on GO: on" in player.words()
