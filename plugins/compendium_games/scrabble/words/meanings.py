"""What words mean, from a zip file with a page for each opening pair of letters."""

from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile

FILE = Path(__file__).parent.parent / "data" / "meanings.zip"
MODEL_WRITTEN = "*"
"""Begins an entry that is not wholly WordNet's."""


@lru_cache(maxsize=8)
def _page(opening: str) -> dict[str, str]:
    """Few are kept, since a page can take half a megabyte."""
    with ZipFile(FILE) as book:
        text = book.read(opening).decode() if opening in book.namelist() else ""
    return dict(line.split("\t") for line in text.splitlines())


@lru_cache(maxsize=512)
def _entry(word: str) -> str:
    return _page(word[:2]).get(word, "")


def meaning(word: str) -> str | None:
    """Of a word in capitals."""
    return _entry(word).removeprefix(MODEL_WRITTEN) or None


def is_model_written(word: str) -> bool:
    """Whether a language model wrote its meaning, or that of the word that it comes from."""
    return _entry(word).startswith(MODEL_WRITTEN)
