"""The card that lists who is playing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Face, HouseRules, Seat
from compendium.engine.helping import advantages
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Dropdown
from compendium.kit.layout import STRETCH, Box, column, keeping_focus, row
from compendium.kit.pictures import draw_own, is_sound
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Label, Line
from compendium.kit.tokens import Badge, Faces, token_name
from compendium.shell.parts.save_card import LidPicture
from compendium.shell.screens.setup.casting import CastingSheet, cast_in
from compendium.shell.screens.setup.helping import HelpingHandSheet, advantages_in_words
from compendium.shell.screens.setup.line_up import LineUp
from compendium.shell.screens.setup.sheets import AddPlayers, ChangePlayer

LONGEST_IN_AN_OFFER = 7
MOST_LEVELS_ABREAST = 4
LID, LEAST_LID, LID_AND_LIST = 172, 80, 464
INDENT = 56
"""To where the names begin."""
_ANY_WIDTH = 16_000


class _Grip(Badge):
    """A player's token, which is dragged to change the order. "Change" does so by keyboard."""

    def __init__(self, token: str, shift: Callable[[int], None]) -> None:
        super().__init__(token, 48)
        self._shift = shift
        self.setCursor(Qt.CursorShape.SizeVerCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if places := round((event.position().y() - self.height() / 2) / theme.px(66)):
            self._shift(places)


class _Lid(LidPicture):
    own: bytes | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not is_sound(self.own):
            super().paintEvent(event)
            return
        with paint.painting_scaled(self) as (painter, rect):
            draw_own(painter, self.own, rect)
            paint.box(painter, paint.inset(rect, 0.5), None, theme.INK)


class PlayersCard(Card):
    def __init__(
        self, screen: QWidget, line_up: LineUp, use: Callable[[HouseRules], object]
    ) -> None:
        self._screen, self._line_up, self._use = screen, line_up, use
        game = line_up.game
        self._house = game.house_rules()
        self._cast: list[str] = []
        self._places = Line("", theme.BODY, theme.SEPIA)
        self._list = column(gap=6)
        self._add = Button("Add a player", self.add_players, Look.ADD, icon="plus", height=48)
        self._add.radius = 8
        heading = row(
            Line("Who’s playing?", theme.heading(26)), STRETCH, self._places, margins=(6, 2)
        )
        inner = column(heading, gap=4, margins=(4, 4, 4, 0)).add(
            Scroll(self._list, "Players"), grow=1
        )
        inner.add(self._add, Label(game.who_starts, theme.ASIDE, theme.SEPIA, paint.CENTRE))
        self._lid = _Lid(game.description.lid, 100, LID)
        super().__init__(column(self._lid, inner, gap=2, margins=16))
        self._faces = Faces(self, {})
        self.refresh()

    def rescale(self) -> None:
        width = theme.px(428)
        self.setMinimumWidth(0 if theme.is_magnified() else width)
        self.setMaximumWidth(_ANY_WIDTH if theme.is_magnified() else width)
        self._lid.setFixedHeight(theme.px(self._lid_height))
        self._lid.setVisible(self._lid_height >= LEAST_LID and not theme.is_magnified())

    def showEvent(self, event: QShowEvent) -> None:
        """Only now do the tokens have this edition's names."""
        if any(seat.token in self._faces.faces for seat in self._line_up.seats):
            self.refresh()

    def add_players(self) -> None:
        AddPlayers(self._screen, self._line_up).open()

    def follow(self, house: HouseRules) -> None:
        """Some rules leave room for fewer than the box says, and some are one player's own."""
        seats, before, self._house = range(len(self._line_up.seats)), self._house, house
        faces, self._faces.faces = self._faces.faces, house.faces()
        self._lid.own = self._faces.faces.get("lid", Face()).picture
        self._lid.update()
        helped = any(advantages(before, seat) != advantages(house, seat) for seat in seats)
        if helped or faces != house.faces() or self._cast != cast_in(house, self._line_up.seats):
            self.refresh()
        about = self._line_up.game.description
        counts = range(about.max_players, about.min_players - 1, -1)
        most = next(filter(house.allows, counts), about.max_players)
        self._places.setText(f"{len(self._line_up.seats)} of {most} places")

    def refresh(self) -> None:
        line_up = self._line_up
        self._cast = cast_in(self._house, line_up.seats)
        slips = [self._slip(number, seat) for number, seat in enumerate(line_up.seats)]
        with keeping_focus(self):
            self._list.refill(*slips, STRETCH)
        # The lid gives way to a long list, so that nobody is out of sight.
        listed = sum(slip.sizeHint().height() / theme.scale() + 6 for slip in slips)
        self._lid_height = max(0, min(LID, LID_AND_LIST - listed))
        self.rescale()

    def _slip(self, number: int, seat: Seat) -> Slip:
        line_up = self._line_up
        words = column(STRETCH, Line(seat.name, theme.heading(20)), gap=0)
        words.add(*self._character(number), self._below(number, seat), STRETCH)
        grip = _Grip(seat.token, lambda places: line_up.move(number, number + places))
        line = row(grip, gap=8).add(words, grow=1)
        line.add(
            Button("Change", partial(self._change, number), Look.LINK, name=f"Change {seat.name}"),
            Button(
                "",
                partial(line_up.remove, number),
                Look.BARE,
                icon="x",
                height=30,
                name=f"Remove {seat.name}",
            ),
        )
        layout = column(line, gap=0, margins=(10, 6, 4, 6))
        if seat.level and len(line_up.game.levels) > 1:
            layout.add(self._levels(seat, seat.level, partial(line_up.set_level, number)))
        if own := advantages_in_words(self._house, number):
            layout.add(column(Label(own, theme.NOTE, theme.RED), margins=(INDENT, 0, 4, 0)))
        return Slip(layout)

    def _levels(self, seat: Seat, chosen: str, choose: Callable[[str], object]) -> Box:
        levels = list(self._line_up.game.levels)
        # Nobody wants to play a coin toss where there are real levels to choose from.
        levels = levels[1:] if len(levels) > 2 else levels
        if len(levels) > MOST_LEVELS_ABREAST:
            rungs = {one: f"{n} of {len(levels)}: {one.title()}" for n, one in enumerate(levels, 1)}
            ladder = Dropdown(f"{seat.name}’s level", rungs, chosen, choose)
            return row(ladder, STRETCH, margins=(INDENT, 0, 4, 0))
        chips = [
            Button(
                level.title(),
                partial(choose, level),
                Look.CHIP,
                height=30,
                name=f"{seat.name}: {level}",
            ).choose(level == chosen)
            for level in levels
        ]
        return row(*chips, gap=0, margins=(18 if len(levels) > 3 else INDENT, 0, 4, 0))

    def _character(self, number: int) -> list[Box]:
        if number >= len(self._cast):
            return []
        label, name = f"as {self._cast[number]}", self._line_up.seats[number].name
        choose = partial(self._recast, number)
        return [row(Button(label, choose, Look.LINK, height=18, name=f"{name} {label}"), STRETCH)]

    def _recast(self, number: int) -> None:
        CastingSheet(self._screen, self._house, self._line_up.seats, number, self._use).open()

    def _below(self, number: int, seat: Seat) -> Line | Box:
        if seat.people and self._line_up.game.helping_hands:
            offer = f"Give {seat.name} a helping hand"
            label = offer if len(seat.name) <= LONGEST_IN_AN_OFFER else "Give a helping hand"
            link = Button(label, partial(self._help, number), Look.LINK, height=18, name=offer)
            return row(link, STRETCH)
        kind = " · computer" if seat.is_computer else " · team" if len(seat.people) > 1 else ""
        return Line(token_name(seat.token) + kind, theme.NOTE, theme.SEPIA)

    def _help(self, number: int) -> None:
        game, names = self._line_up.game, [seat.name for seat in self._line_up.seats]
        HelpingHandSheet(self._screen, game, self._house, names, number, self._use).open()

    def _change(self, number: int) -> None:
        ChangePlayer(self._screen, self._line_up, number).open()
