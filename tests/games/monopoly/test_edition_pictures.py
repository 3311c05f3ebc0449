"""An edition with pictures, colours and buildings of its own: its file, its words, its table."""

import hashlib
import io
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtGui import QColor, QTextDocumentFragment
from PySide6.QtWidgets import QLineEdit

from compendium.engine import CompendiumError
from compendium.engine.assets import Asset
from compendium.engine.notices import house_in_words
from compendium.kit.tokens import token_name
from compendium.shell.sheets.printing import printouts_of, save_pdf
from compendium.shell.sheets.rules.rulebook import _worded
from compendium.store.backups import Backups
from compendium.store.match_file import export_match
from compendium.store.store import Store
from compendium.testing import company
from compendium_games.monopoly import DESCRIPTION
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.board.draft import Draft
from compendium_games.monopoly.game import GAME
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules.colours import COLOURS
from compendium_games.monopoly.rules.edition_file import read, reading, write
from compendium_games.monopoly.rules.own_edition import Renaming
from compendium_games.monopoly.rules.squares import STATIONS
from tests.files import import_asset, import_match
from tests.pictures import SECRET, claiming, held_upright, picture, shows
from tests.written import our_rules

WORDS = {
    "Currency": "credits",
    "Square 1": "Lift-off",
    "Square 8": "Comet",
    "Square 11": "Black Hole",
    "Square 21": "Zero G",
    "Square 30": "Hotel Mars",
    "House": "igloo",
    "Hotel": "moon city",
    "Station": "spaceport",
    "Set 4": "purple",
    "Token 1": "Rosie the rocket",
}
CSV = write(Renaming("london", WORDS))
MAGENTA, CYAN = "#ff00ff", "#00ffff"


