"""The words in a file that somebody typed, downloaded, or saved from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from compendium.engine import CompendiumError, counted, decode_text, listed

PLAYABLE = re.compile("[A-Z]{2,15}")
_FIRST_WORD = re.compile(r'"?([^\s,;:"]*)')
_UNPLAYABLE = re.compile(r"[A-Z][A-Z'’.\-]*")
"""Too short, too long or punctuated. Every dictionary has these, and they are passed over."""
_WORD_COLUMNS, _MEANING_COLUMNS = (
    {"word", "words"},
    {"definition", "definitions", "meaning", "meanings"},
)
_LINES_TO_JUDGE_BY, _DEEPEST_HEADING, _EXAMPLES = 50, 5, 3


class _Line(NamedTuple):
    number: int
    text: str


class Typed(NamedTuple):
    words: list[str]
    skipped: list[str]
    heading: str
    has_more: bool
    """Whether anything follows a word on its line."""

    @property
    def account(self) -> str:
        """What was taken and what was not, so that a misread file does not pass unnoticed."""
        taken = len(set(self.words))
        told = [f"Took {counted(taken, 'word')}"]
        if self.has_more:
            told[0] += ", one from each line"
        skipped = [f"the heading “{self.heading[:30]}”"] * bool(self.heading)
        if repeats := len(self.words) - taken:
            skipped.append(counted(repeats, "repeat"))
        if self.skipped:
            examples = ", ".join(word[:30] for word in self.skipped[:_EXAMPLES])
            more = "…" * (len(self.skipped) > _EXAMPLES)
            skipped.append(f"{len(self.skipped):,} that cannot be played ({examples}{more})")
        if skipped:
            told.append(f"Skipped {listed(skipped)}")
        return ". ".join(told) + "."


def plain(text: str) -> str:
    """In capitals, without accents."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if not unicodedata.combining(c))
    return text.upper()


def _opening_word(line: str) -> str:
    """Published lists mark their new words with a trailing sign."""
    found = _FIRST_WORD.match(line)
    return plain(found[1]).rstrip("#$+*") if found else ""


def _is_title(first: str, rest: list[str]) -> bool:
    """A title is unlike the entries below it: not a word, or not alone, or not in their case."""
    if not rest:
        return False
    if not _UNPLAYABLE.fullmatch(_opening_word(first)):
        return True
    head, *after = first.split()
    out_of_order = _opening_word(first) > _opening_word(rest[0]) and rest == sorted(rest)
    if not after:
        return out_of_order and head.lower() in _WORD_COLUMNS
    alone = all(len(line.split()) == 1 for line in rest)
    cases = {(word.isupper(), word.islower()) for word in (line.split()[0] for line in rest)}
    return alone or out_of_order or (head.isupper(), head.islower()) not in cases


def _column(lines: list[_Line], separator: str, column: int) -> Iterator[_Line]:
    rows = csv.reader(
        (f"{line.text}\n" for line in lines), delimiter=separator, skipinitialspace=True
    )
    try:
        for row in rows:
            if cell := "".join(row[column : column + 1]).strip():
                yield _Line(lines[rows.line_num - 1].number, cell)
    except csv.Error as error:
        raise CompendiumError("A quotation mark in it is never closed.") from error


def _below_heading(lines: list[_Line]) -> tuple[str, list[_Line]]:
    """Any heading, and the entries. Of a table, those are its column of words."""
    for place, (_, text) in enumerate(lines[:_DEEPEST_HEADING]):
        for separator in "\t;,":
            cells = [cell.strip('" ').lower() for cell in text.split(separator)]
            named = [column for column, cell in enumerate(cells) if cell in _WORD_COLUMNS]
            if named and _MEANING_COLUMNS.intersection(cells):
                return text, list(_column(lines[place + 1 :], separator, named[0]))
    texts = [line.text.strip() for line in lines[:_LINES_TO_JUDGE_BY]]
    if texts and _is_title(texts[0], texts[1:]):
        return texts[0], lines[1:]
    return "", lines


def _refuse_rows_of_words(lines: list[_Line]) -> None:
    """Otherwise 'cat, dog, fish' would be read as CAT and its definition."""
    rows = [re.split("[,;\t]", line.text.strip(",;\t ")) for line in lines[:_LINES_TO_JUDGE_BY]]
    if rows and len(rows[0]) > 2 and all(cell.strip().isalpha() for row in rows for cell in row):
        raise CompendiumError(f"Line {lines[0].number} has several words. Put one on each line.")


def words_in(content: bytes) -> Typed:
    numbered = enumerate(decode_text(content).split("\n"), 1)
    heading, lines = _below_heading(
        [
            _Line(n, text)
            for n, text in numbered
            if re.search(r"\w", text) and text.lstrip()[0] != "#"
        ]
    )
    _refuse_rows_of_words(lines)
    words, skipped, has_more = [], [], False
    for number, text in ((line.number, line.text.strip()) for line in lines):
        word = _opening_word(text)
        if PLAYABLE.fullmatch(word):
            words.append(word)
            has_more = has_more or bool(re.search(r"[\s,;:]\W*\w", text))
        elif _UNPLAYABLE.fullmatch(word):
            skipped.append(word)
        else:
            raise CompendiumError(f"Line {number} does not begin with a word: “{text[:40]}”.")
    return Typed(words, skipped, " ".join(heading.split()), has_more)
