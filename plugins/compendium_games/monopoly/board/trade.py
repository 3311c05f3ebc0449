"""Drawing up an offer: two columns of deeds and cash."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon, draw_picture
from compendium.kit.board import Host
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.large_print import Fitted, Folding, is_large, wrapped, zoomed
from compendium.kit.layout import STRETCH, column, keeping_focus, row
from compendium.kit.panel import Listing
from compendium_games.monopoly.board import chips, inks
from compendium_games.monopoly.board.deal import giver, shortfall, small_print
from compendium_games.monopoly.board.deed_slip import DeedSlip
from compendium_games.monopoly.board.parts import Amount, DeskPanel, Emblem
from compendium_games.monopoly.rules import deeds, mercy
from compendium_games.monopoly.rules.moves import Bundle, Propose
from compendium_games.monopoly.rules.squares import GROUP_OF, in_set_order
from compendium_games.monopoly.rules.state import Deal
from compendium_games.monopoly.rules.view import MonopolyView

CASH_STEP, _ITEM = 10, 38
_LETTERS, _LETTERS_A_CHIP = 44, 8
"""The room for the partners' names, and what each chip takes of it. Past that, tokens must do."""


class _Item(Pressable):
    """A deed to tick, or with no `site` something else that has a name and a picture."""

    noticed = Signal(object)
    """Its site, when it is pointed at or has the focus."""

    def __init__(
        self,
        view: MonopolyView,
        site: int | None,
        changed: Callable[[], None],
        name: str = "Jail pass",
        picture: str = "bars",
    ) -> None:
        name, self._picture = name if site is None else view.board.names[site], picture
        mortgaged = site in view.public.mortgaged
        super().__init__(name + ", mortgaged" * mortgaged, changed)
        self.site, self._board, self._name, self._mortgaged = site, view.board, name, mortgaged
        self._price = "" if site is None else view.board.figure(view.price(view.public.mover, site))
        self.setCheckable(True)
        self.setProperty("large_print", True)

    def enterEvent(self, event: QEnterEvent) -> None:
        super().enterEvent(event)
        self.noticed.emit(self.site)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.noticed.emit(self.site)

    def nextCheckState(self) -> None:
        self.noticed.emit(self.site)
        self.setChecked(not self.isChecked() and not self.why_not)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_ITEM * theme.text_size()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect.adjusted(0, -3, 0, 3)) as room:
            self._draw(painter, room)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        on = self.isChecked()
        fill = None if self.why_not else self.warm(theme.BAIZE if on else theme.PAPER)
        paint.box(painter, rect, fill, theme.RULE, 6)
        chip = QRectF(rect.left() + 4, rect.top() + 3, 26, 30)
        if self.site is None:
            draw_picture(painter, inks.art(self._picture), chip)
        else:
            chips.draw_chip(painter, chip, self._board, self.site, mortgaged=self._mortgaged)
        ink, faint = (theme.PAPER, theme.CREAM) if on else (theme.INK, theme.SEPIA)
        line = QRectF(rect.left() + 37, rect.top() + 3, rect.width() - 66, 16)
        note = "Its set is built on" if self.why_not else self._price
        note += ", mortgaged" * self._mortgaged
        name = line if note else line.translated(0, 7)
        ink = theme.SEPIA if self.why_not else ink
        below = line.translated(0, 15)
        if is_large() and paint.text_width(self._name, theme.Type(12, 600)) > line.width():
            # The name matters more than the price, which its deed gives.
            first, *rest = wrapped(self._name, theme.Type(12, 600), line.width())
            for area, words in ((line, first), (below, " ".join(rest))):
                paint.words(painter, area, words, theme.Type(12, 600), ink, paint.LEFT)
        else:
            paint.words(painter, name, self._name, theme.Type(15, 600), ink, paint.LEFT, 10)
            paint.words(painter, below, note, theme.Type(13), faint, paint.LEFT, 11)
        tick = QPointF(rect.right() - 16, rect.center().y())
        if on:
            draw_icon(painter, "tick", tick, theme.BRIGHT_BRASS)
        elif not self.why_not:
            paint.box(painter, paint.around(tick, 17), None, theme.EDGE, 3, 1.4)


class _Side:
    def __init__(
        self,
        view: MonopolyView,
        seat: int,
        bundle: Bundle,
        first: Bundle,
        changed: Callable[[], None],
    ) -> None:
        """`first` was ticked when the panel opened. It leads, to be seen without scrolling."""
        public, name = view.public, view.seats[seat].name
        self.items: list[_Item] = []
        for site in in_set_order(deeds.deeds_of(public.owners, seat)):
            item = _Item(view, site, changed)
            item.set_why_not(deeds.why_not_part_with(public, seat, site))
            item.setChecked(site in bundle.deeds and not item.why_not)
            self.items.append(item)
        for number in range(len(public.players[seat].passes)):
            self.items.append(_Item(view, None, changed))
            self.items[-1].setChecked(number < bundle.passes)
        leading = {*first.deeds, *[None] * first.passes}
        self.items.sort(key=lambda item: (item.site not in leading, bool(item.why_not)))
        self._stays = view.house.rent_free_deals
        self._promise = _Item(view, None, changed, counted(self._stays, "rent-free stay"), "house")
        self._promise.setAccessibleName(f"{self._promise.accessibleName()} from {name}")
        self._promise.setChecked(bool(bundle.free_rents))
        promise = [self._promise] if self._stays else []
        limits = (0, public.players[seat].cash)
        self.cash = Amount(f"Cash from {name}", bundle.cash, limits, CASH_STEP, view, changed)
        none = [] if self.items else [Fitted("No deeds yet.", theme.ASIDE, theme.SEPIA)]
        scroll = Listing(column(*self.items, *none, *promise, STRETCH, gap=0), f"{name}’s deeds")
        purse = row(Emblem("cash"), self.cash, STRETCH, gap=2, margins=(6, 0))
        self.layout = column(giver(view, seat), gap=2).add(purse).add(scroll, grow=1)

    @property
    def bundle(self) -> Bundle:
        ticked = [item.site for item in self.items if item.isChecked()]
        sites = tuple(sorted(site for site in ticked if site is not None))
        stays = self._stays * self._promise.isChecked()
        return Bundle(sites, self.cash.value, ticked.count(None), stays)


