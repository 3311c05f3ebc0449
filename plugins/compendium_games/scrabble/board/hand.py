"""What lies behind the curtain: the rack, the sum, and the letters that a blank can stand for."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.board import Action
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.canvas import Canvas
from compendium.kit.large_print import Fitted, is_large
from compendium.kit.layout import STRETCH, column, holding, keeping_focus, row
from compendium.kit.surfaces import draw_walnut
from compendium_games.scrabble.board.draft import Draft, Tile
from compendium_games.scrabble.board.dragging import TileCanvas
from compendium_games.scrabble.board.inks import TINT, Finish, draw_tile, spoken

DESIGN = QSizeF(560, 84)
TILE, PITCH, LIP = 55, 60, 20
_MOST_RACK = 1.46
"""Seven tiles then fill the column."""
FOR_A_BLANK = "The blank is"
_CLEAR = theme.Type(31, 700, readable=True)


class Rack(TileCanvas):
    def __init__(self, draft: Draft) -> None:
        super().__init__("Rack", QSizeF(7 * PITCH + 20, DESIGN.height()))
        self._draft = draft
        self.plate = ""
        self.carried: Tile | None = None

    def _slot(self, slot: int) -> QRectF:
        count = len(self._draft.rack)
        pitch = min(PITCH, (self.area.width() - 20) / max(1, count))
        return QRectF(
            self.area.center().x() + pitch * (slot - count / 2), 0, pitch, self.area.height()
        )

    def lay_out(self) -> None:
        tiles = self._draft.rack
        self.place_spots({slot: self._slot(slot) for slot in range(len(tiles))})
        for key, spot in self.spots.items():
            spot.setVisible(key in range(len(tiles)))
            if spot.isHidden():
                # Neither a click nor an arrow key can land here.
                spot.area = paint.around(self._slot(len(tiles) - 1).center(), 0)
                spot.setAccessibleName("No tile")
        self.name_spots({slot: f"Rack {slot + 1}, {self._name(t)}" for slot, t in enumerate(tiles)})
        self.update()

    def _name(self, tile: Tile) -> str:
        if tile.square is not None:
            return "on the board"
        return spoken(tile.face) + ", chosen" * tile.marked

    def draw_still(self, painter: QPainter) -> None:
        draw_walnut(painter, self.area.adjusted(10, 26, -10, -LIP))
        lip = QRectF(0, self.area.bottom() - LIP, self.area.width(), LIP)
        draw_walnut(painter, lip, theme.SHELF)
        painter.fillRect(QRectF(lip.left(), lip.top(), lip.width(), 1.5), theme.BRASS)
        painter.fillRect(QRectF(lip.left(), lip.bottom() - 2, lip.width(), 2), theme.FRAME)

    def draw(self, painter: QPainter) -> None:
        foot = self.area.bottom() - LIP
        for slot, tile in enumerate(self._draft.rack):
            side = self._slot(slot).width() - (PITCH - TILE)
            rect = paint.around(QPointF(self._slot(slot).center().x(), foot - side / 2), side)
            if tile.square is not None or tile is self.carried:
                paint.dashed_box(painter, rect.adjusted(3, 21, -3, -3), theme.BRASS, 4)
            elif tile.marked:
                rect.translate(0, -8)
                draw_tile(painter, rect, tile.face, Finish.LOOSE, helper=self.helper)
                if self._draft.exchanging:
                    paint.disc(painter, rect.topLeft() + QPointF(9, 9), 9, theme.BAIZE)
                    draw_icon(painter, "tick", rect.topLeft() + QPointF(9, 9), theme.PAPER, 16)
            else:
                draw_tile(painter, rect, tile.face, helper=self.helper)
        kind = theme.Type(13, 600)
        width = min(paint.text_width(self.plate, kind) + 36, self.area.width() - 40)
        plate = paint.around(QPointF(self.area.center().x(), foot + LIP / 2), width, 15)
        paint.box(painter, plate, theme.BRASS, theme.OLD_BRASS, 2)
        paint.words(painter, plate.adjusted(8, 0, -8, 0), self.plate, kind)


class Alphabet(Canvas):
    """Takes the rack's place while a blank is given its letter, or if the rack is a real one."""

    def __init__(self) -> None:
        super().__init__("Letters", DESIGN)
        self._asks = FOR_A_BLANK
        self.helper = False

    def lay_out(self) -> None:
        left, side = self.area.center().x() - 6.5 * 42, 42
        places = {letter: divmod(place, 13) for place, letter in enumerate(ascii_uppercase)}
        self.place_spots(
            {key: QRectF(left + x * side, y * side, side, side) for key, (y, x) in places.items()}
        )
        self.ask(self._asks)

    def ask(self, words: str) -> None:
        """What pressing a letter does, as the beginning of its name."""
        self._asks = words
        self.name_spots({letter: f"{words} {letter}" for letter in ascii_uppercase})
        self.update()

    def draw(self, painter: QPainter) -> None:
        for letter, spot in self.spots.items():
            face = str(letter).lower() if self._asks == FOR_A_BLANK else str(letter)
            draw_tile(painter, paint.inset(spot.area, 1.5), face, helper=self.helper)


