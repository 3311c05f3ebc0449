"""Looking back over a stored match, a move at a time."""

import pkgutil
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from compendium.engine import Advice, Appraisal, CompendiumError, Event, Move, View
from compendium.engine.branching import why_not_branch
from compendium.engine.chance import new_seed
from compendium.engine.viewpoint import Viewpoint
from compendium.kit import theme
from compendium.kit.board import Board
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Folding
from compendium.kit.layout import column, row
from compendium.kit.motion import Animator, Motion
from compendium.kit.surfaces import Card
from compendium.kit.text import Prose
from compendium.kit.toast import hush, say
from compendium.kit.tokens import Faces
from compendium.shell.parts.caption import Caption
from compendium.shell.parts.commentary import Commentary
from compendium.shell.parts.look_back import Appraised, LookBack, PlaysSheet
from compendium.shell.parts.onlooker import Onlooker
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.parts.side import Side, table_layout
from compendium.shell.parts.timeline import Timeline
from compendium.shell.parts.zoom import ZoomButton
from compendium.shell.services.audio import Audio
from compendium.shell.services.display import Display
from compendium.shell.services.routes import Routes
from compendium.shell.services.thinking import Thought
from compendium.store.matches import Matches

SECONDS_BETWEEN_MOVES = 0.9
MOVES_OF_COMMENTARY = 9


class _Viewer(Onlooker):
    def __init__(self, replay: "Replay", viewpoint: Viewpoint, audio: Audio) -> None:
        super().__init__(viewpoint)
        self._replay, self._audio = replay, audio

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        say(self._replay, "This is a replay, so no move can be made.")
        return False

    def press_main(self) -> None:
        self._replay.toggle()

    pause = press_main

    def peek(self, seat: int) -> None:
        raise CompendiumError("In a replay, secrets are shown only once the game is over.")

    def read_aloud(self, text: str, *, secret: bool = False) -> None:
        say(self._replay, "Nothing is read aloud in a replay.")

    def skip(self) -> None:
        self._replay.animator.skip()

    def sound(self, name: str) -> None:
        self._audio.play(name)


