"""When the game ends, who has won, and the result, which also names whoever ends richest."""

from collections.abc import Sequence

from msgspec import UNSET

from compendium.engine import Result, Seat, listed, places_by
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.events import Conceded, Ended, Returned
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.records import records
from compendium_games.pools.rules.state import POOLS_TO_END, Ending, State


def after_transaction(state: State, house: House) -> Ending | None:
    if any(player.pools >= POOLS_TO_END for player in state.players):
        return "six_pools"
    if house.ending == "seven_transactions" and len(state.ledger) >= state.last:
        return "seven_transactions"
    return None


def concede(play: Play, seat: int) -> None:
    play.tell(Conceded(seat))
    if _is_walkover(play.state):
        end_game(play, "conceded")


def _is_walkover(state: State) -> bool:
    return len(state.gone) == state.seat_count - 1


def end_game(play: Play, why: Ending) -> None:
    if play.state.pool:
        play.tell(Returned())
    play.tell(Ended(why, winners(play.state, play.house)))


def scores(state: State, house: House) -> tuple[int, ...]:
    """Every player's, in whatever decides the game."""
    if house.winner == "most_tokens":
        return state.worths()
    return tuple(player.pools for player in state.players)


def placings(state: State, house: House) -> tuple[int, ...]:
    """Every player's: the members first, then a Transactor who never was one, then leavers."""
    points, worths = scores(state, house), state.worths()

    def merit(player: int) -> tuple[int, ...]:
        if player in state.gone:
            return (0, state.gone.index(player))
        if _is_walkover(state) and player < state.seat_count:
            return (3,)
        return (1 + state.players[player].is_member, points[player], worths[player])

    return places_by([merit(player) for player in range(len(state.players))])


def winners(state: State, house: House) -> tuple[int, ...]:
    return tuple(player for player, place in enumerate(placings(state, house)) if place == 1)


def is_settled_by_tokens(state: State, house: House) -> bool:
    """Whether a member is level with the winners, and is behind them only on the tie-break."""
    first, points = winners(state, house), scores(state, house)
    return any(
        player.is_member and points[n] == points[first[0]] and n not in (*first, *state.gone)
        for n, player in enumerate(state.players)
    )


def result(state: State, house: House, everyone: Sequence[Seat]) -> Result | None:
    if state.ending is None:
        return None
    seats = slice(state.seat_count)
    others = [n for n in winners(state, house) if n >= state.seat_count]
    places, points = placings(state, house), scores(state, house)
    # A stand-in is not listed unless it won, so must not leave a gap in the places.
    shown = [*places[seats], *(1 for _ in others)]
    return Result(
        places_by([(-place,) for place in shown])[seats],
        points[seats],
        state.starter,
        _reason(state, house, everyone),
        tuple(record for record in records(state) if record.value),
        tuple(everyone[n] for n in others),
        other_scores=tuple(points[n] for n in others) or UNSET,
    )


def _reason(state: State, house: House, everyone: Sequence[Seat]) -> str:
    first = winners(state, house)
    who = listed(everyone[winner].name for winner in first)
    if state.ending == "conceded":
        return f"Only {who} is left at the table."
    best, worth = state.players[first[0]], state.worths()[first[0]]
    as_rich = sum(other >= worth for other in state.worths())
    if house.winner == "most_tokens" and as_rich == len(first):
        return f"{who} {'ends' if len(first) == 1 else 'end'} richest, with {tokens(worth)}."
    if house.winner == "most_tokens":
        feat = f"the most tokens of any member, with {figure(worth)}"
    else:
        feat = f"the most pools, with {best.pools}"
        if is_settled_by_tokens(state, house):
            feat += f", and {'takes' if len(first) == 1 else 'take'} the tie on tokens"
    return f"{who} {'has' if len(first) == 1 else 'have'} {feat}. {_riches(state, everyone)}"


def _riches(state: State, everyone: Sequence[Seat]) -> str:
    worths, transactor = state.worths(), state.transactor
    most, title = max(worths), f"{everyone[transactor].name}, the Transactor,"
    richest = [everyone[n].name for n, worth in enumerate(worths) if worth == most]
    fortune = tokens(most) + ", counting loans" * bool(state.is_owed(worths.index(most)))
    for_good = not state.players[transactor].is_member
    if for_good and richest == [everyone[transactor].name]:
        return f"{title} ends richest with {fortune}."
    words = f"{listed(richest)} {'ends' if len(richest) == 1 else 'end'} richest with {fortune}"
    if for_good and worths[transactor] < most:
        return f"{words}; {title} has {tokens(worths[transactor])}."
    return f"{words}."
