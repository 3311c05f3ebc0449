"""Grids to print, for playing under the same rules with pencils."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from compendium.engine import Seat
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium_games.battleship.board import scenery
from compendium_games.battleship.board.plan import Plan
from compendium_games.battleship.board.roster import Roster
from compendium_games.battleship.house_rules import House

TITLE, LIST = 34, 100


def printouts(house: House, seats: Sequence[Seat]) -> list[Printout]:
    """A page has four grids: two games for one of two players, or one game for one of more."""
    names = [seat.name for seat in seats]
    headings = [["My fleet", "The enemy’s fleet"] * 2]
    if len(names) > 2:
        headings = [
            [f"My fleet ({own})", *(f"{name}’s fleet" for name in names if name != own)]
            for own in names
        ]
    pencilled = house.updated({"look": "paper"})
    return [Printout("Battleship grids", [partial(_draw_page, pencilled, h) for h in headings])]


def _draw_page(house: House, headings: list[str], painter: QPainter, page: QRectF) -> None:
    width, height = page.width() / 2, page.height() / 2
    for number, heading in enumerate(headings):
        quarter = QRectF(
            page.left() + number % 2 * width, page.top() + number // 2 * height, width, height
        )
        room = paint.inset(quarter, 6)
        title = QRectF(room.left(), room.top(), room.width(), TITLE)
        paint.words(painter, title, heading, theme.heading(20), least=12)
        plan = Plan.within(house.sea.grid, scenery.inside(room.adjusted(0, TITLE, 0, -LIST)))
        scenery.draw_grid(painter, "paper", plan, house.sea.islands)
        scenery.draw_labels(painter, "paper", plan)
        if not plan.grid.hexagonal:
            paint.box(painter, plan.rect, None, scenery.PENCIL, 0, 1.5)
        below = QRectF(room.left(), plan.rect.bottom() + 8, room.width(), LIST - 4)
        Roster(house, below, 22).draw_list(painter, [])
