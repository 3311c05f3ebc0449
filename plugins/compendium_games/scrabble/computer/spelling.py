"""'Did you mean': everyday words that the tiles in hand would make on the same line."""

import re
from difflib import SequenceMatcher

from compendium_games.scrabble.computer.choosing import by_the_house, finder
from compendium_games.scrabble.rules.grid import Tiles, line_through
from compendium_games.scrabble.rules.scoring import Laying
from compendium_games.scrabble.rules.tiles import BLANK, in_order
from compendium_games.scrabble.rules.view import ScrabbleView
from compendium_games.scrabble.words.graph import EVERYDAY

_SOUND_ALIKE = {
    "PH": "F",
    "^KN": "N",
    "^WR": "R",
    "WH": "W",
    "IGH": "I",
    "C(?=[EIY])|Z": "S",
    "[CQ]": "K",
    "[BD]": "B",
    "[AEIOUY]+": "A",
    r"(.)\1": r"\1",
}
"""B and D do not sound alike, but are often mistaken for each other."""
LEAST_LIKENESS, SAME_SOUND = 0.68, 0.15


def _sound(word: str) -> str:
    for letters, sound in _SOUND_ALIKE.items():
        word = re.sub(letters, sound, word)
    return word


def likeness(tried: str, word: str) -> float:
    """In spelling, in sound, and in the letters used, whatever their order."""
    forms = (str, _sound, in_order)
    alike = sum(SequenceMatcher(None, form(tried), form(word)).ratio() for form in forms) / 3
    return alike + SAME_SOUND * (_sound(tried) == _sound(word))


def did_you_mean(view: ScrabbleView, tried: Laying) -> Tiles | None:
    board, word = view.public.board, tried.word
    # This runs at every keystroke, and a second blank would make it several times slower.
    both_out = sum(letter.islower() for _, letter in tried.tiles) > 1
    rack = view.rack if both_out else view.rack.replace(2 * BLANK, BLANK)
    found = finder(view, rack, EVERYDAY).find(board, [line_through(tried.start, tried.step)])
    near = [
        one
        for one in found
        if abs(len(one.word) - len(word)) <= 2
        and abs(one.start - tried.start) <= 2 * tried.step
        and len(set(word) - set(one.word.upper())) <= 2
    ]
    alike = {text: likeness(word, text) for text in {one.word.upper() for one in near} - {word}}
    likely = [one for one in near if alike.get(one.word.upper(), 0) >= LEAST_LIKENESS]
    best = max(
        by_the_house(view, likely),
        key=lambda one: (alike[one.word.upper()], one.kept.count(BLANK), one.start == tried.start),
        default=None,
    )
    return best.tiles(board) if best else None
