"""The notebook's grid: a row for each card, and a column for each player and for the case file."""

from collections.abc import Hashable
from typing import cast

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from compendium.engine import listed
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.canvas import Canvas
from compendium.kit.large_print import is_large
from compendium.kit.tokens import draw_badge
from compendium_games.cluedo.board import pictures
from compendium_games.cluedo.board.page import KINDS, Page
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.evidence import FILE

_HEAD, _GAP, _NAMES = 76, 20, 108
_SLANT, _LONGEST_HEADING = 50, 58


class Grid(Canvas):
    pencilled = Signal()
    queried = Signal(list, bool)
    """The reasons for a printed mark that was pressed, and whether it is in the upper half."""

    def __init__(self, page: Page) -> None:
        rows = len(page.view.public.cards)
        design = QSizeF(_NAMES + 18 * len(page.owners), _HEAD + 2 * _GAP + 17 * rows)
        super().__init__("Notebook", design)
        self._page, self._least = page, design.height()
        self.setProperty("large_print", True)
        self._rows: dict[Card, QRectF] = {}
        self._columns: dict[int, QRectF] = {}
        self.picked.connect(self._press)
        self.lay_out()

    def minimumSizeHint(self) -> QSize:
        """In large print it scrolls."""
        tall = QSize(0, theme.px(self._least * theme.text_size()))
        return tall if is_large() else super().minimumSizeHint()

    def show_page(self, page: Page) -> None:
        self._page = page
        self._describe()
        self.redraw_still()

    def lay_out(self) -> None:
        area, public, owners = paint.inset(self.area, 1), self._page.view.public, self._page.owners
        height = min(26, (area.height() - _HEAD - 2 * _GAP) / len(public.cards))
        width = min(30, (area.width() - _NAMES) / len(owners))
        y = area.top() + _HEAD
        for kind in public.kinds:
            for card in kind:
                self._rows[card] = QRectF(area.left(), y, area.width(), height)
                y += height
            y += _GAP
        for number, owner in enumerate(owners):
            left = area.right() - (len(owners) - number) * width
            self._columns[owner] = QRectF(left, area.top(), width, area.height())
        self.place_spots(
            {
                (card, owner): row & column
                for card, row in self._rows.items()
                for owner, column in self._columns.items()
            }
        )
        self._describe()

    def _describe(self) -> None:
        page, view = self._page, self._page.view
        names: dict[Hashable, str] = {}
        for card in self._rows:
            for owner in page.owners:
                whose = "case file" if owner == FILE else view.seats[owner].name
                mark = page.mark(card, owner)
                hand = ", in pencil" * (bool(mark) and page.printed.mark(card, owner) is None)
                name = f"{view.edition.title(card)}, {whose}: {mark or 'blank'}{hand}"
                if numbers := page.numbers(card, owner):
                    name += f". Perhaps shown at suggestion {listed(map(str, numbers))}"
                names[card, owner] = name
        self.name_spots(names)

    @property
    def _names_end(self) -> float:
        return self._columns[self._page.owners[0]].left()

    def spot_at(self, pixel: QPointF) -> Hashable | None:
        """A card's name stands for its box in the file's column, so one press crosses it off."""
        point = pixel / self.zoom
        if point.x() >= self._names_end:
            return super().spot_at(pixel)
        return next(((card, FILE) for card, row in self._rows.items() if row.contains(point)), None)

    def _press(self, key: Hashable) -> None:
        if key is None:
            return
        card, owner = cast(tuple[Card, int], key)
        if self._page.printed.mark(card, owner) is None:
            self._page.change_mark(card, owner)
            self.pencilled.emit()
        else:
            high = self._rows[card].center().y() < self.area.center().y()
            self.queried.emit(self._page.printed.explain(card, owner), high)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick presses are how a tick is made."""
        self.mousePressEvent(event)

    def draw_still(self, painter: QPainter) -> None:
        view = self._page.view
        for owner, column in self._columns.items():
            centre = QPointF(column.center().x(), _HEAD - 13)
            name = "Case file" if owner == FILE else view.seats[owner].name
            with paint.placed(painter, centre + QPointF(1, -15), turn=_SLANT):
                heading = QRectF(-_LONGEST_HEADING, -8, _LONGEST_HEADING, 16)
                paint.words(painter, heading, name, theme.bold(14), theme.INK, paint.RIGHT, 12)
        self._draw_badges(painter, _HEAD - 13, 26)
        for title, kind in zip(KINDS, view.public.kinds, strict=True):
            label = QRectF(2, self._rows[kind[0]].top() - 18, _NAMES, 17)
            paint.words(
                painter, label, title.upper(), theme.heading(13, 1), theme.OLD_BRASS, paint.LEFT
            )
            if is_large() and title != KINDS[0]:
                self._draw_badges(painter, label.center().y(), _GAP - 2)
        for card, row in self._rows.items():
            self._draw_name(painter, card, row)
            for owner, column in self._columns.items():
                self._draw_box(painter, card, owner, row & column)

    def _draw_badges(self, painter: QPainter, y: float, most: float) -> None:
        for owner, column in self._columns.items():
            centre, size = QPointF(column.center().x(), y), min(most, column.width() - 1)
            if owner == FILE:
                draw_picture(painter, pictures.CASE_FILE, paint.around(centre, size, size * 0.7))
            else:
                draw_badge(painter, self._page.view.seats[owner].token, centre, size)

    def _draw_name(self, painter: QPainter, card: Card, row: QRectF) -> None:
        page = self._page
        guilty, out = page.mark(card, FILE) == "yes", page.is_ruled_out(card)
        fill = theme.LAMPLIGHT if guilty else theme.CREAM if out else theme.PAPER
        paint.box(painter, row, fill, theme.RULE)
        label = QRectF(row.left() + 4, row.top(), self._names_end - 7, row.height())
        if label.width() > 122:
            thumb = QRectF(row.left() + 2, row.top() + 2, row.height() - 4, row.height() - 4)
            pictures.draw_card_picture(painter, card, thumb)
            label.setLeft(thumb.right() + 4)
        kind, colour = theme.Type(14, 400 if out else 700), theme.SEPIA if out else theme.INK
        title = page.view.edition.title(card)
        width = paint.words(painter, label, title, kind, colour, paint.LEFT, 11)
        if out:
            start = QPointF(label.left(), label.center().y() + 1)
            paint.stroke(painter, start, start + QPointF(width, 0), theme.faded(theme.SEPIA, 0.7))

    def _draw_box(self, painter: QPainter, card: Card, owner: int, box: QRectF) -> None:
        page = self._page
        mark, printed = page.mark(card, owner), page.printed.mark(card, owner) is not None
        paint.box(painter, box, theme.faded(theme.BRASS, 0.2 * (owner == FILE)), theme.RULE)
        with paint.placed(painter, box.center(), min(1.1, box.height() / 20), 0 if printed else -8):
            if mark == "yes" and printed:
                paint.disc(painter, QPointF(), 8.5, theme.RED if owner == FILE else theme.BAIZE)
                pictures.draw_tick(painter, QPointF(), theme.PAPER, 2)
            elif mark == "yes":
                pictures.draw_tick(painter, QPointF(), theme.NAVY, 2.6)
            elif mark == "no":
                colour, width = (theme.EDGE, 1.1) if printed else (theme.NAVY, 2.6)
                pictures.draw_cross(painter, QPointF(), colour, width)
            elif mark:
                sign = "?" if mark == "maybe" else mark
                paint.words(painter, paint.around(QPointF(), 20), sign, theme.bold(17), theme.NAVY)
        if not mark and (numbers := page.numbers(card, owner)):
            paint.box(painter, paint.inset(box, 1.5), theme.SKY, None, 4)
            every = ",".join(map(str, numbers))
            fits = paint.text_width(every, theme.bold(12)) < box.width()
            latest = every if fits else f"{numbers[-1]}+"
            paint.words(painter, box, latest, theme.bold(14), theme.NAVY, least=11)
