"""The slurs and swear words that the computer and the hints never use."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_FILE = Path(__file__).parent.parent / "data" / "avoided.txt"
_ENDINGS = ("ED", "ING", "INGS", "ER", "ERS", "Y", "IER", "IEST", "ILY", "INESS", "ISH", "ISM")


def _forms(entry: str) -> Iterator[str]:
    word = entry.rstrip("+!")
    yield word
    if entry.endswith("!"):
        return
    yield word + "S"
    if word.endswith(("S", "X", "Z", "CH", "SH", "O")):
        yield word + "ES"
    if word.endswith("Y"):
        yield word[:-1] + "IES"
    if entry.endswith("+"):
        doubles = re.search("(?<![AEIOU])[AEIOU][BDGMNPT]$", word)
        stem = word + word[-1] if doubles else word.removesuffix("E")
        yield from (stem + ending for ending in _ENDINGS)


@cache
def _listed() -> tuple[frozenset[str], re.Pattern[str]]:
    lines = [line for line in _FILE.read_text("ascii").upper().splitlines() if line[:1] != "#"]
    entries = " ".join(lines).split()
    words = frozenset(form for entry in entries if "*" not in entry for form in _forms(entry))
    roots = [f"^{entry}".removeprefix("^*").removesuffix("*") for entry in entries if "*" in entry]
    return words, re.compile("|".join(roots))


def is_avoided(word: str) -> bool:
    words, roots = _listed()
    return word in words or roots.search(word) is not None
