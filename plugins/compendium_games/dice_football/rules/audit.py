"""What must be true of a match between throws."""

from compendium_games.dice_football.rules import line
from compendium_games.dice_football.rules.state import Due, State


def check(state: State) -> None:
    state.contest.check()
    if line.is_on_line(state.ball) == (state.due is Due.REBOUND):
        raise ValueError("the ball rests in a goal area only, and always, before a rebound")
    if state.to_beat and state.due is not Due.BOUNCE_UP:
        raise ValueError("there is a throw to beat, but no bounce-up")
    if state.due.is_at_goal and line.LINE[state.ball].side != state.seat:
        raise ValueError("a side is shooting from a circle that is not its own")
