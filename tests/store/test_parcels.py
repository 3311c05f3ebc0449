"""Our own kind of file: written, read back, and refused in plain words."""

import zipfile

import pytest

from compendium.cli import main
from compendium.engine import CompendiumError
from compendium.store import moving, parcels
from compendium.store.match_file import export_match
from compendium.store.match_import import read_match
from compendium.store.parcels import Label
from compendium.testing import company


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
