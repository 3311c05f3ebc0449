"""The figures that `simulate` reports."""

from collections.abc import Iterable

from compendium.engine import Event, Stats
from compendium_games.pools.rules.events import Closed


def totals(events: Iterable[Event]) -> Stats:
    ledger = [event.transaction for event in events if isinstance(event, Closed)]
    return {
        "transactions": len(ledger),
        "commission": sum(transaction.commission for transaction in ledger),
        "right_forecasts": sum(len(transaction.right) for transaction in ledger),
    }