class TradePanel(DeskPanel):
    """Draws up an offer from `seat`."""

    def __init__(
        self, host: Host, view: MonopolyView, seat: int, terms: Propose, close: Callable[[], object]
    ) -> None:
        super().__init__(host, view, close)
        self.seat, self._terms, self._first = seat, terms, terms
        self._columns = row(gap=10)
        self._note = Fitted("", theme.Type(14), theme.SEPIA, lines=(2, 2))
        self._loan = Button(
            "Owe the rest" if terms.settles else "As a loan",
            self._toggle_loan,
            Look.CHIP,
            height=32,
        ).enlarge()
        self._offer = Button("Make the offer", self.propose).enlarge()
        self._deed, self.settles = DeedSlip(view), terms.settles
        self._debt = Fitted("", theme.bold(16), theme.RED, lines=(1, 2))
        answering = isinstance(view.public.task, Deal)
        others = [] if answering or terms.settles else view.public.clockwise(seat)[1:]
        letters = sum(len(view.seats[other].name) + _LETTERS_A_CHIP for other in others)
        named = letters * theme.text_size() <= _LETTERS
        self.partners = {other: self._chip(other, named=named).enlarge() for other in others}
        title = "Your counter-offer" if answering else "Trade with"
        self.set_title("Settle the debt" if terms.settles else title)
        self.heading.setStretch(0, 0)
        self.heading.insertLayout(1, row(*self.partners.values(), STRETCH, gap=0), 1)
        self.title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        foot = Folding(gap=2).add(self._note, grow=1).add(row(self._loan, self._offer, gap=2))
        self.body.add(self._debt).add(self._columns, grow=1).add(self._deed, foot)

    def _chip(self, other: int, *, named: bool) -> Button:
        who, choose = self.view.seats[other], partial(self.trade_with, other)
        name = f"Trade with {who.name}"
        return Button(who.name * named, choose, Look.CHIP, token=who.token, height=34, name=name)

    def height_at(self, width: int) -> int:
        """With room for the longest list, so that nothing moves when the partner is changed."""
        public, pair = self.view.public, (self.seat, self._terms.to)
        held = {
            seat: len(deeds.deeds_of(public.owners, seat)) + len(public.players[seat].passes)
            for seat in (*pair, *self.partners)
        }
        more = max(held.values()) - max(held[seat] for seat in pair)
        return super().height_at(width) + theme.px(_ITEM * theme.text_size()) * more

    def show_view(self, view: MonopolyView) -> None:
        super().show_view(view)
        terms = self._terms
        for other, button in self.partners.items():
            button.choose(other == terms.to).update()
        sides = {
            self.seat: (terms.give, self._first.give),
            terms.to: (terms.take, self._first.take),
        }
        debt = mercy.debt_between(view.public, *sides) if terms.settles else None
        self._sides = {
            seat: _Side(view, seat, bundle, first, self._read)
            for seat, (bundle, first) in sides.items()
            if debt is None or seat == debt.seat
        }
        with keeping_focus(self):
            self._columns.refill()
            self._columns.add(*(side.layout for side in self._sides.values()), grow=1)
        for side in self._sides.values():
            for item in side.items:
                item.noticed.connect(self.show_deed)
        self.show_deed(next(iter(terms.take.deeds + terms.give.deeds), self._deed.site))
        self._read()

    def show_deed(self, site: int | None) -> None:
        if site in GROUP_OF:
            self._deed.show_deed(self.view, site)

    def trade_with(self, other: int) -> None:
        if other != self._terms.to:
            self._terms = replace(self._terms, to=other, take=Bundle())
            self.show_view(self.view)

    def _toggle_loan(self) -> None:
        self._terms = replace(self._terms, loan=not self._terms.loan)
        self._read()

    def _read(self) -> None:
        view, bundles = self.view, {seat: side.bundle for seat, side in self._sides.items()}
        give, take = (bundles.get(seat, Bundle()) for seat in (self.seat, self._terms.to))
        self._terms = terms = replace(self._terms, give=give, take=take)
        self._debt.setText(shortfall(view, self.seat, terms))
        self._debt.setVisible(bool(self._debt.text()))
        self._loan.choose(terms.loan).setVisible(view.house.loans)
        self._note.setText(view.why_not(self.seat, terms) or small_print(view, self.seat, terms))

    def propose(self) -> None:
        if all(side.cash.commit() for side in self._sides.values()):
            self.host.play(self.seat, self._terms)
