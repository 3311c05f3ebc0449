"""An edition's CSV file, which a spreadsheet can edit. The stored blob is the same file."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from compendium.engine import CompendiumError, decode_text, listed
from compendium_games.monopoly.rules.editions import PRINTED
from compendium_games.monopoly.rules.own_edition import Renaming, items, tidied

BASED_ON = "Based on"
HEADINGS = ("Item", "About", "Usually", "Ours")
_FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would work out a cell that begins like this, unless an apostrophe comes first."""
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!)|Err:\d+")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class _Row(NamedTuple):
    line: int
    item: str
    ours: str


def write(renaming: Renaming) -> bytes:
    """With a byte-order mark, without which Excel garbles pound signs."""
    choices = listed((edition.title for edition in PRINTED.values()), "or")
    rows = [HEADINGS, (BASED_ON, choices, "London", PRINTED[renaming.base].title)]
    for key, item in items(renaming.base).items():
        ours = renaming.words.get(key, "")
        rows.append((key, item.about, item.usual, f"'{ours}" if _FORMULA.match(ours) else ours))
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def read(content: bytes) -> Renaming:
    if content.startswith(_WORKBOOKS):
        raise CompendiumError("That is a spreadsheet’s own kind of file. Save it as CSV instead.")
    rows: dict[str, _Row] = {}
    for row in _rows(decode_text(content)):
        first = rows.setdefault(_plain(row.item), row)
        if first.ours != row.ours:
            raise CompendiumError(f"Lines {first.line} and {row.line} both name {row.item}.")
    if not rows:
        raise CompendiumError("That file has headings, but nothing under them.")
    base = _base(rows.pop(_plain(BASED_ON), None))
    known = {_plain(key): item for key, item in items(base).items()}
    words = {}
    for key, row in rows.items():
        if key not in known:
            raise CompendiumError(
                f"Line {row.line}: an edition has no item “{row.item[:40]}”. It has Based on, "
                "Currency, Square 1 to 40, Chance 1 to 16, Chest 1 to 16 and Token 1 to 8."
            )
        try:
            words[known[key].key] = tidied(known[key], _as_typed(row.ours))
        except CompendiumError as error:
            raise CompendiumError(f"Line {row.line}: {error}") from None
    renaming = Renaming(base, {key: text for key, text in words.items() if text})
    renaming.check()
    return renaming


def tidy(content: bytes) -> bytes:
    """However a file was saved, the same edition gives the same bytes."""
    return write(read(content))


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _as_typed(cell: str) -> str:
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise CompendiumError(
            f"the spreadsheet took a name for a formula, and saved {cell}. "
            "Type it again with an apostrophe in front."
        )
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _base(row: _Row | None) -> str:
    if row is None or not row.ours:
        return "london"
    for base, edition in PRINTED.items():
        if _plain(edition.title) == _plain(row.ours):
            return base
    raise CompendiumError(
        f"Line {row.line}: an edition is based on London or Atlantic City, not “{row.ours[:40]}”."
    )


def _find_headings(lines: list[str]) -> tuple[int, str, list[str]]:
    """The number of their line, the separator, and the headings. Titles above are passed over."""
    for number, line in enumerate(lines, 1):
        for separator in ",;\t|":
            cells = [_plain(cell) for cell in line.split(separator)]
            if "item" in cells and "ours" in cells:
                if cells.count("ours") > 1:
                    raise CompendiumError(f"Line {number} has two columns headed Ours. Keep one.")
                return number, separator, cells
    raise CompendiumError(
        "That is not an edition: it has no row with the headings Item and Ours. "
        "Export an edition to see how it is laid out."
    )


def _rows(text: str) -> Iterator[_Row]:
    lines = io.StringIO(text).readlines()
    top, separator, headings = _find_headings(lines)
    reader = csv.reader(
        (line.rstrip(" \n") + "\n" for line in lines[top:]),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    line = top + 1
    try:
        for cells in reader:
            if row := _row(line, [cell.strip() for cell in cells], headings):
                yield row
            line = top + reader.line_num + 1
    except csv.Error:
        raise CompendiumError(f"Line {line} has a quotation mark out of place.") from None


def _row(line: int, cells: list[str], headings: list[str]) -> _Row | None:
    """None for a blank row, a note such as '# Our streets', or the headings over again."""
    named = dict(zip(headings, cells, strict=False))
    item, ours = named.get("item", ""), named.get("ours", "")
    if not (item or ours) or item.startswith("#") or _plain(item) == "item":
        return None
    if not item:
        raise CompendiumError(f"Line {line} has “{ours[:40]}” under Ours, but nothing under Item.")
    last = max(column for column, heading in enumerate(headings) if heading)
    if any(cells[last + 1 :]):
        raise CompendiumError(
            f"Line {line} has more cells than there are headings. "
            "Put quotation marks round a name that has a comma or semicolon in it."
        )
    if "ours" not in named and len(cells) > 1 and len(cells) < len(headings) - 1:
        raise CompendiumError(f"Line {line} stops short of the column headed Ours.")
    return _Row(line, item, ours)
