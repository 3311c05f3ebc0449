"""What the panels over the middle of the board have in common."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.board import Host
from compendium.kit.fields import Stepper
from compendium.kit.large_print import is_large, zoomed
from compendium.kit.panel import Panel
from compendium_games.monopoly.board import chips, inks
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.view import MonopolyView


class DeskPanel(Panel):
    """A panel that follows the game."""

    def __init__(
        self, host: Host, view: MonopolyView, close: Callable[[], object] | None = None
    ) -> None:
        super().__init__("", close)
        self.host, self.view = host, view

    def show_view(self, view: MonopolyView) -> None:
        self.view = view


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
        self.rescale()

    def rescale(self) -> None:
        size = theme.STRONG.enlarged().scaled().pixelSize()
        self.field.setStyleSheet(f"font-size: {size}px; background: transparent" * is_large())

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
        return QSize(theme.px(30), theme.px(35)) * theme.text_size()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, whole), zoomed(painter, whole) as rect:
            chips.draw_chip(
                painter, paint.inset(rect, 1), self._board, self._site, mortgaged=self.mortgaged
            )
