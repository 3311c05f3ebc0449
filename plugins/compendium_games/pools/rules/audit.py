"""What must be true of the table between moves."""

from collections.abc import Iterator

from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.state import STARTING_TOKENS, State


def check(state: State) -> None:
    for fault in _faults(state):
        raise ValueError(fault)


def _faults(state: State) -> Iterator[str]:
    players = state.players
    counted = state.pool + sum(player.tokens for player in players)
    if counted != STARTING_TOKENS * len(players):
        yield f"there are {counted} half tokens for {len(players)} players"
    if state.won < 0 or any(min(player.tokens, player.in_pool) < 0 for player in players):
        yield "someone holds fewer than no tokens"
    if any(loan.amount <= 0 or loan.debtor == loan.lender for loan in state.loans):
        yield "a loan is of nothing, or to its own lender"
    placed = [holder for holder in state.places if holder is not None]
    each = len(COUPONS) // state.seat_count if state.is_shared else 1
    cards = each * (len(players) - 1) + 1
    if max(map(placed.count, placed), default=0) > each or len(placed) + len(state.pack) != cards:
        yield "the company cards do not go round evenly"
    if len(state.face_down) != len(state.pack):
        yield "the cards lying face down are not those still to be drawn"
    if state.won or (state.ending and state.pool):
        yield "tokens have been left in the pool"
    winners = [transaction.winner for transaction in state.ledger]
    if any(
        player.pools - player.awarded != winners.count(n) for n, player in enumerate(state.players)
    ):
        yield "the pools won do not agree with the ledger"
