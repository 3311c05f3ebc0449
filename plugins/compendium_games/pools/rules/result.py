"""The result, which names both the winner and whoever ends richest."""

from collections.abc import Iterator, Sequence

from compendium.engine import Record, Result, Seat, counted, listed
from compendium_games.pools.house_rules import House
from compendium_games.pools.money import figure, tokens
from compendium_games.pools.rules import ending
from compendium_games.pools.rules.state import Table


def result(table: Table, house: House, everyone: Sequence[Seat]) -> Result | None:
    if table.ending is None:
        return None
    seats = slice(table.seat_count)
    return Result(
        ending.placings(table, house)[seats],
        ending.scores(table, house)[seats],
        table.starter,
        reason(table, house, everyone),
        tuple(record for record in _records(table) if record.value),
        tuple(everyone[n] for n in ending.winners(table, house) if n >= table.seat_count),
    )


def reason(table: Table, house: House, everyone: Sequence[Seat]) -> str:
    winners = ending.winners(table, house)
    who = listed(everyone[winner].name for winner in winners)
    if table.ending == "conceded":
        return f"Only {who} is left at the table."
    best, worth = table.players[winners[0]], table.worths()[winners[0]]
    if house.winner == "most_tokens":
        feat = f"the most tokens of any member, with {figure(worth)}"
    else:
        feat = f"the most pools, with {best.pools}"
        level = [
            number
            for number, player in enumerate(table.players)
            if player.is_member and player.pools == best.pools and number not in table.gone
        ]
        if len(level) > len(winners):
            feat += f", and {'takes' if len(winners) == 1 else 'take'} the tie on tokens"
    return f"{who} {'has' if len(winners) == 1 else 'have'} {feat}. {_riches(table, everyone)}"


def _riches(table: Table, everyone: Sequence[Seat]) -> str:
    worths, transactor = table.worths(), table.transactor
    most, title = max(worths), f"{everyone[transactor].name}, the Transactor,"
    richest = [everyone[n].name for n, worth in enumerate(worths) if worth == most]
    fortune = tokens(most) + ", counting loans" * bool(table.is_owed(worths.index(most)))
    for_good = not table.players[transactor].is_member
    if for_good and richest == [everyone[transactor].name]:
        return f"{title} ends richest with {fortune}."
    words = f"{listed(richest)} {'ends' if len(richest) == 1 else 'end'} richest with {fortune}"
    if for_good and worths[transactor] < most:
        return f"{words}; {title} has {tokens(worths[transactor])}."
    return f"{words}."


def _records(table: Table) -> Iterator[Record]:
    seats = range(table.seat_count)
    pools = [(t.pool, t.winner) for t in table.ledger if t.winner is not None and t.winner in seats]
    if pools:
        pool, winner = max(pools, key=lambda won: won[0])
        yield Record("Biggest pool", winner, pool, tokens(pool))
    luckiest = max(seats, key=lambda seat: table.players[seat].pools)
    won = table.players[luckiest].pools
    if all(player.pools <= won for player in table.players):
        yield Record("Most pools", luckiest, won, counted(won, "pool"))
    seer = max(seats, key=lambda seat: table.players[seat].right_forecasts)
    right = table.players[seer].right_forecasts
    yield Record("Best forecasting", seer, right, counted(right, "right forecast"))
