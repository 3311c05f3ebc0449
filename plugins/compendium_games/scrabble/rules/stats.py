"""The figures that `simulate` reports."""

from collections.abc import Iterable

from compendium.engine import Event, Stats
from compendium_games.scrabble.rules.events import Laid, Stood
from compendium_games.scrabble.rules.sheet import line_for


def totals(events: Iterable[Event], racks: int) -> Stats:
    turns = points = bingos = 0
    for event in events:
        if line := line_for(event):
            turns += line.is_turn
            points += line.points
            bingos += isinstance(event, Laid | Stood) and event.laying.is_bingo
    return {"score": points / racks, "turns": turns, "bingos": bingos}
