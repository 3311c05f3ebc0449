"""What must be true of the table at every moment, even half way through a move."""

from collections.abc import Iterator

from compendium_games.pools.rules.state import STARTING_TOKENS, Table


def faults(table: Table) -> Iterator[str]:
    players = table.players
    counted = table.pool + sum(player.tokens for player in players)
    if counted != STARTING_TOKENS * len(players):
        yield f"there are {counted} half tokens for {len(players)} players"
    if table.won < 0 or any(min(player.tokens, player.in_pool) < 0 for player in players):
        yield "someone holds fewer than no tokens"
    if any(loan.amount <= 0 or loan.debtor == loan.lender for loan in table.loans):
        yield "a loan is of nothing, or to its own lender"
    placed = [holder for holder in table.places if holder is not None]
    if len(set(placed)) < len(placed) or len(placed) + len(table.pack) != len(players):
        yield "the company cards do not go round, one each"
    if len(table.face_down) != len(table.pack):
        yield "the cards lying face down are not those still to be drawn"


def faults_between_moves(table: Table) -> Iterator[str]:
    yield from faults(table)
    if table.won or (table.ending and table.pool):
        yield "tokens have been left in the pool"
    winners = [transaction.winner for transaction in table.ledger]
    if any(player.pools != winners.count(n) for n, player in enumerate(table.players)):
        yield "the pools won do not agree with the ledger"
