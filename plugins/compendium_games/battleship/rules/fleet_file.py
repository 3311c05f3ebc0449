"""Reading and writing a fleet file, in which each kind of craft is a name and then a picture:

Cruiser x2
###
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from compendium.engine import Account, CompendiumError, Reading, counted, text_lines
from compendium_games.battleship.rules.fleets import Fleet, Kind, fleet_of, kind_of

LARGEST_FILE = 100_000

_PICTURE = re.compile(r"[#. ]+")
_NOTE = re.compile(r"# ?\w|//")
_NUMBER = "(?P<number>[0-9]{1,6})"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # A stored fleet has this form on every name, so it comes first, and the rest is the name.
        rf"(?P<name>.*) [x×] ?{_NUMBER}",
        rf"(?P<name>.+?) ?[(\[] ?[x×] ?{_NUMBER} ?[)\]]",
        rf"(?P<name>.+?) ?[(\[] ?{_NUMBER} ?[x×] ?[)\]]",
        rf"(?P<name>.+?) ?[×*] ?{_NUMBER}",
        rf"(?P<name>.+) {_NUMBER} ?[x×]",
        rf"{_NUMBER} ?[x×] (?P<name>.+)",
    )
]
_BRACKETED = re.compile(rf"(?P<name>.+?) ?[(\[] ?{_NUMBER} ?[)\]]")


def read(blob: bytes) -> Fleet:
    return _Reader(blob).fleet


def reading(content: bytes) -> Reading:
    """A person's file. However it was saved, the same fleet gives the same blob."""
    reader = _Reader(content)
    fleet = reader.fleet
    took = f"Took {sum(kind.number for kind in fleet)} craft of {counted(len(fleet), 'kind')}."
    skipped = [f"the line “{note[:40]}”" for note in reader.notes[:3]]
    if more := reader.notes[3:]:
        skipped.append(counted(len(more), "more note"))
    sample = [
        f"{name}: {number} of {counted(len(shape), 'square')}" + " each" * (number > 1)
        for name, shape, number in sorted(fleet, key=lambda kind: kind.name.isascii())
    ]
    account = Account(took, tuple(skipped), tuple(reader.guessed), tuple(sample))
    return Reading(written(fleet), account)


class _Entry(NamedTuple):
    line: int
    heading: str
    rows: dict[int, str]
    """Its picture, by line."""


def _entries(content: bytes) -> list[_Entry]:
    if len(content) > LARGEST_FILE:
        raise CompendiumError("That file is over 100 kB, which is far too big for a fleet.")
    entries: list[_Entry] = []
    for number, text in text_lines(content):
        line = re.sub(r"\s", " ", text.expandtabs()).rstrip()
        if line and not _PICTURE.fullmatch(line):
            entries.append(_Entry(number, " ".join(line.split()), {}))
        elif line and entries:
            entries[-1].rows[number] = line
        elif line:
            raise CompendiumError(f"Line {number}: each craft needs its name above its picture.")
    if not any(entry.rows for entry in entries):
        raise CompendiumError("That is not a fleet. Name each craft, and draw it below with #.")
    return entries


class _Reader:
    """A file's fleet, with what was passed over and guessed on the way."""

    def __init__(self, content: bytes) -> None:
        self.guessed: list[str] = []
        entries = _entries(content)
        first = next(n for n, entry in enumerate(entries) if entry.rows)
        # Lines above the first craft are a title only if a blank line sets them apart.
        titled = first and entries[first - 1].line + 1 < entries[first].line
        self.notes: list[str] = []
        craft = []
        for n, entry in enumerate(entries):
            if not entry.rows and (_NOTE.match(entry.heading) or (titled and n < first)):
                self.notes.append(entry.heading)
            else:
                craft.append(entry)
        self.fleet = fleet_of(map(self._kind, craft))

    def _kind(self, entry: _Entry) -> Kind:
        rows = entry.rows.values()
        cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        name, number = self._name_and_number(entry.heading, len(cells))
        gap = next((line for above, line in pairwise(entry.rows) if line > above + 1), None)
        if gap and entry.line + 1 in entry.rows:
            raise CompendiumError(
                f"Line {gap}: give this craft a name, or take out the blank line above it."
            )
        if gap:
            self.guessed.append(f"“{name}” is taken as one picture, in spite of its blank lines.")
        try:
            return kind_of(name, cells, number)
        except CompendiumError as error:
            raise CompendiumError(f"Line {entry.line}: {error}") from None

    def _name_and_number(self, heading: str, squares: int) -> tuple[str, int]:
        for pattern in _COUNTED:
            if found := pattern.fullmatch(heading):
                return found["name"], int(found["number"])
        if found := _BRACKETED.fullmatch(heading):
            name, number = found["name"], int(found["number"])
            if number != squares:
                self.guessed.append(f"The {number} in “{heading}” is taken as how many there are.")
                return name, number
            if number > 1:
                self.guessed.append(
                    f"The {number} in “{heading}” is taken as its size. "
                    f"For {number} of them, write “{name} x{number}”."
                )
            return name, 1
        if re.search(r"^\d|\d\W*$", heading):
            self.guessed.append(f"“{heading}” is taken as one craft’s name. For two, add “x2”.")
        return heading, 1


def written(fleet: Fleet) -> bytes:
    pages = []
    for name, shape, number in fleet:
        width, height = (max(axis) + 1 for axis in zip(*shape, strict=True))
        rows = ["".join(".#"[(x, y) in shape] for x in range(width)) for y in range(height)]
        pages.append("\n".join([f"{name} x{number}", *rows, ""]))
    return "\n".join(pages).encode()


@cache
def bundled(name: str) -> Fleet:
    return read((Path(__file__).parents[1] / "data" / f"{name}.txt").read_bytes())
