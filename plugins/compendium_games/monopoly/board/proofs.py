"""What the editor shows of an edition: one item close up, the whole board, and small pictures."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import TOKENS
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.buttons import Pressable
from compendium.kit.canvas import Canvas
from compendium.kit.pictures import draw_own
from compendium.kit.text import set_tip
from compendium.kit.tokens import draw_face
from compendium_games.monopoly.board import centre, deed, deed_card, inks, whole
from compendium_games.monopoly.board.geometry import Geometry
from compendium_games.monopoly.rules.colours import COLOURS
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.own_edition import Item
from compendium_games.monopoly.rules.squares import DECKS, GROUP_OF, SQUARES, STATIONS


class CloseUp(QWidget):
    """The item being changed, as it will look at the table."""

    def __init__(self, board: Edition, item: Item) -> None:
        super().__init__()
        self.board, self.item = board, item
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(290), theme.px(200))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            paint.box(painter, paint.inset(rect, 2), theme.SAGE, theme.RULE, 8)
            with paint.placed(
                painter, rect.center(), min(1, rect.height() / (deed_card.TALLEST + 24))
            ):
                self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        board, item, number = self.board, self.item, self.item.number
        at, above, below = QPointF(), QPointF(0, -76), QPointF(0, 70)
        if item.kind in DECKS:
            centre.draw_card(painter, at, board, number, at, 1)
        elif item.kind == "token":
            token = TOKENS[number]
            centre.draw_title(painter, below, board.tokens.get(token, item.usual), [])
            draw_face(painter, token, board.pictures.tokens.get(token), above, 140)
        elif item.kind == "square" and number not in GROUP_OF:
            centre.draw_title(painter, below, board.names[number], [item.about])
            inks.draw_square_picture(painter, board, number, paint.around(above, 140))
        else:
            site = number or (STATIONS[0] if item.key.startswith("Station") else max(GROUP_OF))
            price = f"For sale: {board.money(SQUARES[site].price)}"
            deed_card.draw_deed(painter, at, board, deed.as_printed(board, site), price)


class WholeBoard(Canvas):
    def __init__(self, board: Edition, salary: int) -> None:
        super().__init__("The whole board", QSizeF(846, 646))
        self._board, self._salary = board, salary

    def minimumSizeHint(self) -> QSize:
        """In large print it has a row to itself, which would otherwise be a sliver."""
        return QSize(super().minimumSizeHint().width(), theme.px(330))

    def show_edition(self, board: Edition) -> None:
        self._board = board
        self.lay_out()
        self.redraw_still()

    def lay_out(self) -> None:
        self.place_spots(dict(enumerate(Geometry(self.area).squares)))
        self.name_spots({site: f"Change {name}" for site, name in enumerate(self._board.names)})

    def draw_still(self, painter: QPainter) -> None:
        whole.draw_board(painter, self.area, self._board, self._salary, "")


class Thumbnail(Pressable):
    """An item's picture, or the place for one."""

    def __init__(self, name: str, choose: Callable[[], object]) -> None:
        super().__init__(name, choose)
        self._picture: bytes | None = None
        set_tip(self, "Choose a picture")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_picture(self, picture: bytes | None) -> None:
        self._picture = picture
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(104), theme.px(46))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        mark = paint.around(QPointF(rect.left() + 19, rect.center().y()), 32)
        if self._picture:
            paint.box(painter, rect, self.warm(theme.PAPER), theme.EDGE, 8)
            draw_own(painter, self._picture, mark, 5)
        else:
            paint.dashed_box(painter, rect, theme.EDGE, 8)
            draw_icon(painter, "plus", mark.center(), theme.INK)
        label = "Change" if self._picture else "Picture"
        paint.words(painter, rect.adjusted(36, 0, -4, 0), label, theme.Type(15, 600), least=11)


class Swatch(Pressable):
    """A colour, with its name on it."""

    def __init__(self, name: str, colour: str, pick: Callable[[], object], *, chosen: bool) -> None:
        super().__init__(name, pick)
        self._colour = colour
        self.setCheckable(True)
        self.setChecked(chosen)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def nextCheckState(self) -> None:
        """The editor decides what is chosen."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(90), theme.px(36))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill, rect = QColor(COLOURS[self._colour]), paint.inset(rect, -1)
        ink, chosen = inks.ink_on(fill), self.isChecked()
        paint.box(painter, rect, fill, theme.INK if chosen else theme.EDGE, 6, 1 + chosen)
        if chosen:
            draw_icon(painter, "tick", QPointF(rect.left() + 12, rect.center().y()), ink, 18)
        area = rect.adjusted(2 + 18 * chosen, 0, -2, 0)
        paint.words(painter, area, self._colour.capitalize(), theme.Type(15, 600), ink, least=11)


class Mark(QWidget):
    """A square's colour or picture, or a token, as the close-up's edition has it."""

    def __init__(self, close_up: CloseUp, item: Item) -> None:
        super().__init__()
        self._close_up, self._item = close_up, item
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(32), theme.px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        board, number = self._close_up.board, self._item.number
        with paint.painting_scaled(self) as (painter, rect):
            if self._item.kind == "token":
                token = TOKENS[number]
                draw_face(painter, token, board.pictures.tokens.get(token), rect.center(), 32)
            elif colour := inks.set_colour(board, number):
                paint.box(painter, paint.inset(rect, 3), colour, theme.EDGE, 4)
            elif inks.has_picture(board, number):
                inks.draw_square_picture(painter, board, number, rect)
            else:
                paint.diamond(painter, rect.center(), 6, theme.BRASS)
