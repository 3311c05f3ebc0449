"""Accusations, and giving up."""

from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import ending, events, suggesting, turns
from compendium_games.cluedo.rules.editions import ROOMS, Card, Theory
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import Accusation, Ending, Table


def rooms_open(table: Table, house: House) -> tuple[Card, ...]:
    """The rooms that the mover may name in an accusation."""
    if house.accuse_in_room and table.stage != "last_word":
        return tuple(room for room in ROOMS if room == table.here)
    return ROOMS


def accuse(play: Play, theory: Theory) -> None:
    seat, file = play.table.mover, play.state.file
    play.tell(events.Accused(seat, theory))
    if theory == file:
        ending.close(play, Ending("solved", seat))
        return
    play.change(wrong=(*play.table.wrong, Accusation(seat, theory)))
    play.tell(events.WasWrong(seat), events.Looked(seat, file, seen_by=(seat,)))
    _stand_aside(play, seat)
    turns.end(play)


def concede(play: Play, seat: int) -> None:
    table = play.table
    if table.stage == "showing" and seat in (table.mover, table.waiting_for):
        suggesting.show_unasked(play)
    play.change(conceded=(*table.conceded, seat))
    play.tell(events.Conceded(seat))
    _stand_aside(play, seat)
    if seat == table.mover:
        turns.end(play)
    else:
        ending.close_if_deserted(play)


def _stand_aside(play: Play, seat: int) -> None:
    """A pawn that will never walk again must not block a door, or share a square."""
    table = play.table
    pawn = table.cast[seat]
    place = table.pawns[pawn]
    if isinstance(place, str):
        return
    if place in play.mansion.doorways or list(table.pawns.values()).count(place) > 1:
        room = play.mansion.nearest_room(place)
        play.change(pawns=table.pawns | {pawn: room})
        play.tell(events.Fetched((pawn,), room))
        if table.stage == "suggesting" and seat != table.mover and place == table.here:
            # The mover had landed on this pawn to name it, so goes in with it.
            own = table.movers_pawn
            play.change(pawns=play.table.pawns | {own: room})
            play.tell(events.Fetched((own,), room))
