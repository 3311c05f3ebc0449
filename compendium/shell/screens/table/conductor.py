"""Keeps a match moving in the window: makes each change, acts it out, and calls on the computer."""

import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from compendium.engine import (
    Advice,
    CompendiumError,
    Concede,
    Event,
    HouseRules,
    IllegalMove,
    Move,
    Seat,
    TimeUp,
    View,
    agreeing,
)
from compendium.engine.chance import NeedThrow, Throws
from compendium.engine.match import Match, TakeBack
from compendium.engine.notices import LookedOutOfTurn
from compendium.engine.viewpoint import Viewpoint
from compendium.engine.written.rule import Outcome
from compendium.kit.board import Board
from compendium.kit.motion import Cue, Motion
from compendium.shell.screens.table.performance import Performance
from compendium.shell.screens.table.secrecy import Secrecy
from compendium.shell.screens.table.stopwatch import Stopwatch
from compendium.shell.services.display import Display
from compendium.shell.services.thinking import Thought
from compendium.store.connection import StoreError

log = logging.getLogger(__name__)

COMPUTER_PAUSE = 0.7
"""Seconds before a computer moves, at the usual speed, so that people can follow it."""
LAPTOP_FIRST = 0.08
"""Seconds before the telly begins, so that a move is answered as soon as it is without one."""


