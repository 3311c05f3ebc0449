"""Cards that are seen other than in answer to a suggestion."""

from compendium_games.cluedo.rules import events
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import Glimpse, Public, State


def look_face_down(play: Play, seat: int) -> None:
    card = _glimpse(play, seat, None)
    play.tell(events.SawFaceDown(seat, card, seen_by=(seat,)))


def see_card(play: Play, seat: int, holder: int) -> None:
    card = _glimpse(play, seat, holder)
    play.tell(events.Showed(seat, holder, card, unasked=True, seen_by=(holder,)))
    play.tell(events.Saw(seat, holder, card, seen_by=(seat,)))


def reveal(play: Play, seat: int, cards: int) -> None:
    count = min(cards, still_secret(play.public, seat))
    play.tell(events.Revealed(seat, tuple(_glimpse(play, None, seat) for _ in range(count))))


def still_secret(public: Public, seat: int) -> int:
    """How many of a seat's cards have not been shown to everyone."""
    return public.held[seat] - sum(g.seat is None and g.holder == seat for g in public.glimpses)


def _glimpse(play: Play, seat: int | None, holder: int | None) -> Card:
    """A card at random: one that is new to whoever looks, if there is one."""
    state, public = play.state, play.public
    heap, seen = state.heap(holder), _seen_by(state, seat)
    card = play.chance.pick([card for card in heap if card not in seen] or heap)
    glimpse = Glimpse(seat, holder, len(heap), len(public.enquiries))
    play.change(glimpsed=(*state.glimpsed, card))
    play.change_public(glimpses=(*public.glimpses, glimpse))
    return card


def _seen_by(state: State, seat: int | None) -> set[Card | None]:
    glimpses = zip(state.public.glimpses, state.glimpsed, strict=True)
    answers = zip(state.public.enquiries, state.shown, strict=True)
    return {
        *(card for glimpse, card in glimpses if glimpse.is_seen_by(seat)),
        *(card for enquiry, card in answers if enquiry.seat == seat),
    }
