"""What a written rule can depend on: the word, the tiles laid, and the state of the game."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from compendium.engine import counted
from compendium.engine.written import Count, Occasion, OneOf, Role, Test, Word
from compendium_games.scrabble.rules.state import Line, Public
from compendium_games.scrabble.rules.tiles import vowels_in
from compendium_games.scrabble.words.graph import EVERYDAY, grades
from compendium_games.scrabble.words.lexicon import built_in

_points = partial(Count, step=5, unit=partial(counted, one="point"))
_PREMIUMS = ("triple word", "double word", "triple letter", "double letter")


def _of(
    fact: str, words: str, read: Callable[[str], object], blank: Count | Word | None = None
) -> Test:
    """A test of one fact that is text."""
    return Test(words, lambda o: read(str(o.facts[fact])), blank, (fact,))


def _openings(word: str) -> list[str]:
    return [word[: end + 1] for end in range(len(word))]


def _endings(word: str) -> list[str]:
    return [word[start:] for start in range(len(word))]


def _parts(word: str) -> list[str]:
    return [part for ending in _endings(word) for part in _openings(ending)]


def _public(occasion: Occasion) -> Public:
    public: Public = occasion.known.public
    return public


def _lines(occasion: Occasion) -> Sequence[Line]:
    """The score sheet so far. Of a play, the lines before it."""
    sheet = _public(occasion).sheet
    return sheet[: int(occasion.facts.get("lines", len(sheet)))]


def _words(occasion: Occasion) -> list[Line]:
    return [line for line in _lines(occasion) if line.is_word]


def _longest_yet(occasion: Occasion) -> bool:
    lengths = [len(line.text) for line in _words(occasion)]
    return bool(lengths) and len(str(occasion.facts["word"])) > max(lengths)


def _follows_on(occasion: Occasion) -> bool:
    return any(str(occasion.facts["word"])[0] == line.text[-1] for line in _words(occasion)[-1:])


def _lead(occasion: Occasion) -> int:
    """Over the best of the others."""
    public, seat = _public(occasion), occasion.seat
    return public.scores[seat] - max((public.scores[s] for s in public.after(seat)), default=0)


def _is_last(occasion: Occasion) -> bool:
    public, seat = _public(occasion), occasion.seat
    return all(public.scores[seat] < public.scores[other] for other in public.after(seat))


def _round(occasion: Occasion) -> int:
    return 1 + sum(line.is_turn and line.seat == occasion.seat for line in _lines(occasion))


def _exchanges(occasion: Occasion) -> int:
    lines = _public(occasion).lines_of(occasion.seat)
    return sum(line.text.startswith("Exchanged") for line in lines)


def _holders(occasion: Occasion, merit: Callable[[Line], int]) -> list[int]:
    words = [line for line in _public(occasion).sheet if line.is_word]
    best = max(map(merit, words), default=0)
    return sorted({line.seat for line in words if merit(line) == best})


def _longest(occasion: Occasion) -> list[int]:
    return _holders(occasion, lambda line: len(line.text))


def _best(occasion: Occasion) -> list[int]:
    return _holders(occasion, lambda line: line.points)


TESTS = {
    "tiles": Test(
        "the number of tiles is {}", lambda o: o.facts["tiles"], Count(3, 0, 15), ("tiles",)
    ),
    "word": _of("word", "the word is one of {}", str, Word("holly, ivy, star", 4000)),
    "length": _of(
        "word", "the word’s length is {}", len, Count(5, 0, 15, unit=partial(counted, one="letter"))
    ),
    "points": Test("the turn scores {}", lambda o: o.facts["points"], _points(30), ("points",)),
    "letter": _of("letters", "they use one of the letters {}", list, Word("Q, Z")),
    "blank": _of("letters", "they use a blank", lambda letters: not letters.isupper()),
    "premium": Test(
        "they cover a {} square",
        lambda o: str(o.facts["premiums"]).split(","),
        OneOf({name: name for name in _PREMIUMS}),
        ("premiums",),
    ),
    "begins_with": _of("word", "the word begins with {}", _openings, Word("S")),
    "ends_with": _of("word", "the word ends with {}", _endings, Word("ING")),
    "contains": _of("word", "the word contains {}", _parts, Word("QU")),
    "vowels": _of(
        "word",
        "the number of vowels in the word is {}",
        vowels_in,
        Count(3, 0, 15),
    ),
    "palindrome": _of("word", "the word reads the same backwards", lambda w: w == w[::-1]),
    "double_letter": _of(
        "word", "the word has the same letter twice running", re.compile(r"(.)\1").search
    ),
    "everyday": _of(
        "word", "the word is an everyday one", lambda w: built_in().grade(w) in grades(EVERYDAY)
    ),
    "repeated": Test(
        "the word has been played before",
        lambda o: any(line.text == o.facts["word"] for line in _words(o)),
        needs=("word",),
    ),
    "longest_yet": Test("the word is longer than any before it", _longest_yet, needs=("word",)),
    "follows_on": Test(
        "the word begins with the last letter of the one before", _follows_on, needs=("word",)
    ),
    "lengthens": Test(
        "they add to a word that was there already",
        lambda o: o.facts["lengthens"],
        needs=("lengthens",),
    ),
    "words_made": _of(
        "words", "the number of words made is {}", lambda made: len(made.split()), Count(2, 0, 10)
    ),
    "any_word": _of("words", "any word made is one of {}", str.split, Word("qi, za, xu", 4000)),
    "shortest": _of(
        "words",
        "the length of the shortest word made is {}",
        lambda made: min(map(len, made.split())),
        Count(3, 0, 15, unit=partial(counted, one="letter")),
    ),
    "first_word": Test("no word has been played yet", lambda o: not _words(o)),
    "score": Test("their score is {}", lambda o: _public(o).scores[o.seat], _points(100)),
    "winning": Test("they are winning", lambda o: _lead(o) > 0),
    "losing": Test("they are last", _is_last),
    "ahead": Test("their lead is {}", lambda o: max(0, _lead(o)), _points(50)),
    "behind": Test("their gap to the leader is {}", lambda o: max(0, -_lead(o)), _points(50)),
    "round": Test("the round is {}", _round, Count(3, 0, 100)),
    "bag": Test(
        "the number of tiles in the bag is {}", lambda o: o.known.in_bag, Count(10, 0, 100)
    ),
    "exchanges": Test("the number of their exchanges is {}", _exchanges, Count(1, 0, 50)),
    "has_longest": Test("they have laid the longest word", lambda o: o.seat in _longest(o)),
    "has_best": Test("they have had the best turn", lambda o: o.seat in _best(o)),
}

ROLES = {
    "previous": Role("the player before", lambda o: _public(o).after(o.seat)[-1:]),
    "mover": Role("the current player", lambda o: [_public(o).mover]),
}