class Conductor(QObject):
    viewer_changed = Signal()
    throw_wanted = Signal(object, object)
    """A `NeedThrow`, and what to call with the faces."""
    settled = Signal()
    """Nothing is left to act out: show the position."""
    hurried = Signal()
    """A person has gone on, so whatever is still to be said is stale."""
    unsaved = Signal(str, object)
    """A move could not be saved, and so was not made: why, and what to call to try again."""
    stalled = Signal(str)
    """Play cannot go on by itself, for this reason."""

    def __init__(
        self,
        parent: QObject,
        match: Match,
        display: Display,
        shield: Callable[[], AbstractContextManager[None]],
    ) -> None:
        super().__init__(parent)
        self.match = match
        """For the conductor and its secrecy alone. Widgets have the `viewpoint`."""
        self.secrecy = Secrecy(match)
        self.viewpoint = Viewpoint(match, self.secrecy.viewer)
        self.stopwatch = Stopwatch()
        self.performance = Performance(self, self.viewpoint, display, shield)
        self.performance.cued.connect(self._stop_the_clock)
        self.performance.finished.connect(self._settle)
        self._room: Performance | None = None
        """The telly's."""
        self._display, self._shield = display, shield
        self._holds: set[object] = set()
        self._thought = Thought(self)
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._time_up)

    @property
    def board(self) -> Board[Any]:
        return self.performance.board

    @property
    def acting(self) -> bool:
        return self.performance.running

    @property
    def computer_moved_last(self) -> bool:
        mover = self.match.entry.seat
        return mover is not None and self.match.seats[mover].is_computer

    @property
    def seconds_this_turn(self) -> float:
        turn, seconds = self.match.turn, self.stopwatch.seconds
        if turn is None:
            return 0
        return seconds if turn.clock_limit is None else min(seconds, turn.clock_limit)

    @property
    def cue(self) -> Cue | None:
        return self.performance.cue

    def skip(self, *, to_cue: bool = False) -> None:
        for performance in self._performances:
            performance.skip(to_cue=to_cue)

    def catch_up(self) -> None:
        """Finish the acting, so that the board shows the position. A cue must be answered first."""
        self.skip(to_cue=True)
        if self.cue:
            raise CompendiumError(f"First press “{self.cue.label}”.")

    def go_on(self) -> None:
        if self._room and not self._is_parting:
            self._room.skip(to_cue=True)
            self._room.go_on()
        self.performance.go_on()

    def _stop_the_clock(self) -> None:
        """Nobody loses their time to throw by reading a card."""
        self.stopwatch.run(False)

    def hurry(self) -> None:
        """Have the computer move as soon as it has chosen."""
        self.hurried.emit()
        if self._room:
            self._room.skip(to_cue=True)
        self.carry_on()
        self._thought.hurry()

    def hold(self, reason: object) -> None:
        """Stop the clock and the computer until every reason has been released."""
        self._holds.add(reason)
        self.skip(to_cue=True)
        self.carry_on()

    def release(self, reason: object) -> None:
        self._holds.discard(reason)
        self.carry_on()

    def open(self) -> None:
        for performance in self._performances:
            performance.open(self.match.entry.events if len(self.match.journal) == 1 else None)

    # The telly

    @property
    def _performances(self) -> list[Performance]:
        """The table's is last, since its end is what lets play go on."""
        return [*filter(None, [self._room]), self.performance]

    def room_performance(self, parent: QObject) -> Performance:
        """For the telly's board. Its viewpoint is the whole room's, whoever has the laptop."""
        return Performance(parent, Viewpoint(self.match), self._display, self._shield)

    def keep_in_step(self, room: Performance | None) -> None:
        """From now on the room watches this, or with None the laptop again."""
        self._room, self.secrecy.has_telly = room, room is not None
        if room:
            room.cued.connect(self._release_the_room, Qt.ConnectionType.QueuedConnection)
            room.finished.connect(self.carry_on)

    def _release_the_room(self) -> None:
        """Only the table's cues can be answered."""
        if self._room and not self.acting:
            self._room.go_on()

    # Changes to the match

    def play(self, seat: int, move: Move) -> bool:
        """Make a person's move, and say whether it was made or awaits their dice."""
        turn, before = self.match.turn, self.match.entry
        if self.match.seats[seat].is_computer:
            raise IllegalMove("The computer is playing that seat.")
        hidden = turn and turn.private and turn.seat == seat and self.secrecy.viewer != seat
        any_time = isinstance(move, Concede) or (move.aside and seat == self.secrecy.viewer)
        if (hidden or self.secrecy.stops_play) and not any_time:
            raise IllegalMove("The screen is waiting for someone else just now.")
        self.hurried.emit()
        self._move(seat, move)
        return self.match.entry is not before or self.awaits_throw

    def _move(self, seat: int, move: Move) -> None:
        self._move_with([], seat, move, self.stopwatch.seconds)

    def _move_with(self, throws: Throws, seat: int, move: Move, seconds: float) -> None:
        def go_on(faces: tuple[int, ...]) -> None:
            self.call_off_throw()
            self._move_with([*throws, faces], seat, move, seconds)

        try:
            self.change(partial(self.match.play, seat, move, seconds, throws))
        except IllegalMove as refusal:
            raise IllegalMove(agreeing(str(refusal), self.match.seats)) from refusal
        except NeedThrow as need:
            self.hold(NeedThrow)
            self.throw_wanted.emit(need, go_on)
        except StoreError as error:
            self.unsaved.emit(str(error), partial(self._move_with, throws, seat, move, seconds))

    @property
    def awaits_throw(self) -> bool:
        return NeedThrow in self._holds

    def call_off_throw(self) -> None:
        self._holds.discard(NeedThrow)
        self._settle()

    @property
    def taking_back(self) -> TakeBack:
        return self.match.taking_back

    def take_back(self) -> None:
        self.change(partial(self.match.take_back, agreed=True))

    @property
    def can_redo(self) -> bool:
        return bool(self.match.entry.redo)

    def redo(self) -> None:
        self.change(self.match.redo)

    def change_rules(self, house: HouseRules) -> None:
        self.change(partial(self.match.change_rules, house, self.seconds_this_turn))
        self.stopwatch.reset()

    @property
    def can_be_overruled(self) -> bool:
        return self.match.turn is not None and not self.match.asking

    def make_ruling(self, outcome: Outcome) -> None:
        self.change(partial(self.match.make_ruling, outcome))

    def call(self, rule_id: str, seat: int) -> None:
        self.change(partial(self.match.call, rule_id, seat))

    def change_seat(self, seat: int, occupant: Seat) -> None:
        self.change(partial(self.match.change_seat, seat, occupant))

    @property
    def hints_left(self) -> int | None:
        return self.match.hints_left(self.match.turn.seat) if self.match.turn else 0

    def adviser(self) -> Callable[[], Advice]:
        game = self.match.game
        return self.match.thinker(game.adviser or game.levels[game.best_level])

    def use_hint(self) -> None:
        assert self.match.turn
        self.change(partial(self.match.use_hint, self.match.turn.seat))

    def change(self, change: Callable[[], Sequence[Event]]) -> None:
        """Change the match, which saves it, and only then show what happened."""
        self.skip()
        match, before = self.match, self.match.entry
        public = Viewpoint(match).view()
        events = change()
        self._holds.discard(NeedThrow)
        if match.position.moves != before.position.moves:
            self.stopwatch.reset()
        self._thought.drop()
        self._deadline.stop()
        if match.entry is not before:
            self.secrecy.follow(match.entry)
        if self._room:
            self._room.act_out(events, [Motion(LAPTOP_FIRST * self._display.preferences.pace)])
        self.performance.act_out(events, self._parting(public))

    def _parting(self, public: View) -> Iterator[Motion]:
        """Secrets go before the move is acted out, since everyone will watch that."""
        if not self._is_parting:
            return
        cue = None
        if self.match.turn and self.viewpoint.seat == self.match.entry.seat is not None:
            with self._shield():
                if cue := self.board.parting(view := self.viewpoint.view()):
                    self.board.show_view(view)
        if cue:
            yield cue
        self._follow_curtain()
        with self._shield():
            self.board.show_view(public)

    @property
    def _is_parting(self) -> bool:
        return self.secrecy.viewer != self.viewpoint.seat

    # The curtain

    def ask_at_curtain(self, seat: int) -> None:
        self._move_curtain(partial(self.secrecy.ask_for, seat))

    def lift_curtain(self) -> None:
        asked = self.secrecy.is_only_asked_for
        self._move_curtain(self.secrecy.lift)
        seat, turn = self.secrecy.viewer, self.match.turn
        if asked and seat is not None and turn and turn.seat != seat:
            for performance in self._performances:
                performance.announce(LookedOutOfTurn(seat))

    def hide_secrets(self, *, read: bool = False) -> bool:
        """Say whether any were showing, or asked for. With `read`, their news is acknowledged."""
        if self._is_parting:
            self.go_on()
            return True
        showing = self.secrecy.is_lifted or self.secrecy.is_only_asked_for
        if showing:
            self._move_curtain(partial(self.secrecy.hide, read=read))
        if read and not self.secrecy.has_unread:
            # At worst, the news is shown to its person again when the game is next opened.
            with suppress(StoreError):
                self.match.mark_news_read()
        return showing

    def drop_curtain(self) -> None:
        """The screens have changed, and perhaps with them who must be asked for."""
        if not (self.hide_secrets() or self.acting) and self.match.turn:
            self._settle()

    def _move_curtain(self, move: Callable[[], None]) -> None:
        self.performance.skip()
        move()
        self._follow_curtain()
        self._settle()

    def _follow_curtain(self) -> None:
        self.viewpoint.seat = self.secrecy.viewer
        self.viewer_changed.emit()

    # Carrying on

    def _settle(self) -> None:
        self._release_the_room()
        self.settled.emit()
        self.carry_on()

    def carry_on(self) -> None:
        """Start or stop the clock and the computer, as things now stand."""
        turn, position = self.match.turn, self.match.position
        held = bool(self._holds) or self.secrecy.stops_play
        self.stopwatch.run(turn is not None and not held and not self.cue)
        self._deadline.stop()
        if turn is None or held or self.acting:
            self._thought.drop()
            return
        level = self.match.seats[turn.seat].level
        if level is None and turn.deadline is not None:
            left = turn.deadline - position.played - self.stopwatch.seconds
            if turn.clock_limit is None or position.played + turn.clock_limit >= turn.deadline:
                self._deadline.start(max(0, round(1000 * left)))
        waits = self.board.is_busy or self.performance.is_talking()
        if level is None or waits or (self._room and self._room.running):
            self._thought.drop()
        elif not self._thought.pending:
            preferences = self._display.preferences
            pause = COMPUTER_PAUSE / preferences.pace * (1 if preferences.motion else 2)
            self._thought.ask(
                self.match.thinker(self.match.game.levels[level]), self._computer_moves, pause
            )

    def _computer_moves(self, answer: Future[Advice]) -> None:
        self._move_unbidden(lambda: answer.result().move)

    def _time_up(self) -> None:
        self._move_unbidden(TimeUp)

    def _move_unbidden(self, move: Callable[[], Move]) -> None:
        assert self.match.turn
        try:
            self._move(self.match.turn.seat, move())
        except Exception as error:
            if isinstance(error, CompendiumError) and not isinstance(error, IllegalMove):
                self.stalled.emit(str(error))
            else:
                log.exception("The computer could not move")
                self.stalled.emit("The computer could not find a move. Someone can take its seat.")
