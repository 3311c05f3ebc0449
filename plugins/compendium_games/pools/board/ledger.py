"""The ledger of every transaction, and the ruled rows that it shares with the final accounts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Seat, listed
from compendium.kit import paint, theme
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Card, Scroll
from compendium.kit.text import Line, set_tip
from compendium.kit.tokens import draw_badge
from compendium_games.pools.board.pieces import draw_roundel, place_name
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import TRANSACTIONS, Transaction
from compendium_games.pools.rules.view import PoolsView

ROW_HEIGHT = 27


class Column(NamedTuple):
    title: str
    width: int
    """The column of width 0 takes the spare room."""
    align: Qt.AlignmentFlag = paint.CENTRE


class Cell(NamedTuple):
    text: str = ""
    company: int | None = None
    badges: tuple[str, ...] = ()


class Row(QWidget):
    """Without cells, it shows the columns' titles."""

    def __init__(
        self,
        columns: Sequence[Column],
        cells: Sequence[Cell] | None = None,
        name: str = "",
        *,
        lit: bool = False,
    ) -> None:
        super().__init__()
        self._columns, self._cells, self._lit = columns, cells, lit
        self.setAccessibleName(name)
        set_tip(self, name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(20 if self._cells is None else ROW_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            if self._cells is not None:
                paint.box(painter, rect, theme.LAMPLIGHT if self._lit else theme.PAPER)
            rule = theme.EDGE if self._cells is None else theme.RULE
            foot = rect.adjusted(0, 0, 0, -0.5)
            paint.stroke(painter, foot.bottomLeft(), foot.bottomRight(), rule)
            left, spare = 0.0, rect.width() - sum(one.width for one in self._columns)
            for number, (title, width, align) in enumerate(self._columns):
                area = QRectF(left, 0, width or spare, rect.height())
                left = area.right()
                if self._cells is None:
                    kind, area = theme.bold(13), area.adjusted(5 * (align == paint.LEFT), 0, 0, 0)
                    paint.words(painter, area, title, kind, theme.OLD_BRASS, align, 11)
                    continue
                if number:
                    paint.stroke(painter, area.topLeft(), area.bottomLeft(), _MARGIN_LINE)
                if self._cells:
                    _draw_cell(painter, area.adjusted(5, 0, -3, 0), self._cells[number], align)


_MARGIN_LINE = theme.faded(theme.RED, 0.3)


def _draw_cell(painter: QPainter, area: QRectF, cell: Cell, align: Qt.AlignmentFlag) -> None:
    x, y = area.left(), area.center().y()
    if cell.company:
        draw_roundel(painter, cell.company, QPointF(x + 11, y), 11)
        x += 26
    step = min(23, (area.width() - 21) / max(1, len(cell.badges) - 1))
    for token in cell.badges:
        draw_badge(painter, token, QPointF(x + 10.5, y), 21)
        x += step
    area.setLeft(x + 3 * bool(cell.badges))
    if cell.text:
        paint.words(painter, area, cell.text, theme.STRONG, theme.INK, align, 13)


_COLUMNS = (
    Column("No.", 28),
    Column("Won by", 0, paint.LEFT),
    Column("Pool", 44),
    Column("Commission", 78),
    Column("Right", 66, paint.LEFT),
)


def _entry(number: int, transaction: Transaction, everyone: Sequence[Seat], *, lit: bool) -> Row:
    winner = None if transaction.winner is None else everyone[transaction.winner]
    right = [everyone[player] for player in transaction.right]
    cells = (
        Cell(str(number)),
        Cell(winner.name if winner else "Rolled over", transaction.company),
        Cell(figure(transaction.pool)),
        Cell(figure(transaction.commission)),
        Cell(badges=tuple(seat.token for seat in right)),
    )
    name = (
        f"Transaction {number}: {place_name(transaction.company)}, "
        f"{f'won by {winner.name}' if winner else 'rolled over'}. "
        f"Pool {tokens(transaction.pool)}, commission {tokens(transaction.commission)}. "
        f"Forecast by {listed(seat.name for seat in right) or 'nobody'}."
    )
    return Row(_COLUMNS, cells, name, lit=lit)


class Ledger(Card):
    def __init__(self) -> None:
        self._shown: object = None
        self._aim = Line("", theme.ASIDE, theme.SEPIA, paint.RIGHT)
        self._page = column(gap=0)
        self._scroll = Scroll(self._page, "Ledger", readable=True)
        self._titles = row(Row(_COLUMNS))
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(self._turn_to_the_latest)
        heading = row(Line("Ledger", theme.heading(22), theme.RED)).add(self._aim, grow=1)
        layout = column(heading, gap=0, margins=(18, 14, 18, 17))
        super().__init__(layout.add(self._titles, self._scroll))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.rescale()

    def rescale(self) -> None:
        self._scroll.setFixedHeight(TRANSACTIONS * theme.px(ROW_HEIGHT))

    def _turn_to_the_latest(self, least: int, most: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(most)
        self._titles.setContentsMargins(0, 0, bar.sizeHint().width() if most else 0, 0)

    def show_view(self, view: PoolsView) -> None:
        self._aim.setText(f"{view.house.rule('winner').words(view.house.winner)} wins")
        self.show_transactions(view.state.ledger, view.everyone)

    def show_transactions(self, ledger: Sequence[Transaction], everyone: Sequence[Seat]) -> None:
        if (ledger, everyone) != self._shown:
            self._shown = ledger, everyone
            entries = [
                _entry(number, transaction, everyone, lit=number == len(ledger))
                for number, transaction in enumerate(ledger, 1)
            ]
            blanks = [Row(_COLUMNS, ()) for _ in range(TRANSACTIONS - len(ledger))]
            self._page.refill(*entries, *blanks, STRETCH)
