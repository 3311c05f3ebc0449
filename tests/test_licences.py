"""The installers' check that all they carry has an entry among the licences."""

import shutil

import licences
import pytest
from staging import ROOT

QT = {"Qt and PySide6": "LGPL", "Others’ code within Qt": "notices"}


def install(site, name, files):
    (info := site / f"{name.replace('-', '_')}-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    for file in files:
        (site / file).parent.mkdir(parents=True, exist_ok=True)
        if not (site / file).exists():
            (site / file).write_text("something")
    own = [f"{info.name}/{part}" for part in ("METADATA", "RECORD")]
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in (*files, *own)))


def lacking(site):
    return licences.unaccounted(site, licences.entries(site) | QT)


def install_ours(site, *more):
    for package in ("plugins/compendium_games", "resources/compendium_resources"):
        code = shutil.ignore_patterns("*.py", "__pycache__")
        shutil.copytree(ROOT / package, site / package.split("/")[1], ignore=code)
    files = [file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()]
    install(site, "parlour-compendium", [*files, *more])


def test_our_fonts_and_words_all_have_entries(tmp_path):
    install_ours(tmp_path)
    assert lacking(tmp_path) == []
    assert {"SCOWL", "WordNet", "Letterpress", "Cabin"} <= licences.entries(tmp_path).keys()


@pytest.mark.parametrize(
    "file", ["compendium_resources/fonts/Gill.otf", "compendium_games/scrabble/data/french.txt"]
)
def test_a_new_font_or_word_list_needs_one(tmp_path, file):
    install_ours(tmp_path, file)
    assert lacking(tmp_path) == [file]


def test_a_licence_that_goes_missing_is_noticed(tmp_path):
    install_ours(tmp_path)
    (tmp_path / "compendium_games/scrabble/data/SCOWL.txt").unlink()
    assert lacking(tmp_path) == ["compendium_games/scrabble/data/words.graph"]


@pytest.mark.parametrize("library", ["libavcodec.so.63", "libQt6Quick.so.6", "libicuuc.so.73"])
def test_so_is_a_library_that_comes_in_with_qt(tmp_path, library):
    files = [f"PySide6/Qt/lib/{name}" for name in ("libQt6Core.so.6", library)]
    install(tmp_path, "PySide6_Essentials", files)
    assert lacking(tmp_path) == files[1:]


def test_so_are_a_package_with_no_licence_and_a_file_from_nowhere(tmp_path):
    install(tmp_path, "proper", ["proper.py", "proper/LICENSE"])
    install(tmp_path, "careless", ["careless.py"])
    (tmp_path / "stray.dll").touch()
    assert [file for file in lacking(tmp_path) if "/" not in file] == ["careless.py", "stray.dll"]


def test_qts_notices_name_the_libraries_built_into_it():
    notices = (ROOT / "packaging/notices/Qt.txt").read_text("utf-8").lower()
    parts = ("harfbuzz", "freetype", "pcre2", "libjpeg", "libpng", "webp")
    assert [part for part in parts if f"* {part}" not in notices] == []