def house_of(blob=CSV, **rules):
    asset = Asset.of(blob, "Gran’s house")
    return House({"edition": asset.value, **rules}, {asset.digest: blob})


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(whole := io.BytesIO(), "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return whole.getvalue()


def sit_down(player, pictures):
    blob = write(Renaming("london", WORDS, pictures))
    player.store.assets.keep_blob(blob)
    match = player.store.matches.start(GAME, company("Mum", "Ellie"), house_of(blob), 1)
    player.open(match.id)
    return match.id


# Words and colours


@pytest.mark.parametrize(
    ("base", "released"), [("london", "36907d4eb5a6802d"), ("atlantic_city", "1b40dbf9e31a856f")]
)
def test_an_edition_of_words_is_the_very_file_that_the_first_release_wrote(base, released):
    blob = write(Renaming(base, {"Square 8": "Comet", "Square 23": "Meteor"}))
    assert hashlib.sha256(blob).hexdigest().startswith(released)


def test_a_packs_name_and_picture_go_to_each_of_its_squares_that_has_none():
    board = Renaming("london", {"Square 8": "Comet", "Square 23": "Meteor"}, {"Square 8": b"!"})
    board = board.edition()
    assert [board.names[site] for site in (7, 22, 36)] == ["Comet", "Meteor", "Comet"]
    assert board.pictures.squares == {7: b"!", 22: b"!", 36: b"!"}


def test_a_new_name_for_stations_reaches_atlantic_citys_cards():
    cards = Renaming("atlantic_city", {"Station": "airport"}).edition().cards
    assert sum("the next airport" in card.wording for card in cards) == 2


def test_go_to_jail_follows_the_jails_name_unless_it_has_its_own():
    for own, name in (({}, "Go to Bed"), ({"Square 31": "Lights out"}, "Lights out")):
        assert Renaming("london", {"Square 11": "Bed", **own}).edition().names[30] == name


def test_squares_that_were_each_given_their_packs_name_follow_it_in_the_editor():
    draft = Draft(Renaming("london", {"Square 8": "Comet", "Square 23": "Comet", "Square 37": "X"}))
    draft.set_words(draft.square(7), "Nova")
    assert [draft.edition().names[site] for site in (7, 22, 36)] == ["Nova", "Nova", "X"]


@pytest.mark.parametrize(
    ("usual", "ours"),
    [
        ("Houses before a hotel", "Igloos before a moon city"),
        ("A house, 12 hotels, a station", "An igloo, 12 moon cities, a spaceport"),
        ("In this house, a house\nrule", "In this house, a house\nrule"),
        ("£1,400 on GO or Free\nParking", "1,400 credits on Lift-off or Zero G"),
        ("Chance has a chance of jail", "Comet has a chance of Black Hole"),
        ("Piccadilly is not in the orange set", "Hotel Mars is not in the purple set"),
        ("Gran’s house", "Gran’s house"),
    ],
)
def test_what_is_said_of_london_is_said_in_the_editions_words(usual, ours):
    assert house_of().worded(usual) == ours


def test_cards_that_were_left_alone_speak_of_the_editions_buildings():
    said = "The gutters need doing: 25 credits an igloo and 100 credits a moon city."
    assert house_of().board.card_text(8) == said


def test_a_written_rules_blanks_have_the_editions_names():
    tests = [{"test": "colour", "is": "orange"}, {"test": "kind", "is": "chance"}]
    then = [{"do": "collect_for_each", "sum": 5, "each": "hotel"}]
    house = house_of(our_rules=our_rules({"when": "lands", "if": tests, "then": then}))
    assert house_in_words(house, company("Mum", "Dad"))[-1][0].endswith(
        "is purple and it is Comet, they collect 5 credits for every moon city of theirs."
    )


def test_so_have_its_fixed_words():
    rules = [
        {"when": "laps", "then": [{"do": "go_to_jail"}]},
        {"bar": "build", "if": [{"test": "hotel"}]},
    ]
    said = house_in_words(house_of(our_rules=our_rules(*rules)), company("Mum", "Dad"))
    assert [sentence for sentence, _ in said[-2:]] == [
        "When anyone gets round to Lift-off, they go to Black Hole.",
        "Nobody may build if it is a moon city.",
    ]


def test_a_name_in_the_rulebook_is_not_taken_for_markup(qapp):
    name = "**<b>[x](y)_&amp;\\"
    house = house_of(write(Renaming("london", {"Square 1": name})))
    shown = QTextDocumentFragment.fromMarkdown(_worded("- **On GO:** pass\n  GO.", house))
    assert shown.toPlainText() == f"On {name}: pass {name}."


def test_words_on_any_sets_colour_meet_aa_contrast():
    def light(colour):
        parts = (p / 12.92 if p < 0.04 else ((p + 0.055) / 1.055) ** 2.4 for p in colour.getRgbF())
        return 0.05 + sum(p * w for p, w in zip(parts, (0.2126, 0.7152, 0.0722, 0), strict=True))

    for fill in map(QColor, [*COLOURS.values(), *(f"#{f'{n:02x}' * 3}" for n in range(256))]):
        darker, lighter = sorted([light(fill), light(inks.ink_on(fill))])
        assert lighter / darker >= 4.5, fill.name()


# The file


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: b"Item,Ours\nSet 1,puce", "Line 2: Set 1 can be red, maroon"),
        (lambda: b"Item,Ours\nSet 1,Dark-Blue", "Sets 1 and 8 are both dark blue"),
        (lambda: b"Item,Ours\nCentre,moon.jpg", "can have a picture, but no words"),
        (lambda: zipped({"Centre.png": b""}), "holds one CSV file, and this has none"),
        (lambda: zipped({"[Content_Types].xml": b""}), "Save it as CSV instead"),
        (lambda: zipped({"a.csv": CSV})[:-30], "cut short"),
        (lambda: zipped({"a.csv": CSV}, zipfile.ZIP_BZIP2), "unusual kind of compression"),
        (lambda: zipped({"a.csv": CSV, "Token 1.png": "", "token1.jpg": ""}), "two pictures for"),
        (lambda: zipped({"a.csv": CSV, "Centre.png": bytes(10**7)}), "10 MB, .* be 10.1 MB"),
        (lambda: zipped({str(number): "" for number in range(501)}), "over 500 files"),
    ],
)
def test_a_faulty_edition_is_refused_with_its_cause(content, why):
    with pytest.raises(CompendiumError, match=why):
        reading(content())


