"""Practice: a few chances in front of goal, each laid out again at once until it is scored."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.engine import Seat
from compendium.engine.contest import Contest
from compendium_games.coin_football.rules.state import Job, Memory, State, Task
from compendium_games.coin_football.rules.tabletop import FORWARD, INCH, Point, Tabletop, moved

MOST_TRIES = 10


class Drill(NamedTuple):
    """Each place is in inches: out from the goal line, and to one side of the goal."""

    title: str
    player: Point
    ball: Point
    rival: Point


_ASIDE = (14.0, -7.5)
DRILLS = (
    Drill("An open goal", (9, 0), (4, 0), _ASIDE),
    Drill("From close behind", (5.1, 0), (2.5, 0), _ASIDE),
    Drill("From the wing", (10, 5), (5, 4), _ASIDE),
    Drill("Past the keeper", (11, 0), (6, 0), (0.7, 0.5)),
    Drill("Round a defender", (12, 2), (5, 0), (8.5, -0.5)),
)


def shooters(seats: Sequence[Seat]) -> list[int]:
    """A computer only keeps goal, if there is a person to practise."""
    return [number for number, seat in enumerate(seats) if seat.people] or [0, 1]


def drill_of(state: State) -> Drill:
    return DRILLS[state.memory.chance // 2]


def chances(seats: Sequence[Seat]) -> list[int]:
    """Each drill has a number for each side, so a seat that changes hands renumbers nothing."""
    return [2 * drill + seat for drill in range(len(DRILLS)) for seat in shooters(seats)]


def lay_out(tabletop: Tabletop, contest: Contest, chance: int, tries: int = 0) -> State:
    number, seat = divmod(chance, 2)
    drill = DRILLS[number]
    player, ball, rival = (
        (FORWARD[seat] * (tabletop.end - out * INCH), FORWARD[seat] * aside * INCH)
        for out, aside in (drill.player, drill.ball, drill.rival)
    )
    lie = moved((rival, rival, ball), seat, player)
    return State(contest, lie, (Task(seat, Job.PLAY),), memory=Memory(chance=chance, tries=tries))
