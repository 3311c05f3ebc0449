"""The card beside the table: the guide for the first transaction, and then the ledger."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Event, agreeing
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Fitted, Folding
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Card
from compendium_games.pools.board.guide import Guide, Stage, stage_of
from compendium_games.pools.board.ledger import Ledger
from compendium_games.pools.rules import events as e
from compendium_games.pools.rules.view import PoolsView

_STAGES: dict[type[Event], Stage] = {
    e.ThrewForStake: "stake",
    e.ChoseStake: "stake",
    e.Forecast: "forecast",
    e.Shook: "cover",
}


class Book(Card):
    def __init__(self) -> None:
        self.guide, self._ledger = Guide(), Ledger()
        self._chosen: QWidget | None = None
        self._tabs = {
            page: Button(label, partial(self._choose, page), Look.CHIP, height=30).enlarge()
            for page, label in ((self.guide, "How it goes"), (self._ledger, "Ledger"))
        }
        self._aim = Fitted("", theme.Type(14, italic=True), theme.SEPIA, paint.RIGHT)
        self._lead = Fitted("", theme.bold(14), theme.INK, paint.RIGHT)
        heading = Folding(gap=0).add(row(*self._tabs.values(), gap=0))
        heading.add(column(self._aim, self._lead, gap=0), grow=1)
        super().__init__(column(heading, self.guide, self._ledger, gap=1, margins=(18, 12, 18, 15)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_view(self, view: PoolsView) -> None:
        self._aim.setText(f"{view.house.rule('winner').words(view.house.winner)} wins")
        self._lead.setText(agreeing(view.lead(), view.seats))
        self.guide.show_house(view.house, view.state.last)
        self.guide.light(stage_of(view.state))
        self._ledger.show_transactions(view.state.ledger, view.everyone)
        self._turn_for(view.state.number)

    def follow(self, event: Event, before: PoolsView) -> None:
        """Keep up with a move that is being acted out."""
        match event:
            case e.Opened(number):
                self._turn_for(number)
            case e.Closed(transaction):
                self._ledger.show_transactions((*before.state.ledger, transaction), before.everyone)
            case _ if type(event) in _STAGES:
                self.guide.light(_STAGES[type(event)])

    def _choose(self, page: QWidget) -> None:
        self._chosen = page
        self._open_at(page)

    def _turn_for(self, transaction: int) -> None:
        self._open_at(self._chosen or (self._ledger if transaction > 1 else self.guide))

    def _open_at(self, wanted: QWidget) -> None:
        for page, tab in self._tabs.items():
            tab.choose(page is wanted)
            if page is not wanted:
                page.hide()
        wanted.show()