@given(st.lists(st.tuples(st.integers(0, 330), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_spoilt_zip_file_is_read_or_refused(changes):
    content = bytearray(zipped({"a.csv": "Item,Ours\nSquare 2,Io", "Centre.png": "x" * 99}))
    for at, byte in changes:
        content[at % len(content)] = byte
    try:
        blob = reading(bytes(content)).blob
    except CompendiumError:
        return
    assert reading(blob).blob == blob


def test_a_folder_zipped_by_hand_is_taken_with_its_pictures_made_safe(store, tmp_path):
    files = {
        "Space/": "",
        "Space/our board.CSV": "Item;Ours\nSquare 2;Zoë".encode("cp1252"),
        "Space/square_2.JPG.jpeg": held_upright(picture("jpeg", size=(1024, 512))),
        "Space\\Center.png": picture("webp"),
        "Space/notes.txt": SECRET,
        "__MACOSX/Space/._our board.CSV": SECRET,
    }
    (file := tmp_path / "Space.zip").write_bytes(zipped(files))
    took, skipped, *_, alphabet = reading(file.read_bytes()).account.sentences()
    assert took == "Took 1 change to the London edition, and 2 pictures."
    assert ("“notes.txt”" in skipped, "Western European" in alphabet) == (True, True)
    asset = import_asset(store, GAME, House.edition, file)
    assert SECRET.encode() not in store.assets[asset.digest]
    assert set(read(store.assets[asset.digest]).pictures) == {"Centre", "Square 2"}
    file.write_bytes(House.edition.write(store.assets[asset.digest]))
    assert import_asset(store, GAME, House.edition, file) == asset


def test_an_edition_with_a_bad_picture_is_not_imported(store, tmp_path):
    (file := tmp_path / "a.zip").write_bytes(
        zipped({"a.csv": CSV, "Token 2.png": claiming(9**5, 9**5)})
    )
    with pytest.raises(CompendiumError, match=r"picture for Token 2 cannot be used\. It is 59,049"):
        import_asset(store, GAME, House.edition, file)
    assert not store.assets


def test_a_picture_too_many_is_refused_as_it_is_added():
    draft = Draft(Renaming("london"))
    draft.set_picture([draft.square(5)], heavy := bytes(3_000_000))
    with pytest.raises(CompendiumError, match=r"up to 10 MB, and this would be 12\.1 MB"):
        draft.set_picture(draft.fellows(draft.square(5)), heavy)
    assert draft.size == len(heavy)


def test_the_largest_edition_travels_in_a_saved_game_and_a_backup(store, folder, tmp_path):
    blob = write(Renaming("london", WORDS, {"Centre": bytes(9_990_000)}))
    store.assets.keep_blob(blob)
    match = store.matches.start(GAME, company("Mum", "Dad"), house_of(blob), 1)
    assert store.matches.open(match.id).house.board is match.house.board
    export_match(store, match.id, tmp_path / "game.json")
    Backups(folder).save_as(tmp_path / "backup.sqlite")
    Backups(tmp_path / "new").restore(tmp_path / "backup.sqlite")
    with Store(tmp_path / "away") as away, Store(tmp_path / "new") as new:
        for there in (import_match(away, tmp_path / "game.json"), new.matches.open(match.id)):
            assert there.house.asset(House.edition) == blob


WITHOUT_QT = """
import sys
from compendium.cli import main
sys.modules["PySide6"] = None
short = "simulate monopoly --games 1 --jobs 1 --rule ending=round_limit --rule rounds=2".split()
short += ["--players", "easy,easy", "--seed", "1"]
print([
    main([*short, "--rule", "edition=Space"]),
    main(["export", "1", "game.json"]),
    main(["import", "game.json"]),
    main([*short, "--rule", "edition=Words.csv"]),
    main([*short, "--rule", "edition=Other.zip"]),
])
"""


def test_only_importing_an_editions_pictures_needs_a_decoder(store, tmp_path):
    blob = write(Renaming("london", WORDS, {"Centre": picture()}))
    store.assets.save(GAME, House.edition, "Space", blob)
    store.matches.start(GAME, company("Mum", "Dad"), house_of(blob), 1)
    (tmp_path / "Words.csv").write_bytes(CSV)
    (tmp_path / "Other.zip").write_bytes(blob)
    run = subprocess.run([sys.executable, "-c", WITHOUT_QT], cwd=tmp_path, capture_output=True)
    assert run.stdout.strip().endswith(b"[0, 0, 0, 0, 2]"), run.stderr
    assert b"Its pictures cannot be checked" in run.stderr


# The window


def test_an_edition_is_made_with_pictures_and_then_set_up_read_and_played(
    player, tmp_path, monkeypatch
):
    def give(item, colour):
        (file := tmp_path / "drawing.jpg").write_bytes(picture("png", colour))
        dialogue = "compendium.kit.editor.QFileDialog.getOpenFileName"
        monkeypatch.setattr(dialogue, lambda *_: (str(file), ""))
        player.click(f"Picture for {item}")

    player.store.set_ups.keep(GAME, company("Mum", "Ellie"), House())
    for name in ("Mum", "Ellie"):
        player.store.family.welcome(name)
    player.program.set_up(DESCRIPTION)
    player.settle()
    for name in ("Our own edition", "Make a new"):
        player.click(name)
    give("Square 6", "lime")
    player.click("On all 4: the picture for Square 6")
    player.click("No picture for Square 36")
    player.click("Tokens and money")
    give("Token 1", MAGENTA)
    player.click("Buildings")
    player.type("House:", "dome")
    assert player.find("Houses:", QLineEdit).placeholderText() == "domes"
    player.click("Whole board")
    give("Centre", CYAN)
    for name in ("Set 4", "Make it red", "Change GO"):
        player.click(name)
    player.window.focusWidget().insert("Lift-off")
    player.type("Name of this edition", "Space", enter=False)
    player.click("Keep it and use it")
    assert "£400 for landing on Lift-off" in player.words()
    assert (shows(player.window, CYAN), shows(player.window, MAGENTA)) == (True, True)
    player.click("Rules")
    assert ("four domes" in player.words(), "Three domes" in player.words()) == (True, False)
    player.press("Escape")
    player.click("Start the game")
    board = player.match.house.board
    assert (board.set_name(16), board.set_name(21)) == ("red", "orange")
    assert tuple(board.pictures.squares) == STATIONS[:3]
    assert all(shows(player.table.board, colour) for colour in (CYAN, MAGENTA, "lime"))


def test_a_tokens_picture_is_seen_at_its_own_table_and_replay_and_nowhere_else(player):
    ours = sit_down(player, {"Token 1": picture(left=MAGENTA)})
    assert shows(player.table.board.side, MAGENTA)
    assert token_name("teapot") == "Rosie the rocket"
    for go, seen in (
        (player.program.saves, False),
        (lambda: player.program.replay(ours), True),
        (lambda: player.sit_down("monopoly"), False),
    ):
        go()
        player.settle()
        assert shows(player.window, MAGENTA) is seen
    assert token_name("teapot") == "Red teapot"


def test_pictures_that_will_not_decode_leave_the_usual_ones(player):
    sit_down(player, {})
    usual = player.table.board.grab().toImage()
    bad = [picture()[:-40], claiming(30_000, 30_000), b"<svg/>", b"\xff\xd8\xff"]
    sit_down(player, dict(zip(["Centre", "Square 6", "Square 2", "Token 1"], bad, strict=True)))
    assert player.table.board.grab().toImage() == usual


def test_an_edition_prints_with_its_squares_deeds_and_cards(qapp, tmp_path):
    pictures = {key: picture() for key in ("Centre", "Square 40", "Chest 16")}
    house, texts, lengths = house_of(write(Renaming("london", WORDS, pictures))), [], []
    for printout in printouts_of(GAME, house, ())[1:]:
        save_pdf(printout, tmp_path / "sheet.pdf")
        pages = PdfReader(tmp_path / "sheet.pdf").pages
        texts.append("".join("".join(page.extract_text().split()) for page in pages))
        lengths.append(len(pages))
    board, deeds, cards = texts
    assert lengths == [6, 4, 3]
    assert all(words in board for words in ("ZeroG", "Mayfair", "Gluesheet6here", "200credits"))
    assert (deeds.count("TITLEDEED"), deeds.count("PURPLESET")) == (28, 3)
    assert all("".join(house.board.card_text(n).split()) in cards for n in range(32))
