"""What one throw does to the ball."""

from typing import NamedTuple

from compendium_games.dice_football.rules import line
from compendium_games.dice_football.rules.events import Outcome
from compendium_games.dice_football.rules.line import CENTRE_FORWARD, FORWARD, LINE, in_goal_area
from compendium_games.dice_football.rules.moves import Way
from compendium_games.dice_football.rules.state import Due, State


class Ruling(NamedTuple):
    """What came of a throw; and who throws next, for what, and from where."""

    outcome: Outcome
    seat: int
    due: Due
    ball: int
    path: tuple[int, ...] = ()


_REBOUNDS = {
    line.HEADED_OUT: Outcome.HEADED_OUT,
    line.TOP_OF_BAR: Outcome.BAR,
    line.HIT_POST: Outcome.POST,
}
AIMED: dict[int, Way] = {1: "left", 2: "left", 3: "middle", 4: "middle", 5: "right", 6: "right"}
_OFF_TARGET = {
    Due.SHOT: {1: line.HIT_POST, 3: line.TOP_OF_BAR, 5: line.WIDE},
    Due.PENALTY: {3: line.TOP_OF_BAR},
}
"""Against a keeper who dives. Any other face is on target."""


def rule_on(state: State, face: int, six_in_goal_area: str, circles: int) -> Ruling:
    """`circles` is how far the ball goes, if the throw `is_counted`."""
    seat = state.seat
    match state.due:
        case Due.SHOT | Due.PENALTY if state.dive:
            return _against_the_keeper(state, face)
        case Due.SHOT if face == 6 and six_in_goal_area == "throw_again":
            return Ruling(Outcome.SIX, seat, Due.SHOT, state.ball)
        case Due.SHOT:
            counted = line.GOAL_AREA[:face]
            path = tuple(in_goal_area(seat, number) for number in counted)
            return _shoot(seat, counted[-1])._replace(path=path)
        case Due.PENALTY:
            number = line.TOP_OF_BAR if face == 3 else line.GOAL
            return _shoot(seat, number)._replace(path=(in_goal_area(seat, number),))
        case Due.BOUNCE_UP:
            return _bounce_up(state, face)
        case Due.THROW_IN:
            return _count(seat, state.ball, 1 if face % 2 else 2)
        case Due.REBOUND:
            return _count(seat, in_goal_area(1 - seat, 1), circles)
    return _count(seat, state.ball, circles)


def _restart(outcome: Outcome, seat: int, due: Due) -> Ruling:
    return Ruling(outcome, seat, due, CENTRE_FORWARD[seat])


def _shoot(seat: int, number: int) -> Ruling:
    if number == line.GOAL:
        return _restart(Outcome.GOAL, 1 - seat, Due.KICK_OFF)
    if number == line.WIDE:
        return _restart(Outcome.WIDE, 1 - seat, Due.GOAL_KICK)
    return Ruling(_REBOUNDS[number], 1 - seat, Due.REBOUND, in_goal_area(seat, number))


def _against_the_keeper(state: State, face: int) -> Ruling:
    seat, number = state.seat, _OFF_TARGET[state.due].get(face, line.GOAL)
    is_saved = number == line.GOAL and AIMED[face] == state.dive
    ruling = _restart(Outcome.SAVED, 1 - seat, Due.GOAL_KICK) if is_saved else _shoot(seat, number)
    return ruling._replace(path=(in_goal_area(seat, 0 if is_saved else number),))


def _bounce_up(state: State, face: int) -> Ruling:
    seat, ball = state.seat, state.ball
    if not state.to_beat:
        return Ruling(Outcome.BOUNCE_SET, 1 - seat, Due.BOUNCE_UP, ball)
    if face == state.to_beat:
        return Ruling(Outcome.BOUNCE_TIED, 1 - seat, Due.BOUNCE_UP, ball)
    if face > state.to_beat:
        return Ruling(Outcome.BOUNCE_WON, seat, Due.PASS, ball)
    return Ruling(Outcome.BOUNCE_LOST, 1 - seat, Due.PASS, ball)


def _count(seat: int, start: int, circles: int) -> Ruling:
    path = tuple(start + FORWARD[seat] * step for step in range(1, circles + 1))
    if line.is_on_line(path[-1]):
        return _stop(seat, path[-1])._replace(path=path)
    path = (*filter(line.is_on_line, path), in_goal_area(seat, line.WIDE))
    return _restart(Outcome.OVERRUN, 1 - seat, Due.GOAL_KICK)._replace(path=path)


def _stop(seat: int, ball: int) -> Ruling:
    other = 1 - seat
    match LINE[ball].kind, LINE[ball].side == seat:
        case "player", True:
            return Ruling(Outcome.KEPT, seat, Due.PASS, ball)
        case "star", True:
            return Ruling(Outcome.STAR, seat, Due.SHOT, ball)
        case "player" | "star", False:
            return Ruling(Outcome.LOST, other, Due.PASS, ball)
        case "bounce_up", _:
            return Ruling(Outcome.BOUNCE_UP, seat, Due.BOUNCE_UP, ball)
        case "throw_in", _:
            return Ruling(Outcome.THROW_IN, other, Due.THROW_IN, ball)
        case "free_kick", _:
            return _restart(Outcome.FREE_KICK, other, Due.FREE_KICK)
        case "offside", True:
            return _restart(Outcome.OFFSIDE, other, Due.FREE_KICK)
        case "penalty", True:
            return Ruling(Outcome.PENALTY, seat, Due.PENALTY, ball)
    return Ruling(Outcome.CLEARED, seat, Due.PASS, ball)
