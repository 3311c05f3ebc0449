"""What a simulation counts."""

from collections import Counter
from collections.abc import Iterable

from compendium.engine import Event, Stats
from compendium_games.cluedo.rules.events import Suggested, TurnBegan, WasWrong


def totals(events: Iterable[Event]) -> Stats:
    counts = Counter(map(type, events))
    return {
        "turns": counts[TurnBegan],
        "suggestions": counts[Suggested],
        "wrong_accusations": counts[WasWrong],
    }
