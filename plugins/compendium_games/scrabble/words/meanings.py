"""Meanings: a few of our own, and WordNet's in a zip file with a page for each opening pair."""

from functools import cache, lru_cache
from pathlib import Path
from zipfile import ZipFile

FILE = Path(__file__).parent.parent / "data" / "meanings.zip"
SEE = "="
"""Begins an entry that points from GEESE to GOOSE."""


@cache
def _ours() -> dict[str, str]:
    lines = FILE.with_name("our_meanings.txt").read_text("utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


@lru_cache(maxsize=64)
def _page(opening: str) -> dict[str, str]:
    with ZipFile(FILE) as book:
        text = book.read(opening).decode() if opening in book.namelist() else ""
    return dict(line.split("\t") for line in text.splitlines())


def meaning(word: str) -> str | None:
    """Of a word in capitals."""
    entry = _ours().get(word) or _page(word[:2]).get(word)
    if entry and entry.startswith(SEE):
        root = entry.removeprefix(SEE)
        return f"from {root}, {meaning(root)}"
    return entry
