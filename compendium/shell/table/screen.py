"""The table: the game's board at the left; its players, the prompt and the commentary beside it."""

import pkgutil
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent

from compendium.engine import Advice, Event, Move, Offer, Turn
from compendium.engine.match import TakeBack
from compendium.kit import theme
from compendium.kit.board import Action, Board
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import column, holding, row
from compendium.kit.sheet import Overlay, ask_twice
from compendium.kit.text import Marked
from compendium.kit.toast import explaining, say
from compendium.shell.rulebook import Rulebook, rules_title
from compendium.shell.screen import Screen, subtitle, top_bar
from compendium.shell.table.commentary import Commentary, Said, log_sheet
from compendium.shell.table.conductor import Conductor
from compendium.shell.table.pause import PauseSheet, RuleSheet
from compendium.shell.table.prompt import Prompt
from compendium.shell.table.result import ResultScreen
from compendium.shell.table.skipper import Skipper
from compendium.shell.table.thinking import Thought
from compendium.store.matches import SavedMatch

if TYPE_CHECKING:
    from compendium.shell.window import Window

RECENT_ENTRIES = 40
RESULT_DELAY_MS = 1200


class Table(Screen):
    """It is also its board's `Host`."""

    def __init__(self, window: "Window", match: SavedMatch) -> None:
        super().__init__(window, f"{match.game.description.title} table")
        self.match = match
        self._ours = window.store.presets.of(match.game)
        self._title = (match.house, rules_title(match.game, match.house, self._ours))
        self.conductor = conductor = Conductor(self, match, lambda: window.preferences)
        self.board: Board[Any] = pkgutil.resolve_name(match.game.board)(
            self, match.view(conductor.viewer)
        )
        conductor.board = self.board
        self.prompt = Prompt()
        self.commentary = Commentary(lambda: log_sheet(self, self.commentary.lines).open())
        self._subtitle = subtitle()
        self._take_back = Button("Take back", self._ask_to_take_back, Look.BAR, icon="undo")
        self._redo = Button("Redo", partial(conductor.change, match.redo), Look.BAR, icon="next")
        self._hint = Button("Hint", self._ask_for_hint, Look.BAR, icon="hint")
        self._pause = Button("Pause", self.pause, Look.BAR, icon="pause")
        self._hinting = Thought(self)
        self._result_timer = QTimer(self, singleShot=True, interval=RESULT_DELAY_MS)
        self._result_timer.timeout.connect(self._celebrate)
        self._lay_out()
        self._skippers = [Skipper(part, conductor.skip) for part in (self.board, self.prompt)]
        conductor.began.connect(self._begin_acting)
        conductor.happened.connect(self._comment)
        conductor.settled.connect(self._settle)
        conductor.stalled.connect(self._stall)
        self.board.changed.connect(self._board_changed)
        self._recall_commentary()
        self._show_position()

    def _lay_out(self) -> None:
        saved = Marked("tick", theme.BRIGHT_BRASS, "Saved", theme.BODY, theme.CREAM)
        rules = Button("Rules", self._show_rulebook, Look.BAR, icon="book")
        tools = (
            holding(row(saved, margins=(10, 0))),
            self._take_back,
            self._redo,
            self._hint,
            self._pause,
            rules,
        )
        bar = top_bar(
            self.app.show_shelf, self.match.game.description.title, self._subtitle, *tools
        )
        side = column(*filter(None, [self.board.side]), self.prompt, gap=3).add(
            self.commentary, grow=1
        )
        self._side = holding(side)
        body = row(gap=8, margins=(9, 5, 8, 3)).add(self.board, grow=1).add(self._side)
        self.setLayout(column(bar, gap=0).add(body, grow=1))
        self.rescale()

    def rescale(self) -> None:
        self._side.setFixedWidth(theme.px(self.board.side_width))

    def arrive(self) -> None:
        QTimer.singleShot(400, self, self.app.speaker.warm_up)
        if self.match.result:
            self._show_result()

    def leave(self) -> None:
        self.conductor.hold("left")
        self._result_timer.stop()
        self._hinting.drop()

    # The board's host

    @property
    def turn(self) -> Turn | None:
        return self.match.turn

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        if confirm:
            ask_twice(self, confirm, label, partial(self.play, seat, move))
            return False
        with explaining(self):
            self.conductor.play(seat, move)
            return True
        return False

    def history(self) -> list[Event]:
        return self.match.history(self.conductor.viewer)

    def skip(self) -> None:
        self.conductor.skip()

    def sound(self, name: str) -> None:
        if not self.conductor.skipping:
            self.app.speaker.play(name)

    # Showing the match

    def _said(self, event: Event) -> Said | None:
        remark = self.match.remark(event)
        if remark is None:
            return None
        return None if remark.seat is None else self.match.seats[remark.seat].token, remark.text

    def _recall_commentary(self) -> None:
        journal, viewer = self.match.journal, self.conductor.viewer
        recent = range(max(0, len(journal) - RECENT_ENTRIES), len(journal))
        events = [event for n in recent for event in journal[n].events if event.is_seen_by(viewer)]
        self.commentary.replace(filter(None, map(self._said, events)))

    def _comment(self, event: Event) -> None:
        if said := self._said(event):
            self.commentary.add(said)
        if remark := self.match.remark(event):
            self.sound(remark.sound)

    def _begin_acting(self) -> None:
        self._hinting.drop()
        self._result_timer.stop()
        self.prompt.rest()
        for skipper in self._skippers:
            skipper.cover()

    def _settle(self) -> None:
        for skipper in self._skippers:
            skipper.hide()
        self._show_position()
        if self.match.result:
            self._result_timer.start()

    def _show_position(self) -> None:
        match = self.match
        self.board.show_view(match.view(self.conductor.viewer))
        if self._title[0] != match.house:
            self._title = (match.house, rules_title(match.game, match.house, self._ours))
        self._subtitle.setText(
            " · ".join(filter(None, [self._title[1], self.board.view.progress()]))
        )
        self._take_back.set_why_not(match.taking_back.why_not)
        self._redo.setVisible(bool(match.entry.redo))
        self._hint.set_why_not(self._why_no_hint())
        self._pause.set_why_not(None if match.turn else "The game is over.")
        self._ask()

    def _board_changed(self) -> None:
        if not self.conductor.acting:
            self._ask()
            self.conductor.carry_on()

    def _ask(self) -> None:
        match, turn = self.match, self.match.turn
        moment = match.position.latest
        if turn is None:
            result = Action("See the result", self._show_result, main=True)
            self.prompt.ask(None, self.board.prompt(), [result], [], moment)
            return
        seat = match.seats[turn.seat]
        if seat.is_computer:
            doing = "is waiting for you to finish." if self.board.is_busy else "is thinking…"
            who = f"The computer, for {seat.name}," if seat.people else seat.name
            self.prompt.ask(seat.token, f"{who} {doing}", [Action("Pause", self.pause)], [], moment)
            return
        own = self.board.buttons(turn.seat)
        offered = [self._action(turn.seat, offer) for offer in self.board.offers(turn.seat)]
        first = [action for action in own if action.main] + offered
        first = [action._replace(main=number == 0) for number, action in enumerate(first)]
        second = first[3:] + [action for action in own if not action.main]
        self.prompt.ask(seat.token, self.board.prompt(), first[:3], second, moment)

    def _action(self, seat: int, offer: Offer) -> Action:
        return Action(offer.label, partial(self.play, seat, offer.move, offer.confirm, offer.label))

    def _celebrate(self) -> None:
        self.sound("fanfare")
        self._show_result()

    def _show_result(self) -> None:
        self._result_timer.stop()
        if result := self.match.result:
            ResultScreen(self, result).open()

    # The tools in the top bar

    def _ask_to_take_back(self) -> None:
        self.skip()
        take_back: Callable[[], None] = partial(
            self.conductor.change, partial(self.match.take_back, agreed=True)
        )
        if self.match.taking_back is TakeBack.IF_AGREED:
            question = "The dice have been thrown, or something has been shown, since that move."
            ask_twice(
                self,
                f"{question} Does everyone agree to take it back?",
                "Everyone agrees",
                take_back,
            )
        else:
            take_back()

    def _why_no_hint(self) -> str | None:
        match, turn = self.match, self.match.turn
        if turn is None or match.seats[turn.seat].is_computer:
            return "Hints are for a person whose turn it is."
        if match.hints_left(turn.seat) == 0:
            return f"{match.seats[turn.seat].name} has no hints left. A house rule can allow more."
        return None

    def _ask_for_hint(self) -> None:
        self.skip()
        if why := self._why_no_hint():
            say(self, why)
        elif not self.prompt.is_hinting:
            self._hinting.ask(self.match.thinker(self.match.game.best_level), self._give_hint)

    def _give_hint(self, answer: Future[Advice]) -> None:
        assert self.match.turn
        seat, advice = self.match.turn.seat, answer.result()
        with explaining(self):
            self.conductor.change(partial(self.match.use_hint, seat))
            left = self.match.hints_left(seat)
            label = self.match.view(seat).label(seat, advice.move)
            words = f"{label}. {advice.reason}" + ("" if left is None else f" Hints left: {left}.")
            self.prompt.show_hint(words, partial(self.play, seat, advice.move))

    def pause(self) -> None:
        self.skip()
        PauseSheet(self).open()

    def change_rules(self) -> None:
        RuleSheet(self).open()

    def _show_rulebook(self) -> None:
        match = self.match
        Rulebook(
            self, match.game, match.house, match.seats, self.change_rules if match.turn else None
        ).open()

    def _stall(self, why: str) -> None:
        self.pause()
        say(self, why)

    # Play stops while anything covers the table, or the window is out of sight

    def covered_by(self, overlay: Overlay) -> None:
        self.conductor.hold(overlay)
        overlay.closed.connect(partial(self.conductor.release, overlay))

    def showEvent(self, event: QShowEvent) -> None:
        self.conductor.release("hidden")

    def hideEvent(self, event: QHideEvent) -> None:
        self.conductor.hold("hidden")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Space:
            if self.conductor.acting:
                self.skip()
            elif self.prompt.main:
                self.prompt.main.click()
        elif event.key() == Qt.Key.Key_Escape:
            if not self.board.cancel():
                self._pause.click()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._take_back.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo.click()
