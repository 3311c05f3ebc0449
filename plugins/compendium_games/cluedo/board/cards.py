"""A card that can be pressed, and rows of them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.buttons import Pressable
from compendium.kit.large_print import Fitted, zoomed
from compendium.kit.layout import STRETCH, Box, column, row
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.rules.editions import Card, Edition


class CardButton(Pressable):
    def __init__(self, edition: Edition, card: Card, action: Callable[[], object]) -> None:
        super().__init__(edition.title(card), action)
        self.card, self._edition = card, edition
        self.tag = ""
        """A word or two across the picture."""
        self.faint = False
        self.starred: bool | None = None
        """None for a card that cannot have a star."""
        self.heights = 72, 128
        """Its least, and its usual."""
        self.setProperty("large_print", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(96), theme.px(self.heights[1])) * theme.text_size()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self.heights[0] * theme.text_size()))

    def nextCheckState(self) -> None:
        """Whoever owns the set decides what is chosen."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect) as face:
            self._draw_face(painter, face)

    def _draw_face(self, painter: QPainter, rect: QRectF) -> None:
        chosen = self.isChecked()
        rect = rect.translated(0, -2 * self.underMouse())
        frame = pictures.draw_card(painter, self._edition, self.card, rect, chosen=chosen)
        if self.faint and not chosen:
            painter.fillRect(frame, theme.faded(theme.CREAM, 0.55))
        if self.tag:
            pictures.draw_tag(painter, frame, self.tag)
        corner = frame.topRight() + QPointF(-9, 9)
        if chosen:
            paint.disc(painter, corner, 12, theme.BAIZE, theme.PAPER, 2)
            pictures.draw_tick(painter, corner, theme.PAPER)
        elif self.starred is not None:
            pictures.draw_star(painter, corner, 30 if self.starred else 18, lit=self.starred)


class CardPicture(QWidget):
    """A card that is only to be looked at."""

    def __init__(self, edition: Edition, card: Card, height: int = 120, tag: str = "") -> None:
        super().__init__()
        self._edition, self._card, self._height, self._tag = edition, card, height, tag
        self.setAccessibleName(edition.title(card))
        self.setAccessibleDescription(tag)
        self.setProperty("large_print", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height * theme.text_size()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, room), zoomed(painter, room) as whole:
            rect = paint.around(
                whole.center(), min(whole.width(), self._height * 0.85), whole.height()
            )
            frame = pictures.draw_card(painter, self._edition, self._card, paint.inset(rect, 4))
            if self._tag:
                pictures.draw_tag(painter, frame, self._tag)


def heading(title: str) -> Fitted:
    return Fitted(title.upper(), theme.GROUP_LABEL, theme.OLD_BRASS)


def spread(cards: Sequence[QWidget], across: int) -> Box:
    """Rows of nearly equal length, each in the middle."""
    each = -(-len(cards) // -(-len(cards) // across))
    rows = column(gap=0)
    for start in range(0, len(cards), each):
        some = cards[start : start + each]
        margin = [STRETCH] * (across - len(some))
        rows.add(row(*margin, gap=0).add(*some, grow=2).add(*margin))
    return rows
