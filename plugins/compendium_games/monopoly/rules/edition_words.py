"""Puts what was written of the London board, such as the rulebook, in another edition's words."""

import re
from functools import lru_cache

from compendium_games.monopoly.rules.colours import USUAL
from compendium_games.monopoly.rules.editions import PRINTED, Building, Edition, capital
from compendium_games.monopoly.rules.squares import INCOME_TAX, JAIL

_LEFT_ALONE = (
    r"(?i:\b(?:this|our)\s+house\b|\b(?:a\s+)?house[-\s]+rule|\{house\}|\{hotel\}|\{jail\})"
)
_SUM = r"£(?P<sum>\d+(?:,\d{3})*)"


def _either_case(terms: dict[str, str]) -> dict[str, str]:
    return terms | {capital(usual): capital(ours) for usual, ours in terms.items()}


def _nouns(usual: Building, ours: Building) -> dict[str, str]:
    return _either_case({usual.one: ours.one, usual.many: ours.many, usual.a: ours.a})


@lru_cache(maxsize=4)
def _glossary(board: Edition) -> tuple[re.Pattern[str], dict[str, str]]:
    london = PRINTED["london"]
    # Backwards, so that a pack's name is that of its first square.
    terms = dict(zip(london.names[::-1], board.names[::-1], strict=True))
    terms |= _nouns(london.house, board.house) | _nouns(london.hotel, board.hotel)
    terms |= _nouns(london.stations, board.stations)
    # Atlantic City's cards have their own noun. With a capital, it is part of a square's name.
    terms[PRINTED[board.base].stations.one] = board.stations.one
    terms |= _either_case({f"{USUAL[set_]} set": f"{board.colours[set_]} set" for set_ in USUAL})
    for site, spelling in ((JAIL, "jail"), (INCOME_TAX, "Income tax")):
        if board.names[site] != london.names[site]:
            terms[spelling] = board.names[site]
    longest_first = sorted(terms, key=len, reverse=True)
    any_term = "|".join(r"\s+".join(map(re.escape, term.split())) for term in longest_first)
    return re.compile(rf"{_LEFT_ALONE}|{_SUM}|\b(?P<term>{any_term})\b"), terms


def reworded(board: Edition, text: str) -> str:
    """In one pass, so that a family's own words are never themselves reworded."""
    if board is PRINTED["london"] or text == board.title:
        return text
    pattern, terms = _glossary(board)

    def ours(found: re.Match[str]) -> str:
        if found["sum"]:
            return board.money(int(found["sum"].replace(",", "")))
        usual = " ".join(found[0].split())
        return terms[usual] if found["term"] and terms[usual] != usual else found[0]

    return pattern.sub(ours, text)
