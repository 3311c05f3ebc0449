"""The licences of all that an installer carries. It fails if anything there has no entry."""

import re
import sys
from collections.abc import Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path

from staging import HERE, ROOT

COMMON = Path("/usr/share/common-licenses")
OURS = "Parlour Compendium"
QT_PACKAGES = ("pyside6_essentials", "pyside6_addons", "shiboken6")
_QT_PARTS = (
    "Core|Gui|Widgets|Svg|PrintSupport|Multimedia|Network|TextToSpeech|DBus|Concurrent|OpenGL"
    "|XcbQpa|WaylandClient"
)
ENTRIES = {
    r"/fonts/Cabin-": "Cabin",
    r"/fonts/LeagueSpartan-": "League-Spartan",
    r"/fonts/OpenDyslexic-": "OpenDyslexic",
    r"/scrabble/data/(words\.graph|SCOWL\.txt)": "SCOWL",
    r"/scrabble/data/(words\.graph|Letterpress\.txt)": "Letterpress",
    r"/scrabble/data/(meanings\.zip|WordNet\.txt)": "WordNet",
    r"/scrabble/data/(\w+_words\.txt|our_meanings\.txt|leaves\.json)": OURS,
    r"/(?!scrabble)\w+/data/\w+\.(txt|csv)$": OURS,
    rf"/(lib)?Qt6?({_QT_PARTS})\.|/PySide6/(Qt/)?plugins/(?!multimedia)": "Others’ code within Qt",
    r"(?i)/(lib)?(pyside6|shiboken6?)\.(abi3|pyd)": "Qt and PySide6",
    r"/libicu(data|i18n|uc)\.so\.73$": "ICU",
    r"/(msvcp|vcruntime|vcomp|vcamp|vccorlib|concrt)140\w*\.dll$": "vc14_runtime",
}
"""For what its own package's licence does not speak for: a file, and the entry that it needs."""
_BINARY = re.compile(r"\.(dll|pyd|exe|lib|so[.\d]*)$")


def _licence_files(package: Distribution) -> list[Path]:
    named = [f for f in package.files or () if re.search("licen[cs]e|copying", str(f), re.I)]
    found = [Path(str(file.locate())) for file in named if file.suffix not in (".py", ".pyc")]
    return [file for file in found if file.is_file()]


def _entries_for(file: str, package: Distribution | None) -> list[str]:
    if package is None:
        return []
    name = package.name.lower().replace("-", "_")
    ours, qt = name == "parlour_compendium", name in QT_PACKAGES
    if (ours and re.search("/(fonts|data)/", file)) or (qt and _BINARY.search(file)):
        return [entry for pattern, entry in ENTRIES.items() if re.search(pattern, f"/{file}")]
    return [OURS if ours else "Qt and PySide6" if qt else package.name]


def unaccounted(site: Path, texts: Mapping[str, str]) -> list[str]:
    """The files that no entry, or too few, speak for."""
    packages = distributions(path=[str(site)])
    owners = {file.as_posix(): package for package in packages for file in package.files or ()}
    titles = {re.sub(r" \d[\w.]*$", "", title) for title, text in texts.items() if text.strip()}
    files = (f.relative_to(site).as_posix() for f in site.rglob("*") if f.is_file())
    needed = {file: _entries_for(file, owners.get(file)) for file in files}
    return sorted(file for file, entries in needed.items() if not entries or set(entries) - titles)


def _qt(site: Path) -> str:
    [core] = (file for file in site.rglob("*Qt6Core.*") if _BINARY.search(file.name))
    built = re.search(rb"Qt (6\.\d+)(\.\d+) \(", core.read_bytes())
    assert built, "Qt does not say which version it is"
    series, qt = built[1].decode(), (built[1] + built[2]).decode()
    [pyside] = (package.version for package in distributions(name="shiboken6", path=[str(site)]))
    home = "https://download.qt.io/official_releases"
    modules = ("qtbase", "qtimageformats", "qtmultimedia", "qtspeech", "qtsvg", "qtwayland")
    sources = [f"qt/{series}/{qt}/submodules/{one}-everywhere-src-{qt}" for one in modules]
    sources += [f"QtForPython/pyside6/PySide6-{pyside}-src/pyside-setup-everywhere-src-{pyside}"]
    return (
        f"Qt {qt} and PySide6 {pyside} are copyright (C) The Qt Company Ltd. and other\n"
        "contributors, and are used under the LGPL, version 3. They are their maker’s own builds,\n"
        "unchanged, and are separate files that you may replace. Their source is:\n\n"
        + "".join(f"  {home}/{source}.tar.xz\n" for source in sources)
        + "".join(f"\n{(COMMON / name).read_text()}" for name in ("LGPL-3", "GPL-3"))
    )


def entries(site: Path) -> dict[str, str]:
    """Ours, those that our wheel carries for its fonts and words, and the other packages'."""
    texts = {OURS: (ROOT / "LICENSE").read_text("utf-8")}
    for folder in ("compendium_resources/licences", "compendium_games/*/data"):
        for file in sorted(site.glob(f"{folder}/[A-Z]*.txt")):
            texts[file.stem] = file.read_text("utf-8")
    for package in sorted(distributions(path=[str(site)]), key=lambda package: package.name):
        if package.name != "parlour-compendium" and (files := _licence_files(package)):
            found = (f"{file.name}\n\n{file.read_text('utf-8', 'replace')}" for file in files)
            texts[f"{package.name} {package.version}"] = "\n\n".join(found)
    return texts


def gather(site: Path, others: Mapping[str, str]) -> str:
    texts = entries(site) | {"Qt and PySide6": _qt(site)}
    texts["Others’ code within Qt"] = (HERE / "notices" / "Qt.txt").read_text("utf-8")
    if any(site.rglob("libicuuc*")):
        texts["ICU"] = (HERE / "notices" / "ICU.txt").read_text("utf-8")
    texts |= others
    if files := unaccounted(site, texts):
        sys.exit("These have no entry among the licences:\n  " + "\n  ".join(files[:40]))
    return "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}" for name, text in texts.items())
