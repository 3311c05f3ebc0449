"""The table: the game's board at the left; its players, the prompt and the commentary beside it."""

import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Remark
from compendium.engine.match import Match, TakeBack
from compendium.kit import theme
from compendium.kit.board import Board
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import row
from compendium.kit.motion import Cue
from compendium.kit.text import Prose, announce
from compendium.kit.toast import hush, say
from compendium.kit.tokens import Faces
from compendium.shell.parts.caption import Caption
from compendium.shell.parts.commentary import Commentary
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.parts.sheet import Overlay, Sheet, ask_twice
from compendium.shell.parts.side import Side, table_layout
from compendium.shell.parts.zoom import ZoomButton
from compendium.shell.screens.table.calls import Calls, Ribbon
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.hints import Hints
from compendium.shell.screens.table.host import TableHost
from compendium.shell.screens.table.prompter import Prompter
from compendium.shell.screens.table.relay import Relay
from compendium.shell.screens.table.skipper import Skipper
from compendium.shell.services.audio import Audio
from compendium.shell.services.display import Display
from compendium.shell.services.reporter import Reporter
from compendium.shell.services.routes import Routes
from compendium.shell.services.telly import Telly
from compendium.shell.sheets.rule_names import rules_title
from compendium.store.store import Store

RESULT_DELAY_MS = 1800


