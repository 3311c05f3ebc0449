"""The table as the telly shows it: a second board, which is only ever given the room's view."""

import pkgutil
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Remark, agreeing
from compendium.kit import paint, theme
from compendium.kit.board import Board
from compendium.kit.large_print import is_large
from compendium.kit.layout import column, discard, holding, row
from compendium.kit.motion import Cue
from compendium.kit.surfaces import Card
from compendium.kit.tokens import Badge
from compendium.shell.parts.commentary import Commentary
from compendium.shell.parts.onlooker import Onlooker
from compendium.shell.parts.telly_window import PAGE
from compendium.shell.screens.table.calls import Ribbon
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.performance import Performance
from compendium.shell.screens.table.placings import placings

ACROSS_THE_ROOM = 1.45
"""How many times larger than at the table the words are."""
WIDEST_SIDE = 540
"""With no rack or buttons to hold, the column leaves the rest to the board."""


class _Sentence(QWidget):
    text = ""

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(84 * max(ACROSS_THE_ROOM, theme.text_size())))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        kind = theme.heading(round(24 * max(ACROSS_THE_ROOM, theme.text_size())))
        with paint.painting_scaled(self) as (painter, rect):
            paint.paragraph(painter, rect, self.text, kind, theme.INK, paint.LEFT, least=14)


class _Viewer(Onlooker):
    def __init__(
        self, room: Performance, conductor: Conductor, say: Callable[[str, str | None], None]
    ) -> None:
        super().__init__(room.viewpoint)
        self._conductor, self._say = conductor, say

    @property
    def seconds_played(self) -> float:
        return super().seconds_played + self._conductor.seconds_this_turn

    def narrate(self, sentence: str, token: str | None = None) -> None:
        self._say(sentence, token)


class Broadcast(QWidget):
    def __init__(self, conductor: Conductor) -> None:
        super().__init__()
        self._conductor, self.room = conductor, conductor.room_performance(self)
        self.viewpoint = seen = self.room.viewpoint
        self.sentence, self._badge = _Sentence(), Badge(None, 64)
        self.board: Board[Any] = pkgutil.resolve_name(seen.game.board)(
            _Viewer(self.room, conductor, self._say), seen.view()
        )
        self.room.board = self.board
        self.commentary = Commentary(self, seen, least_size=ACROSS_THE_ROOM)
        self._result: QWidget | None = None
        self._lay_out()
        self.room.caught_up.connect(self.commentary.retell)
        self.room.caught_up.connect(self._say_what_is_awaited)
        self.room.happened.connect(self._comment)
        self.room.overruled.connect(self._ribbon.tell)
        self.room.cued.connect(self._wait_for)
        self.room.finished.connect(self._show_position)
        conductor.settled.connect(self._say_what_is_awaited)
        self._show_position()

    def _lay_out(self) -> None:
        board = self.board
        words = row(board.picture or self._badge, gap=12, margins=(18, 12))
        side = column(*filter(None, [board.side]), Card(words.add(self.sentence, grow=1)), gap=4)
        self._side = holding(side.add(self.commentary, grow=1))
        # Televisions often lose the edges of their picture.
        self._table = holding(row(gap=8, margins=(20, 14)).add(board, grow=1).add(self._side))
        self._pages = column(self._table)
        self.setLayout(self._pages)
        self._ribbon = Ribbon(self._table, board)
        unseen = holding(column(*filter(None, [board.hand, board.below, board.glance])))
        unseen.setParent(self)
        unseen.hide()
        self.rescale()

    def rescale(self) -> None:
        """In large print the page may be drawn smaller, and the column then keeps its share."""
        grown = min(self.width() / PAGE.width(), self.height() / PAGE.height())
        scale = max(theme.scale(), grown) if is_large() else theme.scale()
        self._side.setFixedWidth(round(min(self.board.side_width, WIDEST_SIDE) * scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def _say(self, sentence: str, token: str | None) -> None:
        self.sentence.text = agreeing(sentence, self.viewpoint.seats)
        self.sentence.update()
        self._badge.set_token(token)

    def _comment(self, remark: Remark) -> None:
        self.commentary.add(remark)

    def _wait_for(self, cue: Cue) -> None:
        self._say(cue.sentence, cue.token)

    def _show_position(self) -> None:
        with self.room.shield():
            self.board.show_view(self.viewpoint.view())
        self._say_what_is_awaited()

    def _say_what_is_awaited(self) -> None:
        """Who has the laptop is plain for the room to see. What it shows them is never asked."""
        if self.room.running:
            return
        secrecy, turn, seats = self._conductor.secrecy, self.viewpoint.turn, self.viewpoint.seats
        if secrecy.awaited not in (None, secrecy.last_at_screen):
            assert secrecy.awaited is not None
            seat = seats[secrecy.awaited]
            self._say(f"Pass the laptop to {seat.name}.", seat.token)
        elif secrecy.stops_play and secrecy.viewer is not None:
            seat = seats[secrecy.viewer]
            self._say(f"{seat.name} is having a private look.", seat.token)
        elif turn and (seat := seats[turn.seat]).is_computer:
            self._say(f"{seat.name} is playing…", seat.token)
        elif asking := self.viewpoint.asking:
            self._say(asking.prompt(seats[asking.seat].name), seats[asking.seat].token)
        else:
            with self.room.shield():
                prompted = self.board.prompted()
                prompted = turn.seat if turn and prompted is None else prompted
                self._say(self.board.prompt(), None if prompted is None else seats[prompted].token)

    @property
    def shows_result(self) -> bool:
        return self._result is not None

    def show_result(self, *, shown: bool) -> None:
        if self._result:
            self._pages.removeWidget(self._result)
            discard(self._result)
            self._result = None
        if shown and self.viewpoint.result:
            self._result = holding(placings(self.viewpoint, self.board.summary()))
            self._pages.addWidget(self._result)
        self._table.setVisible(not self._result)
