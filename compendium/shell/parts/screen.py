"""What every screen has: a walnut bar above green baize."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Fitted, is_large
from compendium.kit.layout import STRETCH, Box, column, holding, row
from compendium.kit.reflow import Page
from compendium.kit.surfaces import Walnut, draw_baize
from compendium.kit.text import Line
from compendium.kit.tokens import Badge
from compendium.shell.parts.sheet import Overlay, ask_twice


class Screen(QWidget):
    covered = Signal()
    """A sheet has been laid over it, or taken off."""

    has_a_board = False
    """Then it stays whole in sight, in large print. Any other screen is magnified, and reflows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.is_painted = False
        self._asking: Overlay | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def lay_out(self, layout: Box, pinned: tuple[QWidget, Box] | None = None) -> None:
        """For one without a board. `pinned` is the main button, and the row that it ends."""
        page = Page(layout, self.accessibleName())
        self.setLayout(column(page))
        if pinned:
            page.pin(*pinned)

    @property
    def shows_a_board(self) -> bool:
        sheets = (child for child in self.children() if isinstance(child, Overlay))
        return self.has_a_board and all(sheet.isHidden() for sheet in sheets)

    def covered_by(self, overlay: Overlay) -> None:
        overlay.shown.connect(self.covered)
        overlay.closed.connect(self.covered)

    def arrive(self) -> None:
        """The screen has been put in the window."""

    def leave(self) -> None:
        """The screen is about to go."""

    def once_safe(self, leave: Callable[[], object]) -> None:
        """Do what takes the screen away, but ask first if something typed on it would be lost."""
        if not self.asks_before(leave):
            leave()

    def asks_before(self, leave: Callable[[], object]) -> bool:
        """If a sheet holds work that has not been kept, ask whether to `leave`, and say so."""
        sheets = [sheet for sheet in self.findChildren(Overlay) if sheet.isVisible()]
        if not any(sheet.has_unkept_work for sheet in sheets):
            return False

        def throw_away() -> None:
            for sheet in reversed(sheets):
                Overlay.dismiss(sheet)
            leave()

        if self._asking not in sheets:
            question = "Your changes have not been kept, and will be lost if you leave."
            self._asking = ask_twice(self, question, "Throw them away", throw_away)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        self.is_painted = True
        with QPainter(self) as painter:
            draw_baize(painter, self.rect().toRectF())


class Bar(Walnut):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        painter.fillRect(QRectF(0, rect.bottom() - 2, rect.width(), 2), theme.BRASS)


class _TopBar(Bar):
    """Over a board in large print, it has room for the buttons and the subtitle alone."""

    def __init__(self, layout: Box, extras: Sequence[QWidget]) -> None:
        super().__init__(layout)
        self._extras = extras

    def rescale(self) -> None:
        super().rescale()
        for extra in self._extras:
            extra.setVisible(not is_large())


def top_bar(back: Callable[[], object], title: str, subtitle: Fitted, *tools: QWidget) -> QWidget:
    shelf = row(Button("Shelf", back, Look.BAR, icon="back").enlarge(), margins=(0, 0, 14, 0))
    name = holding(row(Line(title, theme.heading(24), theme.CREAM), Badge(None, 26), gap=2))
    buttons = [tool.enlarge() for tool in tools if isinstance(tool, Button)]
    heading = row(row(shelf, name, gap=2), subtitle, STRETCH, gap=2)
    layout = row(gap=2, margins=(8, 0, 8, 2)).add(heading, grow=1).add(row(*tools, gap=2))
    bar = _TopBar(layout, [name, *(tool for tool in tools if tool not in buttons)])
    theme.refit(bar)
    return bar


def subtitle(text: str = "") -> Fitted:
    return Fitted(text, theme.Type(16, 600), theme.CREAM, most=1.5)
