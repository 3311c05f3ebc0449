"""Who is at the table: the stand-ins, the draw for places, and the Transactor's turn."""

from collections.abc import Sequence

from compendium.engine import TOKENS, Chance, Context, Seat, Step
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.events import Drew, Gave, HeadStart, Joined, Swapped
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import PLACES, TRANSACTOR, Player, State

HEAD_START_PRIZE = 6
STAND_INS = ("Mr Sixpence", "Mrs Tanner", "Major Guinea", "Miss Florin", "Dr Farthing")


def everyone(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A name and a token for each player that there could be. Stand-ins share neither."""
    taken = {name.casefold() for seat in seats for name in seat.people or (seat.name,)}
    spare = [token for token in reversed(TOKENS) if all(token != seat.token for seat in seats)]
    stand_ins = []
    for name, token in zip(STAND_INS[: len(PLACES) - len(seats)], spare, strict=False):
        while name.casefold() in taken:
            name += " junior"
        stand_ins.append(Seat(name, token))
    return (*seats, *reversed(stand_ins))


def lay_out(seats: tuple[Seat, ...], house: House, chance: Chance) -> Step[State]:
    count = len(PLACES) if house.empty_places == "computer" else len(seats)
    companies = count - 1
    if is_shared := house.empty_places == "shared" and len(seats) < len(PLACES):
        count, companies = len(seats) + 1, len(COUPONS) - len(COUPONS) % len(seats)
    pack = (TRANSACTOR, *sorted(chance.shuffled(COUPONS)[:companies]))
    is_handed_over = is_shared or (count > len(seats) and house.transactor != "one_of_us")
    face_down = tuple(range(1, len(pack) + 1 - is_handed_over))
    players, places = (Player(),) * count, (None,) * len(PLACES)
    state = State(len(seats), players, places, pack, face_down, is_shared=is_shared)
    play = Play(state, seats, house, Context(chance))
    if is_handed_over:
        play.tell(Drew(count - 1, TRANSACTOR, None))
    for seat in range(len(seats)):
        if pools := house.for_seat(House.head_start, seat):
            play.tell(HeadStart(seat, pools))
    return play.step()


def draw(play: Play, player: int, card: int) -> None:
    state, pack = play.state, play.state.pack
    if TRANSACTOR in pack and len(state.players) > state.seat_count:
        # It must not be left for a stand-in, and each seat must be as likely to get it.
        pack = pack[1:] if play.chance.below(state.seat_count - player) else pack[:1]
    play.tell(Drew(player, play.chance.pick(pack), card))
    if not play.state.pack:
        play.tell(Joined(play.state.transactor))
        if play.house.winner == "most_tokens":
            _pay_head_starts(play)


def _pay_head_starts(play: Play) -> None:
    """Pools alone would be no help, so the Transactor pays a prize for each, while able to."""
    transactor = play.state.transactor
    for seat in range(play.state.seat_count):
        due = HEAD_START_PRIZE * play.house.for_seat(House.head_start, seat)
        if seat != transactor and (prize := min(due, play.state.players[transactor].tokens)):
            play.tell(Gave(transactor, seat, prize))


def pass_the_transactors_card(play: Play) -> None:
    state = play.state
    successor = (state.transactor + 1) % len(state.players)
    play.tell(Swapped(successor, state.transactor, state.places.index(successor)))
