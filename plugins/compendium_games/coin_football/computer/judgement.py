"""What a position is worth, in goals."""

from math import sqrt

from compendium_games.coin_football.rules.physics import LEAST_PUSH
from compendium_games.coin_football.rules.state import Call, Piece
from compendium_games.coin_football.rules.tabletop import BALL, FORWARD, POST_RADIUS, Lie, Tabletop

_SET_PIECES = {Piece.KICK_OFF: -1.0, Piece.PENALTY: 0.4, Piece.CORNER: 0.3, Piece.GOAL_KICK: -0.02}
"""To the side that takes it. A kick-off means that it has let in a goal."""


def worth_of_call(tabletop: Tabletop, call: Call, lie: Lie, seat: int) -> float:
    upfield = lie[BALL][0] * FORWARD[call.to] / tabletop.end
    worth = _SET_PIECES.get(call.piece, 0.22 + 0.15 * upfield)
    return worth if call.to == seat else -worth


def prospects(tabletop: Tabletop, lie: Lie, seat: int, aim: float) -> tuple[float, float]:
    """A side's chance of scoring with its next shove, and its command of the ball from 0 to 1.

    `aim` is its error, in radians.
    """
    (x, y), (ball_x, ball_y), (rival_x, rival_y) = lie[seat], lie[BALL], lie[1 - seat]
    apart = tabletop.radii[seat] + tabletop.radii[BALL]
    out, wide = FORWARD[seat] * tabletop.end - ball_x, -ball_y
    to_goal = sqrt(out * out + wide * wide) + 1e-9
    out, wide = out / to_goal, wide / to_goal
    across, down = ball_x - out * apart - x, ball_y - wide * apart - y
    run = sqrt(across * across + down * down) + 1e-9
    fullness = (across * out + down * wide) / run
    command = max(0.0, 0.3 + 0.7 * fullness) * min(1.0, run / 35) * 500 / (500 + run)
    if fullness < 0.2 or not (
        tabletop.ball_is_in_range(lie, seat) and tabletop.player_is_up(lie, seat)
    ):
        return 0.0, command
    # From close up, the comb allows too gentle a shove to reach the goal.
    if (run - LEAST_PUSH) * fullness < 1.9 * sqrt(to_goal):
        return 0.0, command
    mouth = (tabletop.post * abs(out) - POST_RADIUS - tabletop.radii[BALL] / 2) / to_goal
    if mouth <= 0:
        return 0.0, command
    scatter = 1.1 * aim * run / (apart * fullness)
    chance = mouth / sqrt(mouth * mouth + scatter * scatter)
    ahead = (rival_x - ball_x) * out + (rival_y - ball_y) * wide
    if ahead > 0:
        aside = abs((rival_x - ball_x) * wide - (rival_y - ball_y) * out)
        chance *= max(0.05, min(1.0, (aside + mouth * ahead - apart) / (2 * mouth * ahead)))
    along = ((rival_x - x) * across + (rival_y - y) * down) / run
    if 0 < along < run and abs((rival_x - x) * down - (rival_y - y) * across) / run < apart + 3:
        chance *= 0.1
    return chance, command


def worth_of_lie(
    tabletop: Tabletop, lie: Lie, seat: int, aim: float, *, shoves_next: bool, minds_reply: float
) -> float:
    chance, command = prospects(tabletop, lie, seat, aim)
    threat, menace = prospects(tabletop, lie, 1 - seat, aim) if minds_reply else (0.0, 0.5)
    if 0 < minds_reply < 1:
        threat, menace = minds_reply * threat, 0.5 + minds_reply * (menace - 0.5)
    ground = 0.14 * lie[BALL][0] * FORWARD[seat] / tabletop.end
    if shoves_next:
        return 0.85 * chance + (1 - chance) * (ground + 0.25 * command - 0.15 * threat)
    ours = ground + 0.08 * command + chance * (0.45 - 0.35 * menace) - 0.16 * menace
    return (1 - threat) * ours - 0.85 * threat
