"""The result: who won, everyone's place, the game's own summary, and a rematch."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from compendium.engine import Result, ordinal
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.sheet import Overlay
from compendium.kit.surfaces import Card, Scroll, Slip, draw_baize
from compendium.kit.text import Label, Line, announce
from compendium.kit.tokens import Badge
from compendium.shell.podium import Podium
from compendium.shell.save_card import verdict
from compendium.store.matches import SavedMatch

if TYPE_CHECKING:
    from compendium.shell.table.screen import Table

DEAF_MS = 2000
"""Someone who is still tapping the space bar must not skip the result."""


class ResultScreen(Overlay):
    def __init__(self, table: "Table", result: Result) -> None:
        super().__init__(table, "The result")
        self._table = table
        seats = table.match.seats
        winners = [*(seats[seat] for seat in result.winners), *result.other_winners]
        self._headline = verdict(result, seats) + ("!" if winners else "")
        app, cup = table.app, table.app.store.cups.of_match(table.match.id)
        again = Button("Play again", self._rematch, Look.MAIN)
        if cup is not None:
            again = Button("Back to the cup", partial(app.show_cup, cup), Look.MAIN)
        left = column(
            Podium([winner.token for winner in winners]),
            Label(
                self._headline,
                theme.heading(40 if len(self._headline) < 26 else 26),
                align=paint.CENTRE,
            ),
            Label(result.reason, theme.Type(17, italic=True), theme.SEPIA, paint.CENTRE),
            gap=6,
            margins=(28, 22),
        )
        left.add(Scroll(self._places(result), "Places", readable=True), grow=1)
        leave = row(
            Button("See the board", self.dismiss),
            Button("Look back", partial(app.replay, table.match.id)),
            Button("Back to the shelf", app.show_shelf),
            gap=2,
        )
        cards = row(gap=10, margins=16)
        self._again = again
        placings = Card(left.add(again, leave))
        if summary := table.board.summary():
            cards.add(placings, grow=2).add(Card(column(summary, margins=(30, 24))), grow=3)
        else:
            cards.add(STRETCH).add(placings, grow=2).add(STRETCH)
        self.setLayout(cards)

    def _places(self, result: Result) -> Box:
        match = self._table.match
        page = column(gap=4)
        for number in sorted(range(len(match.seats)), key=result.places.__getitem__):
            seat, place = match.seats[number], result.places[number]
            line = row(
                Line(
                    ordinal(place) if result.winners or result.other_winners else "–",
                    theme.bold(18),
                    theme.SEPIA,
                ),
                Badge(seat.token, 34),
                gap=10,
                margins=(14, 4),
            )
            line.add(Line(seat.name, theme.heading(20)), grow=1)
            line.add(Line(match.rules.score_text(result.scores[number]), theme.bold(20)))
            page.add(Slip(line, lit=place == 1))
        for record in result.records:
            feat = f"{record.label}: {record.text}, {match.seats[record.seat].name}"
            page.add(Label(feat, theme.NOTE, theme.SEPIA, paint.CENTRE))
        return page.add(STRETCH)

    def open(self) -> None:
        super().open()
        QTimer.singleShot(DEAF_MS, self, lambda: setattr(self, "main", self._again))
        announce(self, self._headline)

    def _rematch(self) -> None:
        match = self._table.match
        today = match.seats_today() if isinstance(match, SavedMatch) else match.seats
        seats = [replace(seat, level=None) if seat.people else seat for seat in today]
        self._table.app.start(match.game, seats, match.house)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_baize(painter, rect)
