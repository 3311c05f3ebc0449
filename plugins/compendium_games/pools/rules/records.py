"""The feats that go in the record book. None is claimed where a stand-in did better."""

from collections.abc import Iterator

from compendium.engine import Record, counted
from compendium_games.pools.rules.money import tokens
from compendium_games.pools.rules.state import State


def records(state: State) -> Iterator[Record]:
    seats = range(state.seat_count)
    biggest = max((t.pool for t in state.ledger if t.winner is not None), default=0)
    for winner in [t.winner for t in state.ledger if t.pool == biggest]:
        if winner is not None and winner in seats:
            yield Record("Biggest pool", winner, biggest, tokens(biggest), key="biggest_pool")
            break
    thrown_for = [player.pools - player.awarded for player in state.players]
    luckiest = max(seats, key=thrown_for.__getitem__)
    if (won := thrown_for[luckiest]) == max(thrown_for):
        yield Record("Most pools", luckiest, won, counted(won, "pool"), key="most_pools")
    seer = max(seats, key=lambda seat: state.players[seat].right_forecasts)
    right = state.players[seer].right_forecasts
    if all(player.right_forecasts <= right for player in state.players):
        words = counted(right, "right forecast")
        yield Record("Best forecasting", seer, right, words, key="best_forecasting")
