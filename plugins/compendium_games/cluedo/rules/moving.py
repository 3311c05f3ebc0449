"""Throwing, walking, secret passages, and what waits at the end of a walk."""

from collections.abc import Mapping

from compendium.engine import with_item
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import events, suggesting, turns
from compendium_games.cluedo.rules.editions import EDITIONS, ROOMS
from compendium_games.cluedo.rules.mansion import PASSAGES, Place, Route, walks
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import Table


def _walks(table: Table, house: House, throw: int) -> Mapping[Place, Route]:
    return walks(
        EDITIONS[house.edition].mansion,
        table.here,
        throw,
        frozenset(table.pawns.values()),
        onto_pawns=bool(table.counters and table.counters[table.mover]),
    )


def routes(table: Table, house: House) -> Mapping[Place, Route]:
    """Where the mover can walk now, and how."""
    if table.ending is None and table.stage == "walking":
        return _walks(table, house, sum(table.dice))
    if table.ending is None and table.stage == "starting" and not house.dice:
        mansion = EDITIONS[house.edition].mansion
        ways = mansion.shortest(table.here)
        return {room: ways[room] for room in mansion.next_door(table.here)}
    return {}


def is_hemmed_in(table: Table, house: House) -> bool:
    """Whether pawns block the very first step, so that no throw could help."""
    return bool(house.dice) and not _walks(table, house, 1)


def passage(table: Table, house: House) -> str | None:
    """The far end of the secret passage from the mover's room."""
    here = table.here
    return PASSAGES.get(here) if house.secret_passages and isinstance(here, str) else None


def may_stay(table: Table, house: House) -> bool:
    allowed = house.stay_and_suggest or table.mover in table.summoned
    return allowed and bool(suggesting.within_reach(table, table.here))


def throw(play: Play) -> None:
    seat = play.table.mover
    dice = play.chance.throw(seat, play.house.dice, "to move")
    play.change(stage="walking", dice=dice)
    play.tell(events.Threw(seat, dice))
    if not routes(play.table, play.house):
        end_turn(play)


def end_turn(play: Play) -> None:
    if play.table.stage in ("starting", "walking"):
        play.tell(events.Stuck(play.table.mover))
    turns.end(play)


def walk(play: Play, to: Place) -> None:
    table = play.table
    met = [pawn for pawn in table.suspects if table.pawns[pawn] == to and isinstance(to, int)]
    play.tell(events.Walked(table.mover, routes(table, play.house)[to], *met))
    _arrive(play, to)


def take_passage(play: Play) -> None:
    to = PASSAGES[str(play.table.here)]
    play.tell(events.TookPassage(play.table.mover, to))
    _arrive(play, to)


def stay(play: Play) -> None:
    play.tell(events.Stayed(play.table.mover, str(play.table.here)))
    play.change(stage="suggesting")


def _arrive(play: Play, place: Place) -> None:
    table = play.table
    play.change(pawns=table.pawns | {table.movers_pawn: place})
    if place in table.lying:
        _collect(play, str(place))
    if suggesting.within_reach(play.table, place):
        play.change(stage="suggesting")
    elif place in table.lying or (play.house.accuse_in_room and place in ROOMS):
        play.change(stage="closing")
    else:
        # The walk has taught nothing, so any accusation could as well have come before it.
        turns.end(play)


def _collect(play: Play, room: str) -> None:
    state, seat = play.state, play.table.mover
    card, *rest = state.piles[room]
    piles = {name: pile for name, pile in (state.piles | {room: tuple(rest)}).items() if pile}
    hands = with_item(state.hands, seat, (*state.hands[seat], card))
    play.change_secrets(piles=piles, hands=hands)
    play.change(held=tuple(map(len, hands)), lying={name: len(p) for name, p in piles.items()})
    play.change(has_found=True)
    play.tell(events.Collected(seat, room), events.Found(seat, card, seen_by=(seat,)))
