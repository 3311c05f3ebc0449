"""A family's own fleets: their files, and the editor."""

import pytest
from PySide6.QtWidgets import QLineEdit

from compendium.engine import Account, CompendiumError
from compendium.engine.assets import Asset
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import fleet_file

OURS = "Zoë’s ark\n##\n#\n\nU-boat x2\n###\n"


def house_with(text, **rules):
    blob = fleet_file.reading(text.encode()).blob
    asset = Asset.of(blob, "Ours")
    return House({"fleet": asset.value, **rules}, {asset.digest: blob})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    ark, boats = fleet_file.read(OURS.replace("\n", " \r\n").encode(encoding))
    assert (ark.noun, len(ark.shape), boats.noun, boats.number) == ("Zoë’s ark", 3, "U-boat", 2)


@pytest.mark.parametrize("name", [*House.fleet.options])
def test_a_fleet_survives_being_written(name):
    assert fleet_file.read(fleet_file.written(fleet_file.bundled(name))) == fleet_file.bundled(name)


@pytest.mark.parametrize("name", ["Mark X2", "Cruiser (x2)", "Cruiser (3)", "2 x Tug", "# 1 boat"])
def test_a_stored_name_that_looks_like_a_count_or_a_note_is_still_a_name(name):
    blob = f"{name} x1\n###\n".encode()
    assert [(kind.name, kind.number) for kind in fleet_file.read(blob)] == [(name, 1)]
    assert fleet_file.reading(blob).blob == blob
    assert fleet_file.reading(blob).account.sentences() == ["Took 1 craft of 1 kind."]


@pytest.mark.parametrize(
    "heading",
    [
        "Cruiser (x2)",
        "Cruiser [× 2]",
        "Cruiser(2x)",
        "Cruiser×2",
        "Cruiser *2",
        "Cruiser 2x",
        "2 x Cruiser",
    ],
)
def test_a_count_is_read_however_it_is_written(heading):
    reading = fleet_file.reading(f"{heading}\n###\n".encode())
    assert (reading.blob, reading.account.guessed) == (b"Cruiser x2\n###\n", ())


@pytest.mark.parametrize(
    ("text", "kept", "guess"),
    [
        ("Cruiser (2)\n###", "Cruiser x2", "taken as how many there are"),
        ("Cruiser (3)\n###", "Cruiser x1", "taken as its size"),
        ("2 Cruisers\n###", "2 Cruisers x1", "taken as one craft’s name"),
        ("Cruiser: 2\n###", "Cruiser: 2 x1", "taken as one craft’s name"),
        ("Cruiser\n\n##\n\n#", "Cruiser x1", "taken as one picture"),
    ],
)
def test_a_guess_is_owned_up_to(text, kept, guess):
    reading = fleet_file.reading(text.encode())
    [guessed] = reading.account.guessed
    assert reading.blob.decode().splitlines()[0] == kept
    assert guess in guessed


def test_the_account_counts_what_was_skipped_and_shows_accents_first():
    text = "Our fleet\n\nU-boat x2\n###\n# Gran drew this one\nZoë’s ark\n#\n"
    assert fleet_file.reading(text.encode()).account == Account(
        "Took 3 craft of 2 kinds.",
        skipped=("the line “Our fleet”", "the line “# Gran drew this one”"),
        sample=("Zoë’s ark: 1 of 1 square", "U-boat: 2 of 3 squares each"),
    )


def test_a_huge_file_is_refused_for_its_size():
    with pytest.raises(CompendiumError, match="too big for a fleet"):
        fleet_file.reading(b"Raft\n#\n" * 20_000)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not a fleet"),
        ("Dear Aunt,\nThank you.", "not a fleet"),
        ("###", "Line 1: each craft needs its name"),
        ("Raft\n###\n\n##", "Line 4: give this craft a name"),
        ("Raft\n#\nThe end", "Line 3: “The end” needs 1 to 12 squares"),
        ("Raft\nBoat\n#", "“Raft” needs 1 to 12 squares, and has 0"),
        ("Raft\n#.#", "in pieces"),
        ("Raft\n########", "too long"),
        ("Raft x7\n#", "1 to 6"),
        ("Raft\n#\nraft\n##", "Two kinds"),
        ("A x6\n#\nB x6\n#\nC x6\n#\nD x6\n#", "up to 20 craft"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(text, why):
    with pytest.raises(CompendiumError, match=why):
        fleet_file.read(text.encode())


def test_a_craft_that_cannot_be_placed_is_named():
    with pytest.raises(CompendiumError, match="The liner does not fit on a grid of 6 by 6"):
        house_with("Liner\n#######", width=6, height=6).check(2)
    house_with("Raft\n.#\n#.", grid="hex").check(2)
    with pytest.raises(CompendiumError, match="raft holds together only on hexagons"):
        house_with("Raft\n.#\n#.").check(2)


@pytest.fixture
def editor(player):
    player.click("Battleship")
    player.type("Name", "Mum")
    player.type("Name", "Ellie")
    player.click("Done")
    player.click("Our own fleet")
    player.click("Make a new fleet")
    return player


def test_a_fleet_is_drawn_kept_and_played_with(editor):
    for _ in range(4):
        editor.click("Remove this craft")
    editor.click("Add a craft")
    editor.type("Name of this craft", "Tug <b>", enter=False)
    for square in ("B2", "C2", "C3"):
        editor.click(f"{square}: empty")
    editor.click("How many: more")
    assert "It fits: 3 craft, 10 squares." in editor.words()
    editor.type("Name of this fleet", "Tugs", enter=False)
    editor.click("Keep it and use it")
    editor.click("Start the game")
    editor.click("I’m Mum")
    assert [craft.name for craft in editor.match.house.sea.craft][1:] == ["Tug <b>"] * 2
    assert editor.can_see("Tug <b>: to be placed")


def test_a_craft_in_pieces_is_not_kept(editor):
    editor.click("A1: empty")
    assert "“Carrier” is in pieces" in editor.words()
    editor.type("Name of this fleet", "Bits", enter=False)
    editor.click("Keep it and use it")
    assert editor.find("Name of this fleet", QLineEdit).text() == "Bits"
    editor.click("A1: drawn")
    assert "It fits: 5 craft, 17 squares." in editor.words()
