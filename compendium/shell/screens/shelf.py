"""The first screen: the games in their cabinet, and the matches to carry on."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import CompendiumError, Description
from compendium.engine.discovery import installed_games
from compendium.kit import paint, theme
from compendium.kit.art import draw_icon, draw_picture
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.surfaces import Scroll, Walnut, draw_walnut
from compendium.kit.text import Label, Line
from compendium.kit.toast import say
from compendium.shell.parts.emblem import draw_sunrise
from compendium.shell.parts.save_card import Blurb, SaveCard
from compendium.shell.parts.screen import Bar, Screen
from compendium.shell.services.display import Display
from compendium.shell.services.routes import Routes
from compendium.shell.services.storage import Storage

HEAD, FOOT, PLANK = 64, 132, 12
MOST_IN_A_ROW = 4


class Lid(Pressable):
    radius = 4.0

    def __init__(self, game: Description, go: Routes) -> None:
        super().__init__(game.title, partial(go.set_up, game))
        self._game = game
        self.setAccessibleDescription(f"{game.players}, {game.minutes} minutes")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        game = self._game
        rect = rect.adjusted(0, 4, 0, 3).translated(0, -3 if self.underMouse() else 0)
        paint.shadow(painter, rect, 4)
        paint.box(painter, rect, QColor(game.colour), None, 4)
        face = rect.adjusted(0, 0, 0, -7)
        paint.box(painter, face, theme.CREAM, None, 4)
        picture = face.adjusted(8, 8, -8, -57)
        draw_picture(painter, game.lid, picture)
        paint.box(painter, picture, None, theme.INK)
        title = QRectF(picture.left(), picture.bottom() + 6, picture.width(), 28)
        kind, name = theme.heading(21, 1.4), game.title.upper()
        if paint.text_width(name, kind._replace(size=16)) > title.width():
            kind, name = theme.heading(21), game.title
        paint.words(painter, title, name, kind, least=12)
        facts = (("people", game.players), ("clock", f"{game.minutes} minutes"))
        x = (
            face.center().x()
            - sum(paint.text_width(text, theme.NOTE) + 44 for _, text in facts) / 2
            + 8
        )
        for icon, text in facts:
            draw_icon(painter, icon, QPointF(x + 10, face.bottom() - 14), theme.OLD_BRASS, 20)
            area = QRectF(x + 24, face.bottom() - 24, 200, 20)
            x += paint.words(painter, area, text, theme.NOTE, theme.SEPIA, paint.LEFT) + 44


class _Plank(QWidget):
    """One shelf of the cabinet. Its boxes keep their shape, and stand in the middle."""

    def __init__(self, lids: list[Lid]) -> None:
        super().__init__()
        self._lids = lids
        for lid in lids:
            lid.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(220))

    def resizeEvent(self, event: object) -> None:
        gap, count = theme.px(10), len(self._lids)
        width = (self.width() - 2 * theme.px(12) - gap * (count - 1)) // count
        height = min(self.height() - theme.px(PLANK + 6), width - theme.px(20))
        width = min(width, round((height - theme.px(60)) * 2.5), theme.px(740))
        left = (self.width() - width * count - gap * (count - 1)) // 2
        for number, lid in enumerate(self._lids):
            lid.setGeometry(
                left + number * (width + gap),
                self.height() - theme.px(PLANK) - height,
                width,
                height,
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            plank = QRectF(0, rect.bottom() - PLANK, rect.width(), PLANK)
            draw_walnut(painter, plank, theme.SHELF)
            painter.fillRect(plank.adjusted(0, 0, 0, 1.5 - PLANK), theme.faded(theme.BRASS, 0.45))
            painter.fillRect(plank.adjusted(0, PLANK - 2, 0, 0), theme.FRAME)


class _Head(Bar):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(0, theme.px(HEAD)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        if not theme.is_magnified():
            draw_sunrise(painter, QPointF(52, 44), 25)


class _Heading(QWidget):
    """Magnified, the shelf has no room for it."""

    def __init__(self, layout: Box) -> None:
        super().__init__()
        self.setLayout(layout)
        if theme.is_magnified():
            self.hide()

    def rescale(self) -> None:
        self.setHidden(theme.is_magnified())


class _Foot(Walnut):
    def minimumSizeHint(self) -> QSize:
        return (
            super()
            .minimumSizeHint()
            .expandedTo(QSize(0, theme.px(FOOT * (not theme.is_magnified()))))
        )


class Shelf(Screen):
    def __init__(self, go: Routes, storage: Storage, display: Display) -> None:
        super().__init__("The shelf")
        self._go, self._storage, self._display = go, storage, display
        title = row(
            Line("PARLOUR COMPENDIUM", theme.heading(29, 1.6), theme.BRIGHT_BRASS),
            Line("What shall we play?", theme.Type(18, italic=True), theme.CREAM),
            STRETCH,
            gap=10,
        )
        places = (
            Button("Games night", go.set_up_cup, Look.BARE, icon="cup"),
            Button("Record book", go.record_book, Look.BARE, icon="book"),
            Button("Saved games", go.saves, Look.BARE, icon="clock"),
        )
        tools = (
            Button("Family", go.family, Look.BARE, icon="people"),
            Button("Settings", go.settings, Look.BARE, icon="cog"),
        )
        self._head = row(gap=0).add(title, grow=1)
        self._head.add(row(row(*places, gap=0), row(*tools, gap=0), gap=0))
        self._saves, self._planks, self._across = row(gap=10), column(gap=0), 0
        # A scrolling area adds a tenth to the start-up, so only a crowded cabinet has one.
        crowded = len(installed_games()) > 2 * MOST_IN_A_ROW
        cabinet = row(Scroll(self._planks, "Games") if crowded else self._planks, margins=(12, 0))
        self._foot, self._column = _Foot(self._saves), column(_Head(self._head), gap=0)
        self.lay_out(self._column.add(cabinet, grow=1).add(self._foot))
        self.rescale()

    def rescale(self) -> None:
        """Magnified, the cabinet is long, so the games to carry on come before it."""
        magnified = theme.is_magnified()
        self._head.set_margins((6, 6, 2, 2) if magnified else (90, 0, 18, 2))
        self._saves.set_margins((12, 8) if magnified else (28, 8, 24, 8))
        if (across := 2 if magnified else MOST_IN_A_ROW) != self._across:
            self._across = across
            self._planks.refill(*self._fill_planks())
            self._column.removeWidget(self._foot)
            self._column.insertWidget(1 if magnified else 2, self._foot)

    def _fill_planks(self) -> list[QWidget]:
        lids = [Lid(game, self._go) for game in installed_games().values()]
        if not lids:
            return [Label("No games are installed.", theme.heading(26), theme.CREAM, paint.CENTRE)]
        if self._across == 2:
            return [_Plank(lids[first : first + 2]) for first in range(0, len(lids), 2)]
        rows = max(-(-len(lids) // self._across), 1 + (len(lids) > 3))
        cuts = [len(lids) * number // rows for number in range(rows + 1)]
        return [_Plank(lids[cuts[number] : cuts[number + 1]]) for number in range(len(cuts) - 1)]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.is_painted:
            QTimer.singleShot(0, self, self.list_saves)
        super().paintEvent(event)
        with paint.painting_scaled(self) as (painter, rect):
            for left in (0, rect.width() - 12):
                painter.fillRect(QRectF(left, 0, 12, rect.height()), theme.WALNUT)
            paint.box(painter, rect.adjusted(12, 0, -12, 0), None, theme.FRAME, 0, 2)

    def list_saves(self) -> None:
        try:
            saves = self._to_carry_on()[:2]
            self._display.suit(())
        except CompendiumError as error:
            self._saves.refill()
            self._saves.add(
                Label(str(error), theme.Type(18, 600), theme.CREAM, paint.CENTRE), grow=1
            )
            self._saves.add(Button("Try again", self._go.shelf, Look.MAIN))
            return
        if why := self._storage.store.db.trouble:
            say(self, f"{why} To copy them out, go to Saved games.")
        if not saves:
            self._welcome()
            return
        title = Line("Carry on", theme.heading(30), theme.BRIGHT_BRASS)
        aside = Line("where you left off", theme.Type(17, italic=True), theme.CREAM)
        self._saves.refill(
            _Heading(column(STRETCH, title, aside, STRETCH, gap=0, margins=(0, 0, 12, 0)))
        )
        for (blurb, carry_on), look in zip(saves, (Look.MAIN, Look.PLAIN), strict=False):
            play = Button("Play on", carry_on, look, icon="play", height=46)
            self._saves.add(SaveCard(blurb, play), grow=1)
        if len(saves) == 1:
            self._saves.add(STRETCH)

    def _welcome(self) -> None:
        words = "Choose a box. Every game saves itself after each move, and waits for you here."
        welcome = column(STRETCH, gap=0)
        welcome.add(Label(words, theme.Type(18, italic=True), theme.CREAM, paint.CENTRE))
        if self._storage.store.is_blank:
            bring = Button("Bring our games from another PC…", self._go.move_in, Look.BAR)
            welcome.add(row(STRETCH, bring, STRETCH))
        self._saves.refill(welcome.add(STRETCH))

    def _to_carry_on(self) -> list[tuple[Blurb, Callable[[], None]]]:
        go, store = self._go, self._storage.store
        matches = store.matches.with_standings(store.matches.to_carry_on(2))
        saves: list[tuple[Blurb, Callable[[], None]]] = [
            *((Blurb.of_match(s), partial(go.carry_on, s.id)) for s in matches),
            *((Blurb.of_cup(c), partial(go.cup, c.id)) for c in store.cups.latest(unfinished=True)),
        ]
        return sorted(
            saves, key=lambda save: (save[0].updated > time.time() + 60, -save[0].updated)
        )
