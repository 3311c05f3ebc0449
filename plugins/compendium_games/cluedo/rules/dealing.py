"""Setting out the board, casting the players, dealing, and choosing who starts."""

from compendium.engine import Chance, Context, Seat, Step
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import casting, events, turns
from compendium_games.cluedo.rules.editions import EDITIONS, ROOMS, Card
from compendium_games.cluedo.rules.mansion import Place
from compendium_games.cluedo.rules.play import Play
from compendium_games.cluedo.rules.state import COUNTERS, Public, State


def open_game(company: tuple[Seat, ...], house: House, chance: Chance) -> Step[State]:
    edition, seats = EDITIONS[house.edition], len(company)
    mansion = edition.mansion
    victim = chance.pick(list(edition.characters)) if house.is_1944 else None
    suspects = tuple(character for character in edition.characters if character != victim)
    file = (chance.pick(suspects), chance.pick(list(edition.weapons)), chance.pick(ROOMS))
    pack = chance.shuffled(c for c in (*suspects, *edition.weapons, *ROOMS) if c not in file)
    piles: dict[str, tuple[Card, ...]] = {}
    face_down, pack = pack[: house.face_down], pack[house.face_down :]
    if house.is_1944 or house.cards_in_rooms:
        piles = {room: pack[n :: len(ROOMS)] for n, room in enumerate(chance.shuffled(ROOMS))}
        pack = ()
    spare = len(pack) % seats if house.spare_cards == "face_up" else 0
    hands = tuple(pack[spare + seat :: seats] for seat in range(seats))
    pawns: dict[Card, Place] = {
        suspect: start if house.dice else mansion.nearest_room(start)
        for suspect, start in zip(suspects, mansion.starts, strict=True)
    }
    public = Public(
        suspects,
        casting.cast(house, company, victim),
        pawns,
        weapons=dict(zip(edition.weapons, chance.shuffled(mansion.rooms), strict=False)),
        held=tuple(map(len, hands)),
        starter=0,
        mover=0,
        face_up=pack[:spare],
        victim=victim,
        counters=(COUNTERS,) * seats if house.is_1944 else (),
        lying={room: len(pile) for room, pile in piles.items()},
        face_down=len(face_down),
    )
    state = State(public, file, hands, ((),) * seats, piles=piles, face_down=face_down)
    play = Play(state, company, house, Context(chance))
    play.tell(events.Opened(victim, public.face_up, len(face_down), bool(piles) and not victim))
    for seat in public.playing_order:
        if hands[seat]:
            play.tell(events.Dealt(seat, hands[seat], seen_by=(seat,)))
    starter = (
        _highest_throw(play) if house.first_player == "highest_throw" else public.playing_order[0]
    )
    play.change_public(starter=starter)
    play.tell(events.Started(starter, public.cast[starter]))
    turns.begin(play, starter)
    if house.ours:
        play.change_public(put_off="first_turn")
    return play.step()


def _highest_throw(play: Play) -> int:
    """Those who tie for the highest throw again."""
    rivals = play.public.detectives
    while len(rivals) > 1:
        throws = {
            seat: play.chance.throw(seat, play.house.dice or 1, "to see who starts")
            for seat in rivals
        }
        for seat, dice in throws.items():
            play.tell(events.ThrewToStart(seat, dice))
        best = max(map(sum, throws.values()))
        rivals = [seat for seat in rivals if sum(throws[seat]) == best]
    return rivals[0]
