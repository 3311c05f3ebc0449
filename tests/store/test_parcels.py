"""Our own kind of file: written, read back, and refused in plain words."""

import tempfile
import time
import zipfile

import pytest

from compendium.cli import main
from compendium.engine import CompendiumError
from compendium.store import moving, parcels
from compendium.store.match_file import export_match
from compendium.store.match_import import read_match
from compendium.store.parcels import Label
from compendium.store.wheels import add_game
from compendium.testing import company
from tests.files import spoil_page


@pytest.fixture
def exported(store, toy, tmp_path):
    match = store.matches.start(toy, company("Mum", "Zoë"), toy.preset(), 1)
    export_match(store, match.id, file := tmp_path / "Boxing Day.parlour")
    return file


def test_it_holds_the_very_json_and_is_known_under_any_name(store, exported):
    export_match(store, 1, bare := exported.with_suffix(".json"))
    assert parcels.unwrap(exported, Label("match"), 10**6) == bare.read_bytes()
    for file in (bare, exported.rename(exported.with_suffix(".zip"))):
        assert [seat.name for seat in read_match(file).keep(store).seats] == ["Mum", "Zoë"]


def test_cut_short_or_altered_anywhere_it_is_refused_or_read_whole(exported):
    whole, content = exported.read_bytes(), parcels.unwrap(exported, Label("match"), 10**6)
    refused = 0
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            exported.write_bytes(damaged)
            try:
                assert parcels.unwrap(exported, Label("match"), 10**6) == content
            except CompendiumError:
                refused += 1
    assert refused > len(whole)


@pytest.mark.parametrize(
    ("members", "why"),
    [
        ({"parlour.json": b'{"kind": "hologram", "file_version": 2}'}, "newer"),
        ({"parlour.json": b'{"kind": "rules", "game": "toy", "file_version": 1}'}, "own rules"),
        ({"parlour.json": b'{"kind": "match", "file_version": 1}'}, "damaged"),
        ({"parlour.json": b'{"kind": "match", "file_version": 1}', "content": b" " * 999}, "limit"),
        ({"letter.txt": b"Dear Gran"}, "not a Parlour Compendium file"),
    ],
)
def test_a_refusal_names_the_cause(tmp_path, members, why):
    (file := tmp_path / "a.parlour").write_bytes(parcels.zipped(members))
    with pytest.raises(CompendiumError, match=why):
        parcels.unwrap(file, Label("match"), 100)


def test_a_backup_unpacks_only_its_database_and_its_games(store, folder, tmp_path):
    moving.save_backup(folder, file := tmp_path / "all.parlour")
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("games/../../elsewhere.whl", "no")
    with moving.unpacked(file) as (database, wheels):
        assert (sorted(f.name for f in database.parent.rglob("*")), wheels) == (
            ["all.parlour", "games"],
            [],
        )


def test_a_backup_needs_neither_room_on_this_disk_nor_a_clock_that_is_right(
    exported, folder, tmp_path, monkeypatch, capsys
):
    file, new = tmp_path / "all.parlour", ["--data-dir", str(tmp_path / "new")]
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
        patch.setattr(time, "time", lambda: 86_400.0)
        moving.save_backup(folder, file)
        with pytest.raises(CompendiumError, match="cannot be unpacked"), moving.unpacked(file):
            pass
    assert [main(["restore", str(file), *new]), main(["saves", *new])] == [0, 0]
    assert "Zoë" in capsys.readouterr().out


def test_damaged_games_are_not_backed_up_over_good_ones(store, exported, folder, tmp_path):
    moving.save_backup(folder, file := tmp_path / "all.parlour")
    good = file.read_bytes()
    store.close()
    spoil_page(folder, "feats")
    with pytest.raises(CompendiumError, match="damaged"):
        moving.save_backup(folder, file)
    assert file.read_bytes() == good


@pytest.mark.parametrize(("backed_up", "after"), [("1.9", "1.10"), ("2.0", "2.0")])
def test_a_restore_leaves_an_added_game_at_its_later_version(
    folder, tmp_path, monkeypatch, backed_up, after
):
    def wheel(version):
        info = {"METADATA": f"Name: ludo\nVersion: {version}\n"}
        info["entry_points.txt"] = "[compendium.games]\nludo = ludo:DESCRIPTION\n"
        parts = {f"ludo-{version}.dist-info/{name}": text.encode() for name, text in info.items()}
        (file := tmp_path / f"{version}.whl").write_bytes(parcels.zipped(parts))
        return file

    monkeypatch.setattr("compendium.store.wheels._try_apart", lambda *_: ["Ludo"])
    monkeypatch.setattr("compendium.store.wheels.use_added_games", lambda _: None)
    home = add_game(folder, wheel("1.10")).home
    assert moving.add_games(folder, [wheel(backed_up)]) == ""
    assert [part.name for part in home.iterdir()] == [f"ludo-{after}.dist-info"]


def test_restoring_one_game_as_a_backup_changes_nothing(store, exported, capsys):
    assert main(["restore", str(exported)]) == 2
    assert "it holds a saved game" in capsys.readouterr().err
    assert len(store.matches.latest()) == 1


def test_a_game_that_cannot_be_added_is_named_and_the_saves_still_come(
    exported, folder, tmp_path, capsys
):
    (broken := folder / "games" / "broken").mkdir(parents=True)
    (broken / "junk.py").write_text("")
    file = tmp_path / "all.parlour"
    assert main(["backup", str(file)]) == 0
    new = ["--data-dir", str(tmp_path / "new")]
    assert main(["restore", str(file), *new]) == 2
    assert "restored, but broken.whl is not added" in capsys.readouterr().err
    main(["saves", *new])
    assert "Zoë" in capsys.readouterr().out
