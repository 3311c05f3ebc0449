"""Writes packaging/notices/Qt.txt, from the attribution files in Qt's own source.

python scripts/make_qt_notices.py FOLDER...

Give it the unpacked source of each Qt module that the installers carry. A bill of materials
(`.spdx`) may be given too, after those: any part that only it knows of is added from it.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

OUT = Path(__file__).resolve().parents[1] / "packaging" / "notices" / "Qt.txt"
MODULES = re.compile("qt(core|gui|widgets|network|dbus|svg|imageformats|multimedia|wayland)")
NOT_CARRIED = re.compile(
    "android|gradle|cocoa|eventdispatcher_cf|dejayvu|tiff|ffmpeg|signalsmith|pffft|eigen"
    "|resonance|cmake|kwin|catch2|cycle|linuxperf|valgrind"
)
"""Parts that are for other systems, for Qt's tests, or in plugins that we leave out."""
PREFACE = (
    "This software is based in part on the work of the FreeType Team and of the Independent JPEG\n"
    "Group. Where a part offers a choice of licences, it is used under the first that is named.\n"
)


class Part(NamedTuple):
    id: str
    name: str
    licence: str
    copyright: str
    texts: list[str]


def _lines(given: str | list[str]) -> str:
    return given if isinstance(given, str) else "\n".join(given)


def _from_source(folder: Path) -> Iterator[Part]:
    for file in sorted(folder.glob("src/**/qt_attribution*.json")):
        found = json.loads(file.read_text("utf-8"), strict=False)
        for part in found if isinstance(found, list) else [found]:
            if MODULES.match(part["QDocModule"]) and not NOT_CARRIED.search(part["Id"]):
                names = _lines(part.get("LicenseFiles") or part.get("LicenseFile", "")).split()
                texts = [(file.parent / name).read_text("utf-8", "replace") for name in names]
                owners = _lines(part.get("Copyright", ""))
                if name := part.get("CopyrightFile"):
                    owners += (file.parent / name).read_text("utf-8")
                yield Part(part["Id"], part["Name"], part["LicenseId"], owners, texts)


def _from_bill(file: Path) -> Iterator[Part]:
    for package in file.read_text("utf-8").split("\nPackageName: "):
        named = re.search(r"^ +Id: (.+)\n +Name: (.+)", package, re.M)
        licence = re.search("^PackageLicenseConcluded: (.+)", package, re.M)
        owners = re.search("PackageCopyrightText: <text>(.*?)</text>", package, re.S)
        if named and licence and not NOT_CARRIED.search(named[1]):
            yield Part(named[1], named[2], licence[1], owners[1] if owners else "", [])


def main(sources: list[Path]) -> None:
    parts: dict[str, Part] = {}
    for source in sources:
        for part in _from_source(source) if source.is_dir() else _from_bill(source):
            parts.setdefault(part.id, part)
    standard = {f.stem: f for source in sources for f in source.glob("LICENSES/*.txt")}
    pages = [PREFACE, f"Gathered from: {', '.join(source.name for source in sources)}.\n"]
    numbers: dict[str, int] = {}
    for part in parts.values():
        names = [name for name in part.licence.split(" OR ")[0].split(" AND ") if name in standard]
        texts = part.texts or [standard[name].read_text("utf-8") for name in names]
        if not texts and "Unlicense" not in part.licence:
            sys.exit(f"There is no text of the licence for {part.name}.")
        cited = "".join(f" [{numbers.setdefault(t.strip(), len(numbers) + 1)}]" for t in texts)
        pages.append(f"* {part.name}: {part.licence}{cited}\n{part.copyright}".strip() + "\n")
    pages += [f"[{number}] {'-' * 70}\n\n{text}\n" for text, number in numbers.items()]
    OUT.write_text("\n".join(pages), "utf-8")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
