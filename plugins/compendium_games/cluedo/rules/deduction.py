"""What follows from the evidence: at a glance, step by step, or with nothing missed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from compendium.engine import Chance
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.evidence import Clue, Evidence

Deal = list[int]
"""The pocket of each card."""
Findings = Mapping[Card, frozenset[int]]
"""The owners that each card could have."""

_SWAPS = 8
"""Tried between one imagined deal and the next."""


def _findings(evidence: Evidence, fits: Sequence[int]) -> Findings:
    return {
        card: frozenset(owner for n, owner in enumerate(evidence.owners) if pockets >> n & 1)
        for card, pockets in zip(evidence.cards, fits, strict=True)
    }


def _sift(evidence: Evidence) -> tuple[list[int], list[Clue]]:
    """Where each card fits by the plain clues, and the doubtful clues that are left."""
    fits, doubts = list(evidence.fits), []
    for clue in evidence.clues:
        if clue.is_doubtful:
            doubts.append(clue)
        else:
            for card in clue.cards:
                fits[card] &= clue.pockets
    return fits, doubts


def _settle(fits: list[int], doubts: list[Clue]) -> list[Clue] | None:
    """Act on each doubt that only one card can meet. Gives the rest, or None if one has no card."""
    while True:
        left, narrowed = [], False
        for doubt in doubts:
            pockets = doubt.pockets
            able = [card for card in doubt.cards if fits[card] & pockets]
            if not able:
                return None
            if len(able) == 1:
                fits[able[0]] &= pockets
                narrowed = True
            elif all(fits[card] & ~pockets for card in able):
                left.append(doubt)
        if not narrowed:
            return left
        doubts = left


def at_a_glance(evidence: Evidence) -> Findings:
    """What the clues say outright."""
    return _findings(evidence, _sift(evidence)[0])


def step_by_step(evidence: Evidence) -> Findings:
    """What crossing off gives. It takes no account of how many cards anyone holds."""
    fits, doubts = _sift(evidence)
    before: list[int] = []
    while fits != before:
        before = fits.copy()
        _settle(fits, doubts)
        for pocket in (1, 2, 4):
            able = [card for card, pockets in enumerate(fits) if pockets & pocket]
            sure = [card for card in able if fits[card] == pocket or len(able) == 1]
            for card in able if sure else ():
                fits[card] &= pocket if card in sure else ~pocket
    return _findings(evidence, fits)


def _fill(fits: Sequence[int], sizes: Sequence[int], like: Deal) -> Deal | None:
    """Put every card in a pocket that it fits, changing a deal as little as need be."""
    deal = like.copy()
    contents: list[list[int]] = [[] for _ in sizes]
    loose = []
    for card, pocket in enumerate(deal):
        if pocket >= 0 and fits[card] >> pocket & 1:
            contents[pocket].append(card)
        else:
            loose.append(card)

    def put(card: int, tried: set[int]) -> bool:
        open_ = [n for n in range(len(sizes)) if fits[card] >> n & 1 and n not in tried]
        tried.update(open_)
        for pocket in sorted(open_, key=lambda n: len(contents[n]) >= sizes[n]):
            inside = contents[pocket]
            if len(inside) >= sizes[pocket]:
                ousted = next((other for other in inside if put(other, tried)), None)
                if ousted is None:
                    continue
                inside.remove(ousted)
            inside.append(card)
            deal[card] = pocket
            return True
        return False

    return deal if all(put(card, set()) for card in loose) else None


def _meets(deal: Deal, doubt: Clue) -> bool:
    one, two, three = doubt.cards
    return bool((1 << deal[one] | 1 << deal[two] | 1 << deal[three]) & doubt.pockets)


def _search(fits: list[int], doubts: list[Clue], sizes: Sequence[int], like: Deal) -> Deal | None:
    """A deal that meets every clue, if there is one. `fits` is used up."""
    left = _settle(fits, doubts)
    if left is None or (deal := _fill(fits, sizes, like)) is None:
        return None
    unmet = [doubt for doubt in left if not _meets(deal, doubt)]
    if not unmet:
        return deal
    doubt = min(unmet, key=lambda d: sum(bool(fits[card] & d.pockets) for card in d.cards))
    for card in doubt.cards:
        if fits[card] & doubt.pockets:
            supposed = fits.copy()
            supposed[card] &= doubt.pockets
            if found := _search(supposed, left, sizes, deal):
                return found
            fits[card] &= ~doubt.pockets
    return None


def any_deal(evidence: Evidence) -> Deal | None:
    fits, doubts = _sift(evidence)
    return _search(fits, doubts, evidence.sizes, [-1] * len(fits))


@lru_cache(maxsize=32)
def witnesses(evidence: Evidence) -> Sequence[Deal]:
    """Deals that fit the evidence, and between them give each card every owner it could have."""
    fits, doubts = _sift(evidence)
    doubts = _settle(fits, doubts) or []
    first = any_deal(evidence)
    assert first, "The true deal always fits"
    deals, seen = [first], [1 << pocket for pocket in first]
    for pockets in map(evidence.pockets_of, dict.fromkeys(evidence.owners)):
        for card in range(len(fits)):
            if seen[card] & pockets or not fits[card] & pockets:
                continue
            supposed = fits.copy()
            supposed[card] &= pockets
            if deal := _search(supposed, doubts, evidence.sizes, deals[-1]):
                deals.append(deal)
                seen = [known | 1 << pocket for known, pocket in zip(seen, deal, strict=True)]
            else:
                fits[card] &= ~pockets
    return deals


def in_full(evidence: Evidence) -> Findings:
    """Every conclusion that follows: an owner is ruled out just when no deal allows it."""
    columns = zip(*witnesses(evidence), strict=True)
    return _findings(evidence, [sum({1 << pocket for pocket in column}) for column in columns])


def imagine(evidence: Evidence, start: Deal, chance: Chance) -> Iterator[Deal]:
    """Deals that fit the evidence, without end, found by swapping cards at random."""
    fits, doubts = _sift(evidence)
    doubts = _settle(fits, doubts) or []
    free = [card for card, pockets in enumerate(fits) if pockets.bit_count() > 1] or [0]
    about = {card: [doubt for doubt in doubts if card in doubt.cards] for card in free}
    deal = start.copy()
    while True:
        for _ in range(_SWAPS):
            first, second = divmod(chance.below(len(free) * len(free)), len(free))
            one, other = free[first], free[second]
            here, there = deal[one], deal[other]
            if here != there and fits[one] >> there & 1 and fits[other] >> here & 1:
                deal[one], deal[other] = there, here
                if not all(_meets(deal, doubt) for doubt in about[one] + about[other]):
                    deal[one], deal[other] = here, there
        yield deal.copy()
