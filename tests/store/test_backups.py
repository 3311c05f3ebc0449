import json
import os
import sqlite3
from contextlib import closing

import pytest

from compendium.cli import main
from compendium.engine import CompendiumError
from compendium.store.backups import KEPT, Backups
from compendium.store.location import DATABASE
from compendium.store.rescue import keep_the_best
from compendium.store.store import Store
from compendium.testing import company
from tests.toy import Creep, House


@pytest.fixture
def match(store, toy):
    match = store.matches.start(toy, company("Mum", "Ellie"), House(), 1)
    match.play(0, Creep())
    return match


def moves(folder):
    with Store(folder) as store:
        return [save.summary.moves for save in store.matches.latest()]


def test_a_restore_first_backs_up_what_it_replaces(match, folder, tmp_path):
    assert main(["backup", str(tmp_path / "a #1?.sqlite")]) == 0
    match.play(1, Creep())
    assert main(["restore", str(tmp_path / "a #1?.sqlite")]) == 0
    assert moves(folder) == [1]
    with pytest.raises(CompendiumError, match="Open it again"):
        match.play(0, Creep())
    assert main(["restore", str(Backups(folder).all()[0])]) == 0
    assert moves(folder) == [2]


def test_only_a_few_backups_are_kept_and_the_oldest_can_still_be_restored(match, folder):
    backups = Backups(folder)
    for number in range(1, KEPT + 3):
        backups.rotate()
        match.play(number % 2, Creep())
    assert len(backups.all()) == KEPT
    backups.restore(backups.all()[-1])
    assert moves(folder) == [3]


def test_a_damaged_database_is_set_aside_and_never_backed_up_over_a_good_one(store, match, folder):
    backups = Backups(folder)
    first, spoilt = backups.rotate(), backups.rotate()
    store.close()
    spoilt.write_bytes(spoilt.read_bytes()[:9000])
    damage = (folder / DATABASE).read_bytes()[:8192] + b"\xaa" * 60_000
    (folder / DATABASE).write_bytes(damage)
    with pytest.raises(CompendiumError, match="damaged"):
        backups.rotate()
    assert main(["check"]) == 1
    assert (good := keep_the_best(folder)).name == first.name.replace("automatic", "kept")
    assert backups.restore(good).read_bytes() == damage
    assert (moves(folder), main(["check"])) == ([1], 0)


def test_what_is_not_a_sound_backup_is_refused_and_changes_nothing(match, folder, tmp_path, capsys):
    newer, other, text = (tmp_path / name for name in ("newer", "other", "text"))
    Backups(folder).save_as(newer)
    for path, sql in (
        (newer, "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('compendium', 'z')"),
        (other, "CREATE TABLE recipes (name)"),
    ):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(sql)
    text.write_text("Dear Father Christmas")
    for path, why in (
        (newer, "newer"),
        (other, "not a backup"),
        (text, "not a backup"),
        (tmp_path / "x", "no such"),
        (folder / DATABASE, "own file"),
    ):
        assert main(["restore", str(path)]) == 2
        assert why in capsys.readouterr().err
    assert (moves(folder), Backups(folder).all()) == ([1], [])


def test_a_backup_goes_neither_over_the_games_nor_into_thin_air(match, folder, capsys):
    assert (
        main(["backup", str(folder / DATABASE)]) == main(["backup", str(folder / "no" / "a")]) == 2
    )
    assert "cannot be written: No such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = x'00ff' WHERE match_id = 1 AND number = 1",
        "UPDATE entries SET body = substr(body, 1, length(body) - 3) WHERE match_id = 1",
        "DELETE FROM entries WHERE match_id = 1 AND number = 0",
        "UPDATE matches SET summary = '{' WHERE id = 1",
    ],
)
def test_one_damaged_match_is_named_and_does_not_stop_the_others(store, match, toy, damage, capsys):
    other = store.matches.start(toy, company("Dad", "Gran"), House(), 1)
    store.db.write(damage)
    assert (len(store.matches.latest()), store.matches.open(other.id).entry) == (2, other.entry)
    assert main(["check", "--json"]) == 1
    health = json.loads(capsys.readouterr().out)
    assert (health["matches"], [line[:18] for line in health["damage"]]) == (
        2,
        ["Match 1 is damaged"],
    )


def test_a_match_from_a_newer_release_or_a_missing_game_is_not_damage(store, match, toy, capsys):
    store.matches.start(toy, company("Dad", "Gran"), House(), 1)
    store.db.write("UPDATE entries SET version = 99 WHERE match_id = 1")
    store.db.write("UPDATE matches SET game = 'ludo' WHERE id = 2")
    assert main(["check"]) == 0
    said = capsys.readouterr().out
    assert "saved by a newer Toy" in said
    assert "needs the game ludo" in said


