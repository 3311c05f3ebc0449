"""Suggestions, and the cards that answer them."""

from collections.abc import Sequence

from compendium.engine import with_item
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import bars, events, glimpsing
from compendium_games.cluedo.rules.editions import ROOMS, Card, Theory
from compendium_games.cluedo.rules.mansion import Place
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import Enquiry, Public

_ACTS = (("name_suspect", "suspect"), ("name_weapon", "weapon"), ("suggest", "room"))
"""For each kind of card, the act of naming one, and the fact that says which."""


def within_reach(public: Public, place: Place) -> tuple[Card, ...]:
    """The suspects whom the mover could name on reaching a place."""
    if not public.counters:
        return public.suspects if isinstance(place, str) else ()
    if not public.counters[public.mover]:
        return ()
    own = public.movers_pawn
    return tuple(
        suspect
        for suspect in public.suspects
        if (isinstance(place, str) if suspect == own else public.pawns[suspect] == place)
    )


def _kinds(public: Public, place: Place) -> tuple[tuple[Card, ...], ...]:
    return within_reach(public, place), public.kinds[1], ROOMS if public.counters else (str(place),)


def _bars(public: Public, house: House, place: Place) -> dict[Card, str]:
    there = bars.supposing(public, place)
    return {
        card: why
        for (act, fact), kind in zip(_ACTS, _kinds(public, place), strict=True)
        for card in kind
        if (why := bars.against(act, there, house, **{fact: card}))
    }


def barred_cards(public: Public, house: House, place: Place) -> dict[Card, str]:
    """Why each may not be named. Whoever has landed on a pawn must be left something to say."""
    if not house.ours:
        return {}
    landed = isinstance(place, int) and place == public.here
    barred = _bars(public, house, place)
    return {} if landed and _silenced(public, place, barred) else barred


def _silenced(public: Public, place: Place, barred: dict[Card, str]) -> str | None:
    kinds = filter(None, _kinds(public, place))
    return next((barred[kind[0]] for kind in kinds if barred.keys() >= set(kind)), None)


def bar(public: Public, house: House, place: Place) -> str | None:
    """The written rule that leaves the mover nothing to suggest at a place."""
    return _silenced(public, place, barred_cards(public, house, place)) if house.ours else None


def choices(public: Public, house: House, place: Place) -> tuple[tuple[Card, ...], ...]:
    """The suspects, weapons and rooms from which the mover could suggest at a place."""
    kinds = _kinds(public, place)
    if barred := barred_cards(public, house, place):
        return tuple(tuple(card for card in kind if card not in barred) for kind in kinds)
    return kinds


def facts_of(theory: Theory) -> dict[str, Card]:
    return {fact: card for (_, fact), card in zip(_ACTS, theory, strict=True)}


def suggest(play: Play, theory: Theory) -> None:
    state, public, seat = play.state, play.public, play.public.mover
    play.tell(events.Suggested(seat, theory))
    _gather(play, theory)
    if public.counters:
        play.change_public(counters=with_item(public.counters, seat, public.counters[seat] - 1))
    others = public.left_of(seat)
    shower = next((other for other in others if set(theory) & set(state.hands[other])), None)
    passed = tuple(others if shower is None else others[: others.index(shower)])
    enquiry = Enquiry(seat, theory, passed, shower, public.held)
    play.change_public(enquiries=(*public.enquiries, enquiry), has_asked=True, stage="closing")
    play.change(shown=(*state.shown, None))
    play.tell(events.Answered(seat, passed, shower))
    facts = facts_of(theory)
    play.moment("suggests", seat, **facts)
    for other in passed:
        play.moment("cannot_answer", other, asker=seat, **facts)
    if shower is None:
        if public.unseen_face_down(seat):
            play.tell(events.Peeked(seat))
            glimpsing.look_face_down(play, seat)
        play.moment("is_unanswered", seat, **facts)
    elif play.house.showing == "choose" and shower not in public.conceded:
        # Even with only one card to choose from: to skip the choice would tell the room so.
        play.change_public(stage="showing")
    else:
        show_unasked(play)


def _gather(play: Play, theory: Theory) -> None:
    public, (suspect, weapon, room) = play.public, theory
    pair = dict.fromkeys([suspect, public.movers_pawn])
    stay_put = play.house.pawns_stay_put and not public.counters
    pawns = [pawn for pawn in pair if public.pawns[pawn] != room and not stay_put]
    owner = next((seat for seat in public.detectives if public.cast[seat] == suspect), None)
    if suspect in pawns and suspect != public.movers_pawn:
        play.tell(events.Summoned(suspect, room, owner))
    if suspect in pawns and owner is not None and owner != public.mover:
        summon(play, owner)
        play.moment("is_called_in", owner, asker=public.mover, **facts_of(theory))
    play.change_public(
        pawns=public.pawns | dict.fromkeys(pawns, room), weapons=public.weapons | {weapon: room}
    )
    if pieces := (*pawns, *[weapon] * (public.weapons[weapon] != room)):
        play.tell(events.Fetched(pieces, room))


def summon(play: Play, seat: int) -> None:
    if seat not in play.public.summoned:
        play.change_public(summoned=(*play.public.summoned, seat))


def least_telling(
    public: Public, hand: Sequence[Card], stars: Sequence[Card], shown: Sequence[Card | None]
) -> Card:
    """The card with which to answer the last enquiry, so as to give least away.

    A starred card comes first, then one that this asker has seen, then one that anyone has. Rooms
    come last, since they take the longest to ask about.
    """
    asked = public.enquiries[-1]
    seen = {c for e, c in zip(public.enquiries, shown, strict=True) if e.seat == asked.seat}
    return max(
        (card for card in asked.theory if card in hand),
        key=lambda card: (card in stars, card in seen, card in shown),
    )


def show_unasked(play: Play) -> None:
    state, shower = play.state, play.public.enquiries[-1].shower
    assert shower is not None
    card = least_telling(play.public, state.hands[shower], state.stars[shower], state.shown)
    show(play, card, unasked=True)


def show(play: Play, card: Card, *, unasked: bool = False) -> None:
    asker, shower = play.public.mover, play.public.enquiries[-1].shower
    assert shower is not None
    play.change(shown=(*play.state.shown[:-1], card))
    play.change_public(stage="closing")
    play.tell(events.Handed(asker, shower))
    play.tell(events.Showed(asker, shower, card, unasked, seen_by=(shower,)))
    play.tell(events.Saw(asker, shower, card, seen_by=(asker,)))
    # The facts are the suggestion's. Which card was shown is a secret.
    facts = facts_of(play.public.enquiries[-1].theory)
    play.moment("is_answered", asker, shower=shower, **facts)
    play.moment("answers", shower, asker=asker, **facts)


def star(play: Play, seat: int, card: Card) -> None:
    stars = tuple(sorted({*play.state.stars[seat]} ^ {card}))
    play.change(stars=with_item(play.state.stars, seat, stars))
    play.tell(events.Starred(card, seen_by=(seat,)))
