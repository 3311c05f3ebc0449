"""A family's own fleets: their files, and the editor."""

import pytest
from PySide6.QtWidgets import QLineEdit

from compendium.engine import CompendiumError
from compendium.engine.assets import Asset
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import fleets

OURS = "Zoë’s ark\n##\n#\n\nU-boat x2\n###\n"


def house_with(text, **rules):
    blob = fleets.checked(text.encode())
    asset = Asset.of(blob, "Ours")
    return House({"fleet": asset.value, **rules}, {asset.digest: blob})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    ark, boats = fleets.read(OURS.replace("\n", " \r\n").encode(encoding))
    assert (ark.noun, len(ark.shape), boats.noun, boats.number) == ("Zoë’s ark", 3, "U-boat", 2)


@pytest.mark.parametrize("name", [*House.fleet.options])
def test_a_fleet_survives_being_written(name):
    assert fleets.read(fleets.written(fleets.bundled(name))) == fleets.bundled(name)


def test_a_name_that_ends_like_a_number_of_craft_survives_too():
    fleet = (fleets.kind_of("Mark X2", [(0, 0)], 1),)
    assert fleets.read(fleets.written(fleet)) == fleet


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not a fleet"),
        ("Dear Aunt,\nThank you.", "not a fleet"),
        ("###", "needs its name"),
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
        fleets.read(text.encode())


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
