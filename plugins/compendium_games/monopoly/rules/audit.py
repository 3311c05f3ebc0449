"""The invariants: money, deeds, buildings and cards are all accounted for."""

from collections.abc import Iterator

from compendium.engine import Chance
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import (
    GROUP_OF,
    HOTEL,
    HOTELS,
    HOUSES,
    JAIL,
    SQUARES,
)
from compendium_games.monopoly.rules.state import BANK, State, Table


def check(state: State, seats: int, board: Edition) -> None:
    if fault := next(_faults(state, seats, board), None):
        raise ValueError(fault)


def redeal(state: State, chance: Chance) -> State:
    """The order of the cards is the only secret, and nobody knows it."""
    return State(state.table, {deck: chance.shuffled(cards) for deck, cards in state.decks.items()})


def _faults(state: State, seats: int, board: Edition) -> Iterator[str]:
    table = state.table
    if len(table.players) != seats or {len(table.owners), len(table.buildings)} != {len(SQUARES)}:
        yield "the table is the wrong size"
        return
    yield from _players(table)
    yield from _deeds(table, board)
    held = [card for player in table.players for card in player.passes]
    packed = [card for deck in state.decks.values() for card in deck]
    if sorted(held + packed) != list(range(len(board.cards))):
        yield "a card is missing, or in two places"


def _players(table: Table) -> Iterator[str]:
    playing = table.clockwise(0)
    if sum(player.cash for player in table.players) + table.middle + table.bank:
        yield "the money does not add up"
    if table.middle < 0 or any(player.cash < 0 for player in table.players):
        yield "someone has less than nothing"
    if sorted([*playing, *table.gone]) != list(range(len(table.players))):
        yield "the list of those who are out is wrong"
    for player in table.players:
        if not 0 <= player.at < len(SQUARES) or (player.jailed and player.at != JAIL):
            yield "a token is astray"
        if player.out and (player.cash or player.passes):
            yield "a player who is out still holds something"
    if any(n.amount <= 0 or not {n.lender, n.borrower} <= set(playing) for n in table.loans):
        yield "a loan is not between two players"
    if any(not {rent.seat, rent.creditor} <= set(playing) for rent in table.unclaimed):
        yield "an unclaimed rent is not between two players"
    if not table.ending and table.waiting_for not in playing:
        yield "the game waits for a player who is out"


def _deeds(table: Table, board: Edition) -> Iterator[str]:
    holders = {BANK, *table.clockwise(0)}
    for site, (owner, standing) in enumerate(zip(table.owners, table.buildings, strict=True)):
        if owner not in holders or (owner != BANK and site not in GROUP_OF):
            yield f"{board.names[site]} has an impossible owner"
        if site in table.mortgaged and owner == BANK:
            yield f"{board.names[site]} is mortgaged with no owner"
        if standing and (
            owner == BANK
            or not 0 < standing <= HOTEL
            or GROUP_OF.get(site) not in deeds.whole_sets(table.owners, owner)
            or not table.mortgaged.isdisjoint(GROUP_OF[site])
        ):
            yield f"{board.names[site]} should not be built on"
    if sum(standing % HOTEL for standing in table.buildings) + table.houses_left != HOUSES:
        yield "the houses do not add up"
    if table.buildings.count(HOTEL) + table.hotels_left != HOTELS:
        yield "the hotels do not add up"
