"""Trading: two columns of deeds and cash, to make an offer or to read one."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.fields import Dropdown, Stepper
from compendium.kit.layout import STRETCH, Box, column, keeping_focus, row
from compendium.kit.surfaces import Slip
from compendium.kit.text import Label, Line
from compendium.kit.tokens import Badge
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.board.panel import DeedChip, Panel, Snug
from compendium_games.monopoly.board.players import in_set_order
from compendium_games.monopoly.rules import deeds, mortgages
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.moves import Bundle, Propose, Refuse
from compendium_games.monopoly.rules.squares import SQUARES
from compendium_games.monopoly.rules.state import Deal
from compendium_games.monopoly.rules.view import MonopolyView


def _giver(view: MonopolyView, seat: int) -> Box:
    who = view.seats[seat]
    gives = Line("gives", theme.heading(18))
    gives.setMinimumWidth(gives.sizeHint().width())
    return row(Badge(who.token, 26), Line(who.name, theme.heading(18)), gives, STRETCH, gap=4)


def _interest_note(view: MonopolyView, proposer: int, terms: Propose) -> str:
    notes = [
        f"{view.seats[seat].name} will pay {view.money(interest)} mortgage interest."
        for seat, gets in ((proposer, terms.take), (terms.to, terms.give))
        if (interest := mortgages.interest(view.table, view.house, gets.deeds))
    ]
    return " ".join(notes)


class _Item(Pressable):
    """A deed or a jail pass, to tick."""

    def __init__(
        self, board: Edition, site: int | None, mortgaged: bool, changed: Callable[[], None]
    ) -> None:
        label = "Jail pass" if site is None else board.names[site]
        self._board = board
        super().__init__(label + (", mortgaged" if mortgaged else ""), changed)
        self.site, self._name, self._mortgaged = site, label, mortgaged
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        self.setChecked(not self.isChecked() and not self.why_not)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(38))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        on, rect = self.isChecked(), rect.adjusted(0, -3, 0, 3)
        paint.box(
            painter,
            rect,
            None if self.why_not else self.warm(theme.BAIZE if on else theme.PAPER),
            theme.RULE,
            6,
        )
        if self.site is not None:
            inks.draw_chip(
                painter,
                QRectF(rect.left() + 4, rect.top() + 3, 26, 30),
                self._board,
                self.site,
                mortgaged=self._mortgaged,
            )
        colour = theme.EDGE if self.why_not else theme.PAPER if on else theme.INK
        paint.words(
            painter,
            rect.adjusted(37, 0, -26, 0),
            self._name,
            theme.Type(15, 600),
            colour,
            paint.LEFT,
            12,
        )
        if on:
            draw_icon(
                painter, "tick", QPointF(rect.right() - 15, rect.center().y()), theme.BRIGHT_BRASS
            )


class _Side:
    def __init__(
        self, view: MonopolyView, seat: int, bundle: Bundle, changed: Callable[[], None]
    ) -> None:
        table, name = view.table, view.seats[seat].name
        self._changed = changed
        self._items: list[_Item] = []
        for site in in_set_order(deeds.deeds_of(table.owners, seat)):
            item = _Item(view.board, site, site in table.mortgaged, changed)
            item.setChecked(site in bundle.deeds)
            item.set_why_not(deeds.why_not_part_with(table, seat, site))
            self._items.append(item)
        for number in range(len(table.players[seat].passes)):
            self._items.append(_Item(view.board, None, False, changed))
            self._items[-1].setChecked(number < bundle.passes)
        limits = (0, table.players[seat].cash)
        self.cash = Stepper(
            f"Cash from {name}", bundle.cash, limits, 10, view.money, self._set_cash
        )
        none = Line("No deeds yet.", theme.ASIDE, theme.SEPIA)
        scroll = Snug(
            column(*self._items, *([] if self._items else [none]), STRETCH, gap=0),
            f"{name}’s deeds",
        )
        self.layout = (
            column(_giver(view, seat), gap=2)
            .add(scroll, grow=1)
            .add(row(STRETCH, self.cash, STRETCH))
        )

    def _set_cash(self, cash: int) -> None:
        self.cash.set_value(cash)
        self._changed()

    @property
    def bundle(self) -> Bundle:
        ticked = [item.site for item in self._items if item.isChecked()]
        return Bundle(
            tuple(sorted(s for s in ticked if s is not None)), self.cash.value, ticked.count(None)
        )


class TradePanel(Panel):
    """Draws up an offer from `seat`."""

    def __init__(
        self, host: Host, view: MonopolyView, seat: int, terms: Propose, close: Callable[[], object]
    ) -> None:
        super().__init__(host, view, close)
        self.seat, self._terms = seat, terms
        self._columns = row(gap=10)
        self._note = Label("", theme.Type(14), theme.SEPIA)
        self._loan = Button("As a loan", self._toggle_loan, Look.CHIP, height=32)
        self._offer = Button("Make the offer", self._propose)
        others = [terms.to] if isinstance(view.table.task, Deal) else view.table.clockwise(seat)[1:]
        options = {str(other): view.seats[other].name for other in others}
        self._partner = Dropdown("Trade with", options, str(terms.to), self._change_partner)
        self.set_title("Trade with")
        self.heading.insertWidget(1, self._partner)
        self.heading.setStretch(0, 0)
        self.heading.insertStretch(2, 1)
        self.body.add(self._columns, grow=1).add(
            row(gap=2).add(self._note, grow=1).add(self._loan, self._offer)
        )

    def show_view(self, view: MonopolyView) -> None:
        super().show_view(view)
        terms = self._terms
        self._sides = (
            _Side(view, self.seat, terms.give, self._read),
            _Side(view, terms.to, terms.take, self._read),
        )
        with keeping_focus(self):
            self._columns.refill()
            self._columns.add(*(side.layout for side in self._sides), grow=1)
        self._read()

    def _change_partner(self, other: str) -> None:
        self._partner.set_value(other)
        self._terms = replace(self._terms, to=int(other), take=Bundle())
        self.show_view(self.view)

    def _toggle_loan(self) -> None:
        self._terms = replace(self._terms, loan=not self._terms.loan)
        self._read()

    def _read(self) -> None:
        view = self.view
        self._terms = terms = replace(
            self._terms, give=self._sides[0].bundle, take=self._sides[1].bundle
        )
        self._loan.choose(terms.loan).setVisible(view.house.loans)
        self._note.setText(view.why_not(self.seat, terms) or _interest_note(view, self.seat, terms))

    def _propose(self) -> None:
        if all(side.cash.commit() for side in self._sides):
            self.host.play(self.seat, self._terms)


class DealPanel(Panel):
    """An offer that awaits its answer."""

    def __init__(self, host: Host, view: MonopolyView, deal: Deal) -> None:
        super().__init__(host, view)
        terms, proposer = deal.terms, view.seats[deal.proposer]
        self.set_title(f"An offer from {proposer.name}")
        columns = row(gap=14, margins=(0, 6))
        columns.add(
            self._side(deal.proposer, terms.give), self._side(deal.seat, terms.take), grow=1
        )
        note = (
            "This is a loan, to be repaid."
            if terms.loan
            else _interest_note(view, deal.proposer, terms)
        )
        foot = row().add(Label(note, theme.NOTE, theme.SEPIA), grow=1)
        if not proposer.is_computer:
            foot.add(
                Button("Withdraw the offer", partial(host.play, deal.proposer, Refuse()), Look.LINK)
            )
        self.body.add(columns, grow=1).add(foot)

    def _side(self, seat: int, bundle: Bundle) -> Box:
        page = column(gap=3)
        for site in in_set_order(bundle.deeds):
            chip, square = DeedChip(self.view.board, site), SQUARES[site]
            chip.mortgaged = site in self.view.table.mortgaged
            note = f"Price {self.view.money(square.price)}" + (
                ", mortgaged" if chip.mortgaged else ""
            )
            words = column(
                Line(self.view.board.names[site], theme.STRONG),
                Line(note, theme.Type(14), theme.SEPIA),
                gap=0,
            )
            page.add(Slip(row(chip, margins=(8, 4)).add(words, grow=1)))
        extras = [
            counted(bundle.passes, "jail pass", "jail passes") if bundle.passes else "",
            self.view.money(bundle.cash) if bundle.cash else "",
            "" if bundle else "Nothing",
        ]
        page.add(
            *(Slip(row(Line(text, theme.bold(20)), margins=(14, 10))) for text in extras if text)
        )
        scroll = Snug(page.add(STRETCH), f"{self.view.seats[seat].name} gives", readable=True)
        return column(_giver(self.view, seat), gap=6).add(scroll, grow=1)
