"""The table and the play as any lens shows them, and the round glass that follows one coin."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QRegion

from compendium.kit import paint, theme
from compendium_games.coin_football.board import furniture
from compendium_games.coin_football.board.coins import draw_coins, draw_comb
from compendium_games.coin_football.board.goals import draw_goal
from compendium_games.coin_football.board.guides import draw_guides
from compendium_games.coin_football.board.scene import Lens, Scene
from compendium_games.coin_football.rules.tabletop import POST_RADIUS
from compendium_games.coin_football.rules.view import MatchView


def draw_table(painter: QPainter, view: MatchView, lens: Lens, reach: float = math.inf) -> None:
    """Nothing is drawn that is further than `reach` from the lens's focus, in millimetres."""
    for defender, seat in enumerate(view.seats):
        if abs(lens.focus[0] - view.tabletop.goal_of(defender)[0]) < reach:
            draw_goal(painter, view.tabletop, defender, seat.token, lens, reach)
    furniture.draw_top(painter, view.tabletop, view.house.surface, lens)


def draw_play(painter: QPainter, scene: Scene, lens: Lens) -> None:
    if scene.aim:
        draw_guides(painter, scene.aim, lens)
    if scene.comb:
        draw_comb(painter, scene.comb, scene.view.tabletop.radii[0], lens)
    draw_coins(painter, scene, lens)


def draw_close_up(
    painter: QPainter, scene: Scene, coin: int, centre: QPointF, radius: float, scale: float
) -> None:
    lens, glass = Lens(centre, scene.lie[coin], scale, scene.way), paint.around(centre, 2 * radius)
    painter.save()
    # Its rough edge, which is far quicker than a smooth one, is hidden by the rim.
    painter.setClipRegion(QRegion(glass.toRect(), QRegion.RegionType.Ellipse))
    painter.fillRect(glass, furniture.FLOOR)
    draw_table(painter, scene.view, lens, radius / scale + POST_RADIUS)
    furniture.draw_lines(painter, scene.view.tabletop, lens)
    draw_play(painter, scene, lens)
    painter.restore()
    paint.disc(painter, centre, radius, None, theme.OLD_BRASS, 6)
    paint.disc(painter, centre, radius, None, theme.BRASS, 3.5)
