"""The cards that lie over the middle of the board, and the parts that they share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Card
from compendium.kit.text import Line
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.rules.view import MonopolyView


class Panel(Card):
    def __init__(
        self, host: Host, view: MonopolyView, close: Callable[[], object] | None = None
    ) -> None:
        self.host, self.view = host, view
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


class DeedChip(QWidget):
    def __init__(self, site: int) -> None:
        super().__init__()
        self._site = site
        self.mortgaged = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(30), theme.px(35))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            inks.draw_chip(painter, paint.inset(rect, 1), self._site, mortgaged=self.mortgaged)
