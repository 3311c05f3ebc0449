import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import CompendiumError, Event
from compendium.engine.codec import Codec
from compendium.store.location import DATABASE
from compendium.store.migrations import MIGRATIONS
from compendium.store.store import Store
from compendium.testing import company
from tests.toy import Creep, House, Throw, Told


@pytest.fixture
def match(store, toy):
    return store.matches.start(toy, company("Mum", "O'Neil"), House(), 3)


def test_a_match_opens_where_it_was_left_with_redo_and_hints(store, match, folder):
    match.play(0, Throw())
    match.use_hint(1)
    match.play(1, Creep())
    match.take_back()
    with Store(folder) as tomorrow:
        again = tomorrow.matches.open(match.id)
        assert (again.entry, again.hints_left(1)) == (match.entry, 2)
        again.redo()
        assert again.view(None).scores()[1] == 1


def test_the_database_is_set_up_to_lose_nothing(store):
    pragmas = [
        store.db.read(f"PRAGMA {p}")[0][0] for p in ("journal_mode", "synchronous", "foreign_keys")
    ]
    assert pragmas == ["wal", 2, 1]
    tables = store.db.read(
        "SELECT name, strict FROM pragma_table_list WHERE name NOT LIKE '%sqlite%'"
    )
    assert {strict for _, strict in tables} == {1}


def test_resuming_reads_one_entry_however_long_the_match(store, match, monkeypatch):
    for move in range(30):
        match.play(move % 2, Creep())
    decoded, decode = [], Codec.decode
    monkeypatch.setattr(Codec, "decode", lambda *args: decoded.append(1) or decode(*args))
    assert store.matches.open(match.id).position.moves == 30
    assert len(decoded) == 1


def test_two_writers_never_interleave_moves(store, match):
    other = store.matches.open(match.id)
    match.play(0, Creep())
    with pytest.raises(CompendiumError, match="played on or deleted elsewhere"):
        other.play(0, Throw())
    assert store.matches.open(match.id).entry == match.entry


def test_rename_abandon_and_delete(store, match):
    store.matches.rename(match.id, " Boxing  Day'; DROP TABLE matches ")
    assert store.matches.find(match.id).title == "Boxing Day'; DROP TABLE matches"
    store.matches.abandon(match.id)
    assert store.matches.to_carry_on(5) == []
    match.play(0, Creep())
    assert [save.id for save in store.matches.to_carry_on(5)] == [match.id]
    store.matches.delete(match.id)
    assert store.matches.latest() == store.matches.to_carry_on(5) == []
    store.matches.bring_back(match.id)
    assert store.matches.open(match.id).entry == match.entry
    store.matches.delete(match.id)
    store.matches.empty_bin()
    assert store.db.read("SELECT * FROM entries") == []


def test_editing_a_preset_does_not_change_a_game_in_progress(store, toy):
    store.presets.save(toy, "Ours", House({"target": 30}))
    house = House(store.presets.of(toy)[0].values)
    match = store.matches.start(toy, company("Mum", "Ellie"), house, 1)
    store.presets.save(toy, "ours", House({"target": 50}))
    assert [preset.values["target"] for preset in store.presets.of(toy)] == [50]
    assert store.matches.open(match.id).house.target == 30


def test_old_saves_open_after_classes_are_renamed_and_moved(match, toy):
    class Position(Struct, frozen=True):
        scores: tuple[int, ...]
        bonuses: tuple[int, ...]

    class Advanced(Event, frozen=True, tag="moved"):
        seat: int
        by: int

    match.play(0, Creep())
    renamed = Codec(replace(toy, state=Position, events=(Advanced, Told)))
    entry = renamed.decode(Codec(toy).encode(match.entry), 1)
    assert (entry.position.state.scores, entry.events) == ((1, 0), (Advanced(0, 1),))


def test_an_older_format_goes_through_its_upgrades_and_a_newer_one_is_refused(match, toy):
    def add_ten(entry):
        entry["position"]["state"]["scores"][0] += 10
        return entry

    saved = Codec(toy).encode(match.entry)
    later = replace(
        toy,
        description=replace(toy.description, format_version=3),
        upgrades={1: add_ten, 2: add_ten},
    )
    assert Codec(later).decode(saved, 1).position.state.scores == (20, 0)
    with pytest.raises(CompendiumError, match="saved by a newer Toy"):
        Codec(toy).decode(saved, 2)


def test_a_database_from_a_newer_release_is_refused_untouched(folder):
    Store(folder).close()
    with closing(sqlite3.connect(folder / DATABASE)) as db, db:
        db.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('compendium', 'later')"
        )
    before = (folder / DATABASE).read_bytes()
    with pytest.raises(CompendiumError, match="newer Parlour Compendium"):
        Store(folder)
    assert (folder / DATABASE).read_bytes() == before


def test_a_file_that_is_no_database_gets_a_plain_message(folder):
    folder.mkdir()
    (folder / DATABASE).write_text("Dear Father Christmas, " * 20)
    with pytest.raises(CompendiumError, match="file is damaged"):
        Store(folder)


WIN_AND_DIE = """
import os, signal, sys
from pathlib import Path
from compendium.engine.discovery import load_game
from compendium.engine.simulation import computer_company
from compendium.store.store import Store
game = load_game("monopoly")
seats = computer_company(["medium"] * 2)
match = Store(Path(sys.argv[1])).matches.start(game, seats, game.preset("short"), 1)
while match.turn:
    match.play_computer()
print(match.result.winners[0], flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_killed_just_after_a_win_the_win_is_counted_once(folder):
    killed = subprocess.run([sys.executable, "-c", WIN_AND_DIE, folder], capture_output=True)
    assert killed.returncode == -signal.SIGKILL
    with Store(folder) as store:
        store.matches.open(1)
        assert [save.summary.result.winners for save in store.matches.latest()] == [
            [int(killed.stdout)]
        ]


def test_a_failed_inner_transaction_is_undone_and_the_outer_goes_on(store):
    def fail():
        with store.db.writing():
            store.settings.put("inner", 1)
            raise CompendiumError("No.")

    with store.db.writing():
        store.settings.put("outer", 1)
        with pytest.raises(CompendiumError):
            fail()
    assert store.db.read("SELECT key FROM settings") == [("outer",)]


def test_a_later_migration_is_applied_once_and_a_failing_one_changes_nothing(
    store, match, folder, monkeypatch
):
    def add_colour(db):
        db["family"].add_column("colour", str)

    def fail(db):
        db.execute("DELETE FROM entries")
        raise ZeroDivisionError

    monkeypatch.setitem(MIGRATIONS, "add_colour", add_colour)
    for _ in range(2):
        Store(folder).close()
    monkeypatch.setitem(MIGRATIONS, "fail", fail)
    with pytest.raises(ZeroDivisionError):
        Store(folder)
    assert store.db.read("SELECT colour FROM family") == [(None,), (None,)]
    assert store.matches.open(match.id).entry == match.entry
