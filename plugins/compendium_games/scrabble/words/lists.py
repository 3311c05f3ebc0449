"""A family's own words: a whole list that they import, and those that they add at the table."""

from collections.abc import Iterable

from compendium.engine import CompendiumError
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
from compendium_games.scrabble.words.typed import PLAYABLE, plain, words_in


def tidy_word(text: str) -> str:
    word = plain(text.strip())
    if not PLAYABLE.fullmatch(word):
        raise CompendiumError(f"A word has 2 to 15 letters and nothing else, unlike “{text[:30]}”.")
    return word


def describe_list(content: bytes) -> str:
    return "" if content.startswith(MAGIC) else words_in(content).account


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
        for word in words_in(content).words
    }
    if not graded:
        raise CompendiumError("There are no words in it. A word list has one word on each line.")
    return compile_graph(graded)


def family_words_in(blob: bytes | None) -> frozenset[str]:
    return frozenset((blob or b"").decode().split())


def keep_family_words(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(set(words))).encode()


def read_family_words(content: bytes) -> bytes:
    return keep_family_words(words_in(content).words)


def add_family_word(blob: bytes | None, word: str) -> bytes:
    return keep_family_words({*family_words_in(blob), tidy_word(word)})
