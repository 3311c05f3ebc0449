"""The running commentary, newest first."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Remark
from compendium.engine.viewpoint import MOST_REMARKS, Viewpoint
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.buttons import Pressable
from compendium.kit.large_print import is_large, wrapped, zoomed
from compendium.kit.layout import STRETCH, column, is_on_telly, row
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Prose, announce
from compendium.kit.tokens import Badge, draw_badge
from compendium.shell.parts.sheet import Sheet

Said = tuple[str | None, str]
"""A token, if the remark is about a player, and the words."""


class Commentary(Pressable):
    """Shows as many remarks as fit. Pressing it opens the rest."""

    def __init__(self, screen: QWidget, viewpoint: Viewpoint, least_size: float = 1) -> None:
        """Its words are at least `least_size` times the usual, whoever is reading."""
        super().__init__("Commentary", lambda: _log_sheet(screen, self.lines).open())
        self._viewpoint, self._least_size = viewpoint, least_size
        self.setProperty("large_print", True)
        self.lines: deque[Said] = deque(maxlen=MOST_REMARKS)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.retell()

    def minimumSizeHint(self) -> QSize:
        """In large print, the latest remark is given all the room that it needs."""
        height = 48 * max(self._least_size, theme.text_size())
        if is_large() and self.lines and not is_on_telly(self):
            kind, room = theme.bold(16).enlarged(), self.width() / theme.scale() - 70
            height = max(height, 24 + 1.22 * kind.size * len(wrapped(self.lines[0][1], kind, room)))
        return QSize(0, theme.px(height))

    def resizeEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if is_large():
            self.updateGeometry()
        self.update()

    def _said(self, remark: Remark) -> Said:
        return remark.token_among(self._viewpoint.seats), remark.text

    def retell(self) -> None:
        """Start again from what the viewpoint has heard, now that it has moved."""
        self.lines.clear()
        self.lines.extendleft(map(self._said, self._viewpoint.remarks()))
        self.setAccessibleDescription(self.lines[0][1] if self.lines else "")
        self._refresh()

    def add(self, remark: Remark) -> None:
        self.lines.appendleft(self._said(remark))
        self.setAccessibleDescription(remark.text)
        announce(self, remark.text)
        self._refresh()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect, max(1, self._least_size / theme.text_size())) as room:
            self._draw_remarks(painter, room)

    def _draw_remarks(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, theme.faded(theme.SHADOW, 0.3), theme.faded(theme.BRASS, 0.5), 10)
        inner = rect.adjusted(14, 8, -14, -5)
        y = inner.top()
        if rect.height() > 96 and not is_large():
            draw_icon(
                painter, "wireless", QPointF(inner.left() + 11, y + 12), theme.BRIGHT_BRASS, 21
            )
            title = QRectF(inner.left() + 32, y, 200, 24)
            end = title.left() + paint.words(
                painter, title, "COMMENTARY", theme.GROUP_LABEL, theme.BRIGHT_BRASS, paint.LEFT
            )
            paint.stroke(
                painter,
                QPointF(end + 10, y + 12),
                QPointF(inner.right(), y + 12),
                theme.faded(theme.BRASS, 0.5),
            )
            y += 30
        for age, (token, text) in enumerate(self.lines or [(None, "Ready when you are.")]):
            kind = (theme.BODY if age else theme.bold(16)).enlarged()
            area = QRectF(inner.left() + 32, y, inner.width() - 32, inner.bottom() - y)
            flags = paint.LEFT.value | Qt.TextFlag.TextWordWrap.value
            height = QFontMetricsF(kind.font()).boundingRect(area, flags, text).height() + 3
            if age and height > area.height():
                break
            area.setHeight(min(height, area.height()))
            paint.paragraph(
                painter,
                area,
                text,
                kind,
                theme.faded(theme.CREAM, 0.85 if age else 1),
                paint.LEFT,
                least=12,
            )
            mark = QPointF(inner.left() + 11, y + kind.size * 0.69)
            if token:
                draw_badge(painter, token, mark, 22 + 8 * is_large())
            else:
                paint.diamond(painter, mark, 4.5, theme.BRASS)
            y += height + 5


def _log_sheet(screen: QWidget, lines: Iterable[Said]) -> Sheet:
    sheet = Sheet(screen, "The game so far, newest first", 760, tall=True)
    page = column(
        *(row(Badge(token, 24)).add(Prose(text), grow=1) for token, text in lines), STRETCH, gap=6
    )
    sheet.body.add(Scroll(page, "Commentary", readable=True), grow=1)
    return sheet
