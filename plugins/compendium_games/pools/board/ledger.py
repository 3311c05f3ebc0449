"""The ledger of every transaction."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from compendium.engine import Seat, listed
from compendium.kit import paint, theme
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Scroll
from compendium_games.pools.board.pieces import place_name
from compendium_games.pools.board.rows import ROW_HEIGHT, TITLES_HEIGHT, Cell, Column, Row
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import TRANSACTIONS, Transaction

_COLUMNS = (
    Column("No.", 28),
    Column("Won by", 0, paint.LEFT),
    Column("Pool", 40),
    Column("Commission", 74),
    Column("Prize", 40),
    Column("Forecast", 60, paint.LEFT),
)


def _entry(number: int, transaction: Transaction, everyone: Sequence[Seat], *, lit: bool) -> Row:
    winner = None if transaction.winner is None else everyone[transaction.winner]
    right = [everyone[player] for player in transaction.right]
    cells = (
        Cell(str(number)),
        Cell(winner.name if winner else "Rolled over", transaction.company),
        Cell(figure(transaction.pool)),
        Cell(figure(transaction.commission)),
        Cell(figure(transaction.prize)),
        Cell(badges=tuple(seat.token for seat in right)),
    )
    name = (
        f"Transaction {number}: {place_name(transaction.company)}, "
        f"{f'won by {winner.name}' if winner else 'rolled over'}. "
        f"Pool {tokens(transaction.pool)}, commission {tokens(transaction.commission)}, "
        f"prize {tokens(transaction.prize)}. "
        f"Forecast by {listed(seat.name for seat in right) or 'nobody'}."
    )
    return Row(_COLUMNS, cells, name, lit=lit)


class Ledger(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._page = column(gap=0)
        self._scroll = Scroll(self._page, "Transactions", readable=True)
        self._titles = row(Row(_COLUMNS))
        self._scroll.verticalScrollBar().rangeChanged.connect(self._turn_to_the_latest)
        self.setLayout(column(self._titles, gap=0).add(self._scroll, grow=1))

    @staticmethod
    def page_height() -> int:
        """In pixels, with room for a game of the usual length."""
        return theme.px(TITLES_HEIGHT) + TRANSACTIONS * theme.px(ROW_HEIGHT)

    def _turn_to_the_latest(self, least: int, most: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(most)
        self._titles.setContentsMargins(0, 0, bar.sizeHint().width() if most else 0, 0)

    def show_transactions(self, ledger: Sequence[Transaction], everyone: Sequence[Seat]) -> None:
        if (ledger, everyone) != self._shown:
            self._shown = ledger, everyone
            entries = [
                _entry(number, transaction, everyone, lit=number == len(ledger))
                for number, transaction in enumerate(ledger, 1)
            ]
            blanks = [Row(_COLUMNS, ()) for _ in range(TRANSACTIONS - len(ledger))]
            self._page.refill(*entries, *blanks, STRETCH)
