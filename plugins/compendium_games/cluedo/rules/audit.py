"""What must be true of every position."""

from collections.abc import Iterator

from compendium_games.cluedo.rules.mansion import Mansion
from compendium_games.cluedo.rules.state import COUNTERS, State


def faults(state: State, mansion: Mansion) -> Iterator[str]:
    yield from _in_the_cards(state)
    table = state.table
    squares = [place for place in table.pawns.values() if isinstance(place, int)]
    landed = bool(table.counters) and table.stage == "suggesting"
    if len(squares) - len(set(squares)) > landed:
        yield "two pawns share a square"
    if not set(table.pawns.values()) <= {*mansion.squares, *mansion.rooms}:
        yield "a pawn is off the board"
    if table.ending is None and table.mover not in table.detectives:
        yield "it is the turn of a player who is out"
    for seat, counters in enumerate(table.counters):
        if not 0 <= counters == COUNTERS - sum(e.seat == seat for e in table.enquiries):
            yield "counters have not been spent one to a suggestion"


def _in_the_cards(state: State) -> Iterator[str]:
    table = state.table
    heaps = (state.file, table.face_up, *state.hands, *state.piles.values())
    if sorted(card for heap in heaps for card in heap) != sorted(table.cards):
        yield "a card is missing, or is in two places"
    if not all(card in kind for card, kind in zip(state.file, table.kinds, strict=True)):
        yield "the case file does not hold a suspect, a weapon and a room"
    lying = {room: len(pile) for room, pile in state.piles.items()}
    if table.held != tuple(map(len, state.hands)) or table.lying != lying:
        yield "the cards are miscounted"
    if any(set(stars) - set(hand) for stars, hand in zip(state.stars, state.hands, strict=True)):
        yield "a star is on someone else’s card"
    if any(accusation.theory == state.file for accusation in table.wrong):
        yield "a right accusation was called wrong"
    for enquiry, card in zip(table.enquiries, state.shown, strict=True):
        asked, held = set(enquiry.theory), enquiry.held
        if any(asked.intersection(state.hands[seat][: held[seat]]) for seat in enquiry.passed):
            yield "a player who could have shown a card did not"
        if (shower := enquiry.shower) is not None:
            could = asked.intersection(state.hands[shower][: held[shower]])
            if not could or (card and card not in could):
                yield "a card was shown that was not held, or not asked for"