def _word_height() -> float:
    return 1.8 * _CLEAR.enlarged().size


class _Word(Pressable):
    """A word to choose, large and in the clear letters of spelling help."""

    def __init__(self, word: str, take_up: Callable[[], object]) -> None:
        super().__init__(word, take_up)
        self.setProperty("large_print", True)

    def sizeHint(self) -> QSize:
        width = paint.text_width(self.label, _CLEAR.enlarged()) + 44
        return QSize(theme.px(width), theme.px(_word_height()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, self.warm(TINT), theme.NAVY, 8, 1.6)
        paint.words(painter, rect, self.label, _CLEAR.enlarged(), least=14)


class Hand(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.rack, self.alphabet = Rack(draft), Alphabet()
        self._sum = Fitted("", theme.STRONG, theme.INK, paint.CENTRE, lines=(1, 2), most=1.5)
        self._extras, self._buttons = row(gap=2), list[Pressable]()
        self._frame = row().add(self._sum, grow=1).add(self._extras)
        self._strip = holding(self._frame)
        self.setLayout(column(self.rack, self.alphabet, self._strip, gap=0))
        self.alphabet.hide()
        self.rescale()

    def rescale(self) -> None:
        """With spelling help the strip always has room for words, so that nothing jumps about."""
        strip = max(_word_height() * self.rack.helper, 64 if is_large() else 30)
        rack = DESIGN.height() * min(_MOST_RACK, theme.text_size())
        for part, height in ((self.rack, rack), (self.alphabet, rack), (self._strip, strip)):
            part.setFixedHeight(theme.px(height))

    def show_part(self, part: QWidget | None) -> None:
        """The rack, the alphabet, or neither."""
        for one in sorted((self.rack, self.alphabet), key=lambda one: one is part):
            one.setVisible(one is part)
        self._strip.setVisible(part is not None)
        self.rescale()

    def say(self, text: str, *, strong: bool = False) -> None:
        self._sum.setText(text)
        self._sum.restyle(*((theme.STRONG, theme.INK) if strong else (theme.NOTE, theme.SEPIA)))
        self._sum.setAlignment(paint.CENTRE)

    def suggest(self, question: str, words: Sequence[Action]) -> None:
        self._sum.setText(question)
        self._sum.restyle(_CLEAR.enlarged(), theme.INK)
        self._sum.setAlignment(paint.RIGHT)
        self._show_extras(words, lambda word: _Word(word.label, word.do), centred=True)

    def offer(self, actions: Sequence[Action]) -> None:
        """Small buttons at the end of the strip, or with none, no words either."""
        self._show_extras(actions, lambda one: Button(one.label, one.do, Look.LINK).enlarge())

    def _show_extras(
        self,
        actions: Sequence[Action],
        make: Callable[[Action], Pressable],
        *,
        centred: bool = False,
    ) -> None:
        if [action.label for action in actions] != [button.label for button in self._buttons]:
            self._buttons = list(map(make, actions))
            with keeping_focus(self):
                self._extras.refill(*self._buttons, *[STRETCH] * centred)
            self._frame.setStretch(1, centred)
        for button, action in zip(self._buttons, actions, strict=True):
            button.action = action.do