class TableScreen(Screen):
    """Its sheets are imported when first opened, which spares "Play on" a tenth of its time."""

    has_a_board = True

    def __init__(
        self,
        go: Routes,
        store: Store,
        display: Display,
        audio: Audio,
        reporter: Reporter,
        telly: Telly,
        match: Match,
    ) -> None:
        super().__init__(f"{match.game.description.title} table")
        self._go, self._store, self._display, self._audio = go, store, display, audio
        self._shielding, self._id = reporter.shielding, match.id
        self._ours = store.presets.of(match.game)
        tie = store.cups.tie_of(match.id) if match.id else None
        self._billing = tie[1].billing(tie[2]) if tie else ""
        self._titles: dict[object, str] = {}
        self.conductor = conductor = Conductor(self, match, display, reporter.shielding)
        self.viewpoint = conductor.viewpoint
        Faces(self, match.house.faces())
        self.host = TableHost(self, conductor, display, audio)
        self.board: Board[Any] = pkgutil.resolve_name(match.game.board)(
            self.host, self.viewpoint.view()
        )
        conductor.performance.board = self.board
        self.prompter = Prompter(conductor, self.board, self.show_result)
        self.prompt = self.prompter.prompt
        self.commentary = Commentary(self, self.viewpoint)
        self._hints = Hints(conductor, self.board, self.prompt)
        self._subtitle = subtitle()
        self._take_back = Button("Take back", self._ask_to_take_back, Look.BAR, icon="undo")
        self._redo = Button("Redo", conductor.redo, Look.BAR, icon="next")
        self._put_right = Button("Put it right", self._offer_ruling, Look.BAR, icon="people")
        self._calls = Calls(self, conductor)
        self._hint = Button("Hint", self._hints.ask, Look.BAR, icon="hint")
        self._pause = Button("Pause", self.pause, Look.BAR, icon="pause")
        self._result_timer = QTimer(self, singleShot=True, interval=RESULT_DELAY_MS)
        self._warm_up = QTimer(self, singleShot=True, interval=400)
        self._lay_out()
        self._skippers = [
            Skipper(part, self.prompter.press_main) for part in (self.board, self.prompt)
        ]
        self._connect()
        self.relay = Relay(conductor, telly)
        self._show_position()
        conductor.open()

    def _lay_out(self) -> None:
        # Redo comes and goes, so it stands where it cannot push another button aside.
        tools = [
            self._redo,
            ZoomButton(self.board),
            self._put_right,
            self._take_back,
            self._hint,
            self._pause,
            Button("Rules", self._show_rulebook, Look.BAR, icon="book"),
        ]
        title = self.viewpoint.game.description.title
        prompts = [self.prompt, self.prompter.curtain, self.prompter.tray, self._calls]
        self._side = Side(self.board, prompts, self.commentary)
        self.caption = Caption(self, self._side)
        bar = top_bar(self._go.shelf, title, self._subtitle, *tools)
        self.setLayout(table_layout(bar, self.board, self._side))
        self._ribbon = Ribbon(self, self.board)

    def _connect(self) -> None:
        conductor, performance, host = self.conductor, self.conductor.performance, self.host
        performance.caught_up.connect(self.commentary.retell)
        performance.began.connect(self._begin_acting)
        conductor.viewer_changed.connect(self._turn_to_viewer)
        performance.cued.connect(self._wait_for)
        performance.happening.connect(lambda remark: host.sound(remark.sound))
        performance.happened.connect(self._comment)
        performance.overruled.connect(self._ribbon.tell)
        performance.is_talking = lambda: self._audio.is_speaking
        self._audio.fell_silent.connect(conductor.carry_on)
        conductor.hurried.connect(self._audio.hush)
        conductor.settled.connect(self._settle)
        conductor.throw_wanted.connect(self.prompter.ask_for_throw)
        conductor.unsaved.connect(self._offer_to_try_again)
        conductor.stalled.connect(self._stall)
        host.main_pressed.connect(self.prompter.press_main)
        host.pause_wanted.connect(self.pause)
        host.narrated.connect(self.prompter.narrate)
        self.prompt.said.connect(self._tell_the_reader)
        self.board.changed.connect(self._board_changed)
        self._result_timer.timeout.connect(self._celebrate)
        self._warm_up.timeout.connect(self._audio.warm_up)

    def put_above_commentary(self, widget: QWidget) -> None:
        self._side.add(widget)

    def arrive(self) -> None:
        self._warm_up.start()
        self._suit_the_reader()
        self.relay.arrive()
        if self.viewpoint.result:
            self.show_result()

    def leave(self) -> None:
        self.conductor.hold("left")
        self.relay.leave()
        self._warm_up.stop()
        self._result_timer.stop()
        self._hints.drop()
        self._audio.hush()
        hush(self)

    # Showing the match

    def _comment(self, remark: Remark, secret: bool) -> None:
        self.commentary.add(remark)
        if self._display.preferences.spoken and not self.conductor.performance.skipping:
            self.host.speak(remark.text, secret=secret)

    def _tell_the_reader(self, prompt: str) -> None:
        """It is also read out whenever the table gets the focus back."""
        self.setAccessibleDescription(prompt)
        if prompt:
            announce(self, prompt)

    def _turn_to_viewer(self) -> None:
        """Someone else is at the screen, so nothing that the last one was told may linger."""
        self.commentary.retell()
        self._hints.drop()
        self.prompt.forget()
        self.caption.wipe()
        self._ribbon.wipe()
        self._audio.hush()
        hush(self)

    def _begin_acting(self) -> None:
        self._hints.drop()
        if not self.conductor.computer_moved_last:
            self._ribbon.wipe()
        self._result_timer.stop()
        self.prompt.rest()
        for skipper in self._skippers:
            skipper.cover()

    def _wait_for(self, cue: Cue) -> None:
        """A click anywhere on the board still goes on, so the pack or the dice can be clicked."""
        self._skippers[1].hide()
        self._take_back.set_why_not(self.conductor.taking_back.why_not)
        self.prompter.ask_for(cue)
        self._side.show_prompt()

    def _settle(self) -> None:
        for skipper in self._skippers:
            skipper.hide()
        self._show_position()
        self._side.show_prompt()
        self._suit_the_reader()
        self._hints.follow_the_curtain()
        if self.viewpoint.result:
            self._result_timer.start()

    def _show_position(self) -> None:
        view = self.viewpoint.view()
        with self._shielding():
            self.board.show_view(view)
        # Even if the board has failed, the prompt can go on from the view.
        self.board.view = view
        facts = self._billing or self._rules_title(), view.progress()
        self._subtitle.setText(" · ".join(filter(None, facts)))
        self._take_back.set_why_not(self.conductor.taking_back.why_not)
        self._redo.setVisible(self.conductor.can_redo)
        self._show_our_rules()
        self._hint.set_why_not(self._hints.why_not)
        self._pause.set_why_not(None if self.viewpoint.turn else "The game is over.")
        self.prompter.ask()

    def _show_our_rules(self) -> None:
        house, kind = self.viewpoint.house, self.viewpoint.house.writable()
        self._put_right.setVisible(bool(kind and house.values["rulings"] and self._id))
        over = "There is a choice to be made first." if self.viewpoint.turn else "The game is over."
        self._put_right.set_why_not(None if self.conductor.can_be_overruled else over)
        self._calls.refresh()

    def _rules_title(self) -> str:
        seen = self.viewpoint
        if seen.house not in self._titles:
            title = rules_title(seen.game, seen.house, len(seen.seats), self._ours)
            self._titles[seen.house] = title if self._id else "A lesson"
        return self._titles[seen.house]

    def _suit_the_reader(self) -> None:
        """A person's own typeface and text size follow their turn."""
        secrecy, turn = self.conductor.secrecy, self.viewpoint.turn
        seats = [secrecy.viewer, secrecy.awaited, turn.seat if turn else None]
        seat = next((self.viewpoint.seats[seat] for seat in seats if seat is not None), None)
        if seat and seat.people:
            with self._shielding():
                self._display.suit(self._store.record_book.members_of(self._id, seat))

    def _board_changed(self) -> None:
        if not self.conductor.acting:
            self.prompter.ask()
            self.conductor.carry_on()

    def _celebrate(self) -> None:
        self.host.sound("fanfare")
        self.show_result()

    def show_result(self) -> None:
        from compendium.shell.screens.table.result import ResultSheet

        self._result_timer.stop()
        if self.viewpoint.result:
            summary = self.board.summary()
            sheet = ResultSheet(self, self._go, self._store, self._id, self.viewpoint, summary)
            sheet.closed.connect(partial(self.relay.show_result, False))
            sheet.open()
            self.relay.show_result(True)

    def _offer_to_try_again(self, why: str, again: Callable[[], object]) -> None:
        sheet = Sheet(self, "That could not be saved", 720)
        sheet.main = Button("Try again", sheet.then(again), Look.MAIN)
        buttons = row().add(sheet.main, grow=3)
        buttons.add(Button("Back to the game", sheet.dismiss, height=54), grow=2)
        buttons.add(Button("Back to the shelf", sheet.then(self._go.shelf), height=54), grow=2)
        sheet.body.add(Prose(f"{why} The game is just as it was.", theme.Type(18)), buttons)
        sheet.open()

    # The tools in the top bar

    def _ask_to_take_back(self) -> None:
        conductor = self.conductor
        conductor.skip(to_cue=True)
        if conductor.taking_back is not TakeBack.IF_AGREED:
            conductor.take_back()
            return
        # Everyone is about to look at the screen.
        conductor.hide_secrets()
        why = "Chance has had its say, or something has been shown, since that move."
        question = f"{why} Does everyone agree to take it back?"
        ask_twice(self, question, "Everyone agrees", conductor.take_back)

    def pause(self) -> None:
        from compendium.shell.screens.table.pause import PauseSheet

        self.conductor.hide_secrets()
        PauseSheet(self, self._go, self._store, self._id, self.conductor, self._change_rules).open()

    def _offer_ruling(self) -> None:
        from compendium.shell.screens.table.rulings import RulingSheet

        self.conductor.hide_secrets()
        self.conductor.catch_up()
        RulingSheet(self, self.conductor).open()

    def _change_rules(self) -> None:
        from compendium.shell.screens.table.rule_change import RuleSheet

        self.conductor.hide_secrets()
        RuleSheet(self, self._store, self.conductor).open()

    def _show_rulebook(self) -> None:
        from compendium.shell.sheets.rules.rulebook import Rulebook

        seen = self.viewpoint
        change = self._change_rules if seen.turn else None
        Rulebook(self, seen.game, seen.house, seen.seats, change).open()

    def _stall(self, why: str) -> None:
        self.pause()
        say(self, why)

    # Play stops while anything covers the table, or the window is out of sight

    def covered_by(self, overlay: Overlay) -> None:
        super().covered_by(overlay)
        self.conductor.hold(overlay)
        overlay.closed.connect(partial(self.conductor.release, overlay))
        overlay.escaped.connect(self.conductor.hide_secrets)

    def showEvent(self, event: QShowEvent) -> None:
        self.conductor.release("hidden")

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.conductor.hold("hidden")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if not (self.conductor.hide_secrets() or self.board.cancel()):
                self._pause.click()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._take_back.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo.click()
        elif self.host.mover is not None and self.board.take_key(event):
            return
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.prompter.press_main()
