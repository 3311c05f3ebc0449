"""The figures that a simulation reports, from the events."""

from collections import Counter
from collections.abc import Iterable

from compendium.engine import Event, Stats
from compendium_games.battleship.rules.events import Ended, Fired


def totals(events: Iterable[Event]) -> Stats:
    """A draw has no `winner_shots`."""
    stats: Stats = {}
    turns, shots = 0, Counter[int]()
    for event in events:
        if isinstance(event, Fired):
            turns += 1
            shots[event.seat] += len(event.shots)
        elif isinstance(event, Ended) and len(event.winners) == 1:
            stats["winner_shots"] = shots[event.winners[0]]
    return {"turns": turns, **stats}