def dated_next_year(folder, kind):
    """As a release that did not number its backups left them, under a wrong clock."""
    backups = Backups(folder)
    for day in range(1, KEPT + 1):
        path = backups.rotate(kind).rename(
            folder / f"backups/2099-01-0{day} 00.00.00.0 {kind}.sqlite"
        )
        os.utime(path, (4e9, 4e9))
    return backups


def test_a_restore_keeps_what_it_replaces_whatever_the_clock_says(match, folder):
    backups = dated_next_year(folder, "before-restore")
    match.play(1, Creep())
    replaced = backups.restore(backups.all()[0])
    assert (moves(folder), backups.all()[0]) == ([1], replaced)
    backups.restore(replaced)
    assert moves(folder) == [2]


def test_automatic_backups_go_on_whatever_the_clock_says(match, folder):
    backups = dated_next_year(folder, "automatic")
    stale = backups.all()
    backups.rotate_if_due()
    assert backups.all() == stale
    match.play(1, Creep())
    backups.rotate_if_due()
    fresh = backups.all()
    assert fresh[1:] == stale[:-1]
    match.play(0, Creep())
    backups.rotate_if_due()
    assert backups.all() == fresh
    os.utime(fresh[0], (1e9, 1e9))
    backups.rotate_if_due()
    assert backups.all()[1] == fresh[0]


def test_however_many_restores_are_tried_the_games_that_were_there_stay(store, match, folder):
    backups = Backups(folder)
    old = backups.rotate()
    store.matches.rename(1, "Boxing Day")
    first, *_ = [backups.restore(old) for _ in range(KEPT + 2)]
    backups.restore(first)
    assert store.matches.find(1).title == "Boxing Day"


def test_the_backup_offered_for_a_damaged_match_has_it_whole(store, match, toy, folder, capsys):
    store.matches.start(toy, company("Dad", "Gran"), House(), 1)
    backups = Backups(folder)
    backups.rotate()
    store.db.write("UPDATE entries SET body = x'00ff' WHERE number = 0")
    backups.rotate()
    assert main(["check"]) == 1
    [good] = backups.all("kept")
    assert ("no.1" in good.name, str(good) in capsys.readouterr().err) == (True, True)
    assert keep_the_best(folder, 1) == keep_the_best(folder, 2) == good


def test_a_restore_that_fails_does_not_hide_a_loss(store, match, folder, monkeypatch):
    backup = Backups(folder).rotate()
    store.close()
    (folder / DATABASE).unlink()
    monkeypatch.setattr("compendium.store.backups._write", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Backups(folder).restore(backup)
    with Store(folder) as again:
        assert again.is_missing_games


def test_a_log_that_was_set_aside_is_never_overwritten(folder):
    folder.mkdir()
    for moves_in_it in (b"first", b"second"):
        (folder / f"{DATABASE}-wal").write_bytes(moves_in_it)
        Backups(folder).set_aside()
    assert [log.read_bytes() for log in sorted(folder.iterdir())] == [b"first", b"second"]


def test_a_restore_does_not_rotate_out_the_backup_that_it_is_to_bring_back(match, folder):
    backups = dated_next_year(folder, "automatic")
    oldest = folder / "backups" / "2001-01-01 00.00.00.0 automatic.sqlite"
    backups.save_as(oldest)
    match.play(1, Creep())
    backups.restore(oldest)
    assert moves(folder) == [1]


@pytest.mark.parametrize("name", ["all.parlour", "all.sqlite"])
def test_a_pc_with_no_games_does_not_back_up_over_the_only_copy(match, tmp_path, name, capsys):
    file, new_pc = str(tmp_path / name), ["--data-dir", str(tmp_path / "new")]
    assert [main(["backup", file]), main(["backup", file])] == [0, 0]
    assert main(["backup", file, *new_pc]) == 2
    assert "holds saved games that are not here" in capsys.readouterr().err
    assert (main(["restore", file, *new_pc]), moves(tmp_path / "new")) == (0, [1])


def test_nor_does_one_whose_games_have_gone(store, match, toy, folder, tmp_path):
    Backups(folder).rotate()
    assert main(["backup", str(tmp_path / "all.parlour")]) == 0
    store.close()
    (folder / DATABASE).unlink()
    with Store(folder) as since:
        since.matches.start(toy, company("Dad", "Gran"), House(), 1)
    assert main(["backup", str(tmp_path / "all.parlour")]) == 2


def test_a_game_dated_next_year_does_not_crowd_out_todays(store, match, toy):
    store.db.write("UPDATE matches SET updated = 4e9")
    today = store.matches.start(toy, company("Dad", "Gran"), House(), 1)
    assert [save.id for save in store.matches.to_carry_on(2)] == [today.id, match.id]


def test_a_backup_with_no_game_is_worth_going_back_to_for_the_familys_own_rules(store, toy, folder):
    Backups(folder).rotate()
    assert keep_the_best(folder) is None
    store.presets.save(toy, "Christmas", toy.preset())
    Backups(folder).rotate()
    assert keep_the_best(folder) is not None
