"""A family's own words: a whole list that they import, and those that they add at the table."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from compendium.engine import CompendiumError, decode_text
from compendium_games.scrabble.words.avoided import is_avoided
from compendium_games.scrabble.words.graph import (
    AMERICAN,
    AVOIDED,
    MAGIC,
    RAREST,
    Graph,
    compile_graph,
    grade,
)
from compendium_games.scrabble.words.lexicon import built_in

_PLAYABLE = re.compile("[A-Z]{2,15}")
_FIRST_WORD = re.compile(r'"?([^\s,;:"]*)')
_UNPLAYABLE = re.compile(r"[A-Z][A-Z'’.\-]*")
"""Too short, too long or punctuated. Every dictionary has these, and they are passed over."""


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if not unicodedata.combining(c)).upper()


def tidy_word(text: str) -> str:
    word = _plain(text.strip())
    if not _PLAYABLE.fullmatch(word):
        raise CompendiumError(f"A word has 2 to 15 letters and nothing else, unlike “{text[:30]}”.")
    return word


def _opening_word(line: str) -> str:
    found = _FIRST_WORD.match(line)
    return _plain(found[1]).rstrip("#$+*") if found else ""


def _is_title(first: str, rest: list[str]) -> bool:
    """A title is unlike the entries below it: not a word, or not alone, or not in their case."""
    if not _UNPLAYABLE.fullmatch(_opening_word(first)):
        return bool(rest)
    head, *after = first.split()
    if not (after and rest):
        return False
    alone = all(len(line.split()) == 1 for line in rest)
    cases = {(word.isupper(), word.islower()) for word in (line.split()[0] for line in rest)}
    out_of_order = _opening_word(first) > _opening_word(rest[0]) and rest == sorted(rest)
    return alone or out_of_order or (head.isupper(), head.islower()) not in cases


def _words_in(content: bytes) -> Iterator[str]:
    numbered = enumerate(map(str.strip, decode_text(content).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and line[0] != "#"]
    if lines and _is_title(lines[0][1], [line for _, line in lines[1:50]]):
        del lines[0]
    for number, line in lines:
        word = _opening_word(line)
        if _PLAYABLE.fullmatch(word):
            yield word
        elif not _UNPLAYABLE.fullmatch(word):
            raise CompendiumError(f"Line {number} does not begin with a word: “{line[:40]}”.")


def read_word_list(content: bytes) -> bytes:
    """One word a line, with or without a definition after it, to a compiled graph."""
    if content.startswith(MAGIC):
        if len(content) % 4 or content == MAGIC or not Graph(content).is_sound():
            raise CompendiumError("This word list is damaged.")
        return content
    # Our own list says how common each word is, which the gentler computers need to know.
    known = built_in()
    graded = {
        word: (known.grade(word) & ~AMERICAN or grade(RAREST)) | AVOIDED * is_avoided(word)
        for word in _words_in(content)
    }
    if not graded:
        raise CompendiumError("There are no words in it. A word list has one word on each line.")
    return compile_graph(graded)


def family_words_in(blob: bytes | None) -> frozenset[str]:
    return frozenset((blob or b"").decode().split())


def keep_family_words(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(set(words))).encode()


def read_family_words(content: bytes) -> bytes:
    return keep_family_words(_words_in(content))


def add_family_word(blob: bytes | None, word: str) -> bytes:
    return keep_family_words({*family_words_in(blob), tidy_word(word)})
