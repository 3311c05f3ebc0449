"""Another deal that a seat could not tell from the real one."""

from itertools import islice

from msgspec.structs import replace

from compendium.engine import Chance
from compendium_games.cluedo.rules import deduction
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.evidence import FILE, UNCOLLECTED, gather
from compendium_games.cluedo.rules.state import State
from compendium_games.cluedo.rules.view import CluedoView

_SHUFFLES = 12


def redeal(state: State, view: CluedoView, chance: Chance) -> State:
    table, evidence = state.table, gather(view)
    start = deduction.any_deal(evidence)
    assert start, "The true deal always fits"
    deal = next(islice(deduction.imagine(evidence, start, chance), _SHUFFLES, None))
    in_order = sorted(zip(deal, evidence.cards, strict=True))

    def cards_of(owner: int) -> tuple[Card, ...]:
        if owner == view.seat:
            return view.hand
        return tuple(card for pocket, card in in_order if evidence.owners[pocket] == owner)

    hands = tuple(map(cards_of, range(len(table.held))))
    shown: list[Card | None] = []
    for enquiry, real, known in zip(table.enquiries, state.shown, view.shown, strict=True):
        if real and not known and enquiry.shower is not None:
            known = next(card for card in hands[enquiry.shower] if card in enquiry.theory)
        shown.append(known)
    lying = iter(chance.shuffled(cards_of(UNCOLLECTED)))
    suspect, weapon, room = cards_of(FILE)
    return replace(
        state,
        file=(suspect, weapon, room),
        hands=hands,
        stars=tuple(view.stars if seat == view.seat else () for seat in range(len(hands))),
        shown=tuple(shown),
        piles={room: tuple(islice(lying, count)) for room, count in sorted(table.lying.items())},
    )
