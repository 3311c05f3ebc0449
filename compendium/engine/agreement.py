"""A team takes a plural verb. Games word everything for one player, and this puts it right."""

import re
from collections.abc import Iterable
from functools import lru_cache

from compendium.engine.seats import Seat

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "dies": "die", "ties": "tie"}
_NOT_VERBS = frozenset({"as", "his", "its", "this", "less", "plus", "across", "perhaps", "always"})
_ADVERB = r"(?:(?:now|still|also|then|only|already|just|alone|never|first|next) )?"
_OPENS_A_CLAUSE = r"(?:^|[.!?:;,…·] |\b(?:and|but|so|only|as|because|when|if|until|while|that) )"
_NEXT_VERB = re.compile(rf"((?:\b(?:and|but|or|so|then)|,) {_ADVERB})([a-z]+s)\b(?!’)")
_NEW_SUBJECT = re.compile(r"[.!?:;]\s|\b(?:who|which|that)\b|\b(?:and|but|so) (?:[A-Z]|the |it )")


def _plural(verb: str) -> str:
    if verb in _IRREGULAR or verb in _NOT_VERBS:
        return _IRREGULAR.get(verb, verb)
    if verb.endswith("ies"):
        return f"{verb[:-3]}y"
    return verb[:-2] if re.search("(ss|sh|ch|x|o)es$", verb) else re.sub("(?<!s)s$", "", verb)


@lru_cache(maxsize=32)
def _as_subject(team: str) -> re.Pattern[str]:
    """The team, any aside between commas, and its verb."""
    subject = rf"{_OPENS_A_CLAUSE}(?-i:{re.escape(team)})(?:, [^,.]+,)? {_ADVERB}"
    return re.compile(rf"({subject})((?-i:[a-z]+))\b(?!’)", re.IGNORECASE)


def agreeing(text: str, seats: Iterable[Seat]) -> str:
    """'Mum and Ellie throws a six, and moves' gives 'Mum and Ellie throw a six, and move'."""
    for team in (seat.name for seat in seats if len(seat.people) > 1 and seat.name in text):
        for found in reversed(list(_as_subject(team).finditer(text))):
            rest = text[found.end() :]
            end = other.start() if (other := _NEW_SUBJECT.search(rest)) else len(rest)
            theirs = _NEXT_VERB.sub(lambda verb: verb[1] + _plural(verb[2]), rest[:end])
            text = text[: found.end(1)] + _plural(found[2]) + theirs + rest[end:]
    return text
