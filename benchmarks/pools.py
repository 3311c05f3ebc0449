"""The Pools.

Seven players, beside an independent model. The first two figures take 20,000 games, and the others
5,000.
"""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Row, Size, mean, per_cent
from benchmarks.playing import computers, played_out
from compendium.engine.house_rules import Values
from compendium.engine.simulation import in_parallel
from compendium_games.pools.game import GAME
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.state import TRANSACTIONS, State


def final_state(rules: Values, number: int) -> State:
    state: State = played_out(computers(GAME, ["random"] * 7, House(rules), number)).position.state
    return state


def finished(rules: Values, games: int) -> Iterator[State]:
    return in_parallel(partial(final_state, rules), games)


def measure(size: Size) -> Iterator[Row]:
    ends = finished({"ending": "member_short"}, size(20_000))
    short = [end.number for end in ends if end.ending == "member_short"]
    yield "The transaction in which a member is first short", mean(short), "the ninth"
    yield "Games in which that is within seven", per_cent([n <= TRANSACTIONS for n in short]), "10%"
    six = [end.number for end in finished({"ending": "six_pools"}, size(5000))]
    yield "Transactions to six pools", mean(six), "19.8"
    richest = [
        end.worths()[end.transactor] == max(end.worths()) for end in finished({}, size(5000))
    ]
    yield "Games, as written, that the Transactor ends richest", per_cent(richest), "par is 14%"
