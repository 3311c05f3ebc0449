"""The bank's card, which takes the spare place beside an odd number of players."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.large_print import Printed, is_large, zoomed
from compendium.kit.surfaces import SHADOW_ROOM
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.state import BANK
from compendium_games.monopoly.rules.view import MonopolyView


def stock(view: MonopolyView) -> str:
    """The count runs below nothing if the limit is switched on late in a game."""
    houses, hotels = max(0, view.public.houses_left), max(0, view.public.hotels_left)
    return f"{view.board.house.counted(houses)} and {view.board.hotel.counted(hotels)}"


class BankCard(Printed):
    def __init__(self, view: MonopolyView) -> None:
        super().__init__()
        self.setAccessibleName("The bank")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.show_view(view)

    def show_view(self, view: MonopolyView) -> None:
        unsold = len(deeds.deeds_of(view.public.owners, BANK))
        self._lines = [f"{counted(unsold, 'deed')} for sale" if unsold else "Every deed is sold"]
        if view.house.building_limit:
            self._lines.append(stock(view))
        self.setAccessibleDescription(". ".join(self._lines))
        self.update()

    def height_at(self, width: float) -> float:
        return 24 * theme.text_size() + 16 if is_large() else 78

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, paint.inset(rect, SHADOW_ROOM)) as card:
            shade = theme.faded(theme.SHADOW, 0.25)
            paint.box(painter, card, shade, theme.faded(theme.BRASS, 0.5), 10)
            if is_large():
                paint.words(painter, card, self._lines[0], theme.NOTE, theme.CREAM, least=12)
                return
            emblem = paint.around(QPointF(card.left() + 31, card.center().y()), 48)
            draw_picture(painter, inks.art("bank"), emblem)
            top = card.center().y() - 10 * (1 + len(self._lines))
            line = QRectF(card.left() + 61, top, card.width() - 68, 20)
            paint.words(
                painter, line, "The bank", theme.heading(18), theme.BRIGHT_BRASS, paint.LEFT
            )
            for text in self._lines:
                line.translate(0, 20)
                paint.words(painter, line, text, theme.NOTE, theme.CREAM, paint.LEFT, 12)
