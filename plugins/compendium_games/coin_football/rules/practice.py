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


def drill_of(state: State, seats: Sequence[Seat]) -> Drill:
    return DRILLS[state.memory.chance // len(shooters(seats))]


def is_over(chance: int, seats: Sequence[Seat]) -> bool:
    return chance >= len(DRILLS) * len(shooters(seats))


def lay_out(
    tabletop: Tabletop, seats: Sequence[Seat], contest: Contest, chance: int, tries: int = 0
) -> State:
    """The chances are numbered from 0, and the shooters take turns at each drill."""
    who = shooters(seats)
    number, turn = divmod(chance, len(who))
    seat, drill = who[turn], DRILLS[number]
    player, ball, rival = (
        (FORWARD[seat] * (tabletop.end - out * INCH), FORWARD[seat] * aside * INCH)
        for out, aside in (drill.player, drill.ball, drill.rival)
    )
    lie = moved((rival, rival, ball), seat, player)
    return State(contest, lie, (Task(seat, Job.PLAY),), memory=Memory(chance=chance, tries=tries))
