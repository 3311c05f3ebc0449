"""The match figures and the scorers, from the events."""

from collections.abc import Iterable

from compendium.engine import Event, Stats, counted
from compendium.engine.contest import Awarded
from compendium_games.dice_football.rules.events import Called, Outcome
from compendium_games.dice_football.rules.line import LINE
from compendium_games.dice_football.rules.state import Due

LABELS = {
    "goals": "Goals",
    "shots": "Shots",
    "penalties": "Penalties",
    "bounce_ups": "Bounce-ups",
    "throw_ins": "Throw-ins",
    "free_kicks": "Free kicks",
    "offsides": "Offsides",
    "goal_kicks": "Goal kicks",
}
_THE_THROWERS = {
    Outcome.GOAL: "goals",
    Outcome.PENALTY: "penalties",
    Outcome.BOUNCE_UP: "bounce_ups",
    Outcome.OFFSIDE: "offsides",
}
_THE_OTHER_SIDES = {
    Outcome.THROW_IN: "throw_ins",
    Outcome.FREE_KICK: "free_kicks",
    Outcome.OVERRUN: "goal_kicks",
    Outcome.WIDE: "goal_kicks",
    Outcome.SAVED: "goal_kicks",
}


def figures(events: Iterable[Event]) -> dict[str, list[int]]:
    """Each side's count of everything in `LABELS`."""
    counts = {key: [0, 0] for key in LABELS}
    for event in events:
        if not isinstance(event, Called):
            if isinstance(event, Awarded):
                counts["goals"][event.seat] += event.goals
            continue
        if event.due is Due.SHOT and event.outcome is not Outcome.SIX:
            counts["shots"][event.seat] += 1
        if key := _THE_THROWERS.get(event.outcome):
            counts[key][event.seat] += 1
        elif key := _THE_OTHER_SIDES.get(event.outcome):
            counts[key][1 - event.seat] += 1
    return counts


def totals(events: Iterable[Event]) -> Stats:
    return {key: sum(counts) for key, counts in figures(events).items()}


def scorers(events: Iterable[Event], seat: int) -> list[str]:
    """'Inside left (3, 8 min)', for each forward whose star brought a goal, and for penalties."""
    minutes: dict[str, list[int]] = {}
    awards = []
    for event in events:
        if isinstance(event, Awarded) and event.seat == seat:
            awards.append(event.words)
        if isinstance(event, Called) and event.outcome is Outcome.GOAL and event.seat == seat:
            who = "penalty" if event.due is Due.PENALTY else LINE[event.circle].label
            minutes.setdefault(who.capitalize(), []).append(event.minute)
    return [
        f"{who} ({', '.join(map(str, goals))} min)"
        if all(goals)
        else f"{who} ({counted(len(goals), 'goal')})"
        for who, goals in minutes.items()
    ] + awards
