"""The failures: of the disk, of the database, and of a game's own code."""

import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from msgspec.structs import replace

from compendium.cli import main
from compendium.engine.discovery import installed_games
from compendium.kit.board import Board
from compendium.kit.motion import Motion
from compendium.shell.services.display import Preferences
from compendium.store.backups import Backups
from compendium.store.location import DATABASE
from compendium.store.log import LOG
from compendium.testing import company
from tests.toy import Creep, House


def boom(*arguments):
    raise ZeroDivisionError("a plugin's own fault")


@contextmanager
def full(db):
    db.write("CREATE TABLE ballast (b)")
    db.write(
        "CREATE TRIGGER heavy AFTER INSERT ON entries"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    db.read("PRAGMA max_page_count = 1")
    yield "the disk is full"
    db.read("PRAGMA max_page_count = 100000")


@contextmanager
def read_only(db):
    db.read("PRAGMA query_only = ON")
    yield "the folder is read-only"
    db.read("PRAGMA query_only = OFF")


@contextmanager
def locked(db):
    db.read("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(db.folder / DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield "another program is using them"


@pytest.mark.parametrize("trouble", [full, read_only, locked])
def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_tried_again(player, toy, trouble):
    player.sit_down("toy")
    with trouble(player.store.db) as cause:
        player.click("Creep")
        player.click("Try again")
        assert f"{cause}. The game is just as it was." in player.words()
        assert (player.match.position.moves, player.heard("moves")) == (0, False)
    player.click("Try again")
    assert player.heard("Mum moves 1")
    assert player.store.matches.open(1).position.moves == 1


def test_a_folder_that_cannot_be_made_gets_a_plain_message_and_try_again(player, tmp_path):
    (tmp_path / "in the way").write_text("")
    player.folder = tmp_path / "in the way" / "games"
    player.relaunch()
    assert "Games cannot be saved in" in player.words()
    (tmp_path / "in the way").unlink()
    player.click("Try again")
    assert "Choose a box" in player.words()


@pytest.mark.parametrize(
    ("left", "words"),
    [(b"\xaa" * 9000, "file is damaged"), (b"", "have gone")],
    ids=["damaged", "emptied"],
)
def test_backups_are_made_by_themselves_and_the_newest_is_offered(player, toy, folder, left, words):
    player.sit_down("toy")
    player.click("Creep")
    player.program.begin_chores()
    for _ in range(2):
        player.program.keeper.look()
        player.wait_until(lambda: not player.program.keeper.work.pending)
    assert len(Backups(folder).all()) == 1
    player.quit()
    (folder / DATABASE).write_bytes(left)
    player.launch()
    assert words in player.words()
    player.click("Bring the backup back")
    player.click("Play on")
    assert player.match.position.moves == 1
    assert [file.read_bytes() for file in folder.glob("damaged*")] == [left] * bool(left)


def test_with_no_backup_a_damaged_database_is_still_set_aside(player, folder):
    player.quit()
    (folder / DATABASE).write_bytes(b"\xaa" * 9000)
    player.launch()
    player.click("Start afresh")
    assert "Choose a box" in player.words()
    assert [file.stat().st_size for file in folder.glob("damaged*")] == [9000]


def test_backup_check_and_restore_are_in_the_window(player, toy, tmp_path, monkeypatch):
    for name in ("file_to_save", "file_to_open"):
        monkeypatch.setattr(
            f"compendium.shell.sheets.backups.{name}", lambda *_: tmp_path / "b.sqlite"
        )
    match = player.store.matches.start(toy, company("Mum", "Ellie"), House(), 1)
    for name in ("Saved games", "Backups", "Save a backup", "Check every game"):
        player.click(name)
    player.wait_until(lambda: "All is well: 1 match checked." in player.words())
    match.play(0, Creep())
    for name in ("Restore from a file", "Restore it", "Play on"):
        player.click(name)
    assert player.match.position.moves == 0


@pytest.fixture
def faulty(player, toy, monkeypatch):
    """The window's own handler for what nothing else catches, as `run` sets it."""
    player.expects_faults = True
    player.program.display.prefer(Preferences(speed="quick", volume=0))
    monkeypatch.setattr(
        sys, "excepthook", lambda _, error, __: player.program.reporter.report(error)
    )
    return player


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    ("method", "fault"),
    [
        ("show_view", boom),
        ("animate", boom),
        ("animate", lambda *_: [Motion(0.01, boom)]),
        ("paintEvent", boom),
    ],
)
def test_a_board_that_raises_takes_down_neither_the_table_nor_the_save(
    faulty, method, fault, monkeypatch, caplog
):
    monkeypatch.setattr("compendium.kit.board.Board", type("Faulty", (Board,), {method: fault}))
    faulty.sit_down("toy")
    for _ in range(2):
        faulty.click("Creep")
        faulty.wait_for_a_person()
    assert faulty.store.matches.open(1).position.moves == 2
    assert caplog.text.count("ZeroDivisionError: a plugin's own fault") == 1


@pytest.mark.qt_no_exception_capture
def test_rules_that_raise_get_a_plain_message_and_change_nothing(faulty, toy, monkeypatch):
    faulty.sit_down("toy")
    monkeypatch.setattr(toy.rules, "play", boom)
    faulty.click("Creep")
    assert "Something went wrong, but every move so far is saved" in faulty.words()
    assert "fault" not in faulty.words()
    assert len(faulty.store.matches.open(1).journal) == 1


def test_a_computer_that_raises_pauses_the_game_for_a_person_to_take_over(faulty, toy, monkeypatch):
    monkeypatch.setitem(toy.levels, "thrower", boom)
    mum, ellie = company("Mum", "Ellie")
    faulty.sit_down("toy", [replace(mum, level="thrower"), ellie])
    faulty.wait_until(lambda: "could not find a move" in faulty.words())
    faulty.click("Mum: I’m back")
    faulty.click("Creep")
    assert faulty.match.position.moves == 1


def test_a_game_that_will_not_load_says_so_and_the_rest_go_on(
    faulty, toy, monkeypatch, folder, capsys
):
    monkeypatch.setitem(
        installed_games(), "toy", replace(toy.description, game="no_such_module:GAME")
    )
    faulty.relaunch()
    faulty.click("Toy")
    assert "Toy will not load" in faulty.words()
    assert main(["games"]) == 0
    assert "monopoly" in capsys.readouterr().out
    assert "no_such_module" in (folder / LOG).read_text("utf-8")


def test_on_the_command_line_a_games_fault_gets_one_line_and_a_log(
    toy, monkeypatch, folder, capsys
):
    monkeypatch.setattr(toy.rules, "play", boom)
    assert main(["simulate", "toy", "--players", "random,random", "--jobs", "1"]) == 3
    assert capsys.readouterr().err.count("\n") == 1
    assert "a plugin's own fault" in (folder / LOG).read_text("utf-8")


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.parametrize(
    "names",
    [("Zoë", "O'Neil"), ("<b>Dad</b>", "李"), ("{0} %s &x", "W" * 40)],
    ids=["accents", "markup", "long"],
)
@pytest.mark.slow
def test_any_name_stays_text_in_every_game(player, game_id, names):
    player.sit_down(game_id, names)
    for _ in range(4):
        turn = player.match.turn
        player.table.conductor.change(
            lambda t=turn: player.match.play(
                t.seat, player.match.thinker(player.match.game.levels["random"])().move
            )
        )
    assert any(name in text for name in names for _, text in player.table.commentary.lines)
    player.click("Shelf")
    assert f"{names[0]} and {names[1]}" in player.words()