class Replay(Screen):
    """An unfinished game is shown as the whole room saw it; any other, with its hands open."""

    has_a_board = True

    def __init__(
        self, go: Routes, matches: Matches, display: Display, audio: Audio, match_id: int
    ) -> None:
        self._match = match = matches.open(match_id)
        title = match.game.description.title
        super().__init__(f"Replay of {title}")
        self._go, self._matches, self._display = go, matches, display
        self._hands_open = match.is_transcript or match.result is not None
        self.viewpoint = Viewpoint(match, hands_open=self._hands_open)
        self._line, moments = self.viewpoint.outline()
        self._stand_at(0)
        self.board: Board[Any] = pkgutil.resolve_name(match.game.board)(
            _Viewer(self, self.viewpoint, audio), self.viewpoint.view()
        )
        self.animator = Animator(self)
        self.animator.finished.connect(self._show_moment)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step_on)
        self._thought, self._playing = Thought(self), False
        self._where = subtitle()
        self.timeline = Timeline(len(self._line) - 1, moments, match.seats, self.go_to)
        self._branch = Button("Play on from here", self._play_on, Look.BAR, icon="play")
        self._review = Prose("", theme.Type(17))
        self._appraise = match.game.appraise if self._hands_open else None
        self._look_back = LookBack(match.seats, self._show_moment, self._list_plays)
        self._listing = Thought(self)
        self._play = Button("Play", self.toggle, Look.MAIN).enlarge()
        self.commentary = Commentary(self, self.viewpoint)
        self._lay_out(title)
        Faces(self, match.house.faces())
        self._show_moment()

    def _lay_out(self, title: str) -> None:
        back = Button("Back one", self._step_back, icon="back", height=54).enlarge()
        on = Button("On one", self._step_on, icon="next", height=54).enlarge()
        hand = self.board.hand if self._hands_open else None
        buttons = Folding(gap=2).add(row(back, on, gap=2)).add(self._play, grow=1)
        controls = Card(
            column(
                *filter(None, [hand]),
                self._review,
                self._look_back,
                self.timeline,
                buttons,
                gap=4,
                margins=(22, 16),
            )
        )
        self._look_back.setVisible(self._appraise is not None)
        self._review.setVisible(
            bool(self._appraise or (self._hands_open and self._match.game.review))
        )
        bar = top_bar(self._go.shelf, title, self._where, ZoomButton(self.board), self._branch)
        side = Side(self.board, [controls], self.commentary)
        self.setLayout(table_layout(bar, self.board, side))
        Caption(self, side)

    def leave(self) -> None:
        self._playing = False
        self._timer.stop()
        self._thought.drop()
        self._listing.drop()

    def _stand_at(self, step: int) -> list[Event]:
        self._at = min(max(step, 0), len(self._line) - 1)
        return self.viewpoint.go_to(self._line[self._at], MOVES_OF_COMMENTARY)

    def go_to(self, step: int) -> None:
        self._playing = False
        self.animator.skip()
        self._stand_at(step)
        self._show_moment()

    def toggle(self) -> None:
        if self._playing:
            self.go_to(self._at)
            return
        if self._at == len(self._line) - 1:
            self.go_to(0)
        self._playing = True
        self._step_on()

    def _next(self, steps: range) -> int | None:
        """The first that is by the player who is being followed."""
        seat, journal = self._look_back.seat, self._match.journal
        return next((n for n in steps if seat in (None, journal[self._line[n]].seat)), None)

    def _step_back(self) -> None:
        self.go_to(self._next(range(self._at - 1, 0, -1)) or 0)

    def _step_on(self) -> None:
        self.animator.skip()
        self._timer.stop()
        if (step := self._next(range(self._at + 1, len(self._line)))) is None:
            self.go_to(self._at)
        else:
            if step > self._at + 1:
                self._stand_at(step - 1)
                self.board.show_view(self.viewpoint.view())
            events = self._stand_at(step)
            self._play.set_label("Stop" if self._playing else "Play")
            self.animator.speed = self._display.preferences.pace
            self.animator.run(self._motions(events))

    def _play_on(self) -> None:
        match = self._matches.branch(self._match, self._line[self._at], new_seed())
        self._go.carry_on(match.id)

    def _motions(self, events: list[Event]) -> Iterator[Motion]:
        # Even with the hands open, a board acts out only what the seat that it shows was told.
        for event in Viewpoint(self._match, self.board.view.seat).follow(events):
            if self._display.preferences.motion:
                yield from self.board.animate(event)

    def _show_moment(self) -> None:
        last = len(self._line) - 1
        self.board.show_view(self.viewpoint.view())
        self.timeline.show_move(self._at)
        self._branch.set_why_not(
            "A record cannot be played on."
            if self._match.is_transcript
            else why_not_branch(self._match, self._line[self._at])
        )
        self._where.setText(f"Looking back · move {self._at:,} of {last:,}")
        self.commentary.retell()
        self._playing &= self._at < last
        self._play.set_label("Stop" if self._playing else "Play")
        self._timer.stop()
        if self._playing:
            self._timer.start(round(1000 * SECONDS_BETWEEN_MOVES / self._display.preferences.pace))
        self._ask_for_review()

    def _before(self, step: int, *, hands_open: bool = False) -> View:
        """What the maker of a move knew, or with `hands_open` all that was to be known."""
        seat, before = self._match.journal[self._line[step]].seat, self._line[step - 1]
        return Viewpoint(self._match.at(before), seat, hands_open=hands_open).view()

    def _ask_for_review(self) -> None:
        move, review = self._match.journal[self._line[self._at]].move, self._match.game.review
        self._thought.drop()
        self._review.setText("Step through the game to compare each move with the best.")
        if self._appraise:
            self._look_back.show_ways(None)
        if move is None or not (self._appraise or (review and self._hands_open)):
            return
        self._review.setText("Looking for the best move…")
        before = self._before(self._at)
        if self._appraise:
            self._thought.ask(partial(self._appraise, before, move), self._show_appraisal)
        elif review:
            self._thought.ask(partial(review, before, move), self._show_review)

    def _show_review(self, answer: Future[str]) -> None:
        self._review.setText(answer.result())

    def _show_appraisal(self, answer: Future[Appraisal | None]) -> None:
        appraisal = answer.result()
        self._review.setText(appraisal.words if appraisal else "")
        if (better := self._look_back.show_ways(appraisal)) and not self.animator.running:
            advice = Advice(better.move, "")
            self.board.show_view(self._before(self._at, hands_open=True))
            self.board.show_hint(advice, max(0, len(self.board.hint_steps(advice)) - 1))

    def _list_plays(self) -> None:
        self.go_to(self._at)
        appraise, entries = self._appraise, [self._match.journal[n] for n in self._line]
        assert appraise
        turns = [(n, e.seat, self._before(n), e.move) for n, e in enumerate(entries) if e.move]

        def appraise_all() -> dict[int, Appraised]:
            found = ((n, seat, appraise(view, move)) for n, seat, view, move in turns)
            return {n: Appraised(seat, one) for n, seat, one in found if one and seat is not None}

        def show(answer: Future[dict[int, Appraised]]) -> None:
            hush(self)
            PlaysSheet(self, self._match.seats, answer.result(), self._go_to_play).open()

        say(self, "Going through every turn…")
        self._listing.ask(appraise_all, show)

    def _go_to_play(self, step: int, missed: bool) -> None:
        self._look_back.wanted = int(missed)
        self.go_to(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.toggle()
        elif event.key() == Qt.Key.Key_Right:
            self._step_on()
        elif event.key() == Qt.Key.Key_Left:
            self._step_back()
        else:
            self.timeline.jump(event.key())
