"""For the conformance checks: what is true of every position."""

from compendium_games.coin_football.rules.state import State
from compendium_games.coin_football.rules.table import POST_RADIUS, Table, distance

_SLACK = 1e-5


def check(table: Table, state: State) -> None:
    state.contest.check()
    posts = (*table.posts_of(0), *table.posts_of(1))
    for coin, at in enumerate(state.lie):
        if not (abs(at[0]) <= table.end + _SLACK and abs(at[1]) <= table.side + _SLACK):
            raise ValueError("a coin is off the table")
        on_post = any(distance(at, p) + _SLACK < table.radii[coin] + POST_RADIUS for p in posts)
        if on_post or not table.is_clear(state.lie, coin, -_SLACK):
            raise ValueError("a coin overlaps another, or a post")
