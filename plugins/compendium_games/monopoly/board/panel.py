"""The cards that lie over the middle of the board, and the parts that they share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Stepper
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Card, Scroll
from compendium.kit.text import Line
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.view import MonopolyView


class Panel(Card):
    """As tall as what it holds. It never shrinks, which would move buttons under the pointer."""

    def __init__(
        self, host: Host, view: MonopolyView, close: Callable[[], object] | None = None
    ) -> None:
        self.host, self.view = host, view
        self._room, self._tallest = QRect(), 0
        self.title = Line("", theme.heading(24))
        self.heading = row(gap=10).add(self.title, grow=1)
        if close:
            self.heading.add(Button("", close, Look.BARE, icon="x", height=30, name="Close"))
        self.body = column(self.heading, gap=4, margins=(22, 15, 22, 18))
        super().__init__(self.body)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def show_view(self, view: MonopolyView) -> None:
        self.view = view

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self.setAccessibleName(title)

    def place(self, room: QRect) -> None:
        if room != self._room:
            self._room, self._tallest = room, 0
        wanted = self.body.totalHeightForWidth(room.width()) if self.body.hasHeightForWidth() else 0
        self._tallest = max(self._tallest, wanted or self.body.totalSizeHint().height())
        spare = max(0, room.height() - self._tallest)
        self.setGeometry(room.adjusted(0, spare // 2, 0, -(spare // 2)))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self._room.isValid():
            self.place(self._room)
        return super().event(event)


class Snug(Scroll):
    """Asks for just the height of what it holds."""

    def sizeHint(self) -> QSize:
        content = self.widget()
        return QSize(0, content.sizeHint().height() if content else 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class Amount(Stepper):
    """A sum of money that counts as it is typed, so that no button shows a stale figure."""

    def __init__(
        self,
        name: str,
        value: int,
        limits: tuple[int, int],
        step: int,
        view: MonopolyView,
        changed: Callable[[], None],
    ) -> None:
        super().__init__(name, value, limits, step, view.money, self._take)
        self._currency, self._tell = view.board.currency, changed
        self.field.textEdited.connect(self._follow)

    def _take(self, amount: int) -> None:
        self.set_value(amount)
        self._tell()

    def _follow(self, typed: str) -> None:
        digits = typed.replace(self._currency, "").replace(",", "").strip()
        if digits.isdecimal() and len(digits) < 10:
            self.value = int(digits)
            self._tell()


class Emblem(QWidget):
    """One of the game's small pictures."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(30), theme.px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_picture(painter, inks.art(self._name), rect)


class DeedChip(QWidget):
    def __init__(self, board: Edition, site: int) -> None:
        super().__init__()
        self._board, self._site = board, site
        self.mortgaged = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(30), theme.px(35))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            inks.draw_chip(
                painter, paint.inset(rect, 1), self._board, self._site, mortgaged=self.mortgaged
            )
