"""Has one board act out the events that one viewpoint sees, with the commentary in step."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import QObject, Signal

from compendium.engine import Event
from compendium.engine.notices import Notice, RuleActed, Ruled
from compendium.engine.viewpoint import Viewpoint
from compendium.kit.board import Board
from compendium.kit.motion import Animator, Cue, Motion
from compendium.shell.services.display import Display

RECENT_ENTRIES = 40
_A_MOMENT = 0.1


def _at_once(motions: Iterable[Motion]) -> Iterator[Motion]:
    """For those who want no motion, only the cues are left."""
    for motion in motions:
        if isinstance(motion, Cue):
            yield motion
        elif motion.frame:
            motion.frame(1)


class Performance(QObject):
    began = Signal()
    happening = Signal(object)
    """The remark on an event, as that begins to be acted out."""
    happened = Signal(object, bool)
    """The same once its first motion is over, so that words never run ahead of the dice; and
    whether it is a secret."""
    overruled = Signal(object)
    """The remark on a written rule or a ruling, as it acts."""
    cued = Signal(object)
    """The acting has stopped at this `Cue`, until `go_on`."""
    finished = Signal()
    caught_up = Signal()
    """The viewpoint has heard the commentary so far, which was not acted out."""

    board: Board[Any]

    def __init__(
        self,
        parent: QObject,
        viewpoint: Viewpoint,
        display: Display,
        shield: Callable[[], AbstractContextManager[None]],
    ) -> None:
        super().__init__(parent)
        self.viewpoint, self.shield, self._display = viewpoint, shield, display
        self.skipping = self._past_cues = False
        self.is_talking: Callable[[], bool] = bool
        """While it says so, the next remark waits."""
        self._animator = Animator(self, waits=True)
        self._animator.cued.connect(self._wait_for)
        self._animator.finished.connect(self.finished)

    @property
    def running(self) -> bool:
        return self._animator.running

    @property
    def cue(self) -> Cue | None:
        return self._animator.cue

    def skip(self, *, to_cue: bool = False) -> None:
        self.skipping, self._past_cues = True, not to_cue
        try:
            self._animator.skip(to_cue=to_cue)
        finally:
            self.skipping = self._past_cues = False

    def go_on(self) -> None:
        if self.cue:
            self.began.emit()
            self._animator.go_on()

    def _wait_for(self, cue: Cue) -> None:
        if not self._past_cues:
            self.cued.emit(cue)

    def open(self, events: Sequence[Event] | None) -> None:
        """Take up a match: with its opening `events` if it is new, or the commentary so far."""
        motions = iter(()) if events is None else self._acted(self.board.opening)
        if first := next(motions, None):
            # The commentary comes last, or it would say who starts before they had thrown.
            self._run(chain([first], motions, self._motions(events or (), lambda event: ())))
        else:
            self.viewpoint.catch_up(RECENT_ENTRIES)
            self.caught_up.emit()

    def act_out(self, events: Sequence[Event], first: Iterable[Motion] = ()) -> None:
        self._run(chain(first, self._motions(events, self.board.animate)))

    def announce(self, notice: Notice) -> None:
        """Something that the room should hear of, though it is no part of the match."""
        list(self._motions([notice], lambda event: ()))

    def _run(self, motions: Iterator[Motion]) -> None:
        self.began.emit()
        self._animator.speed = self._display.preferences.pace
        self._animator.run(motions if self._display.preferences.motion else _at_once(motions))

    def _motions(
        self, events: Sequence[Event], animate: Callable[[Event], Iterable[Motion]]
    ) -> Iterator[Motion]:
        for event in self.viewpoint.follow(events):
            motions, remark = self._acted(partial(animate, event)), self.viewpoint.remark(event)
            while remark and self._waits_for_the_voice:
                yield Motion(_A_MOMENT)
            while isinstance(first := next(motions, None), Cue):
                yield first
            if remark:
                self.happening.emit(remark)
            if isinstance(event, RuleActed | Ruled):
                self.overruled.emit(remark)
            if first and first.frame:
                yield first
            if remark:
                self.happened.emit(remark, event.seen_by is not None)
            if first and not first.frame:
                yield first
            yield from motions

    @property
    def _waits_for_the_voice(self) -> bool:
        return self.is_talking() and self._display.preferences.motion and not self.skipping

    def _acted(self, motions: Callable[[], Iterable[Motion]]) -> Iterator[Motion]:
        with self.shield():
            for motion in motions():
                frame = partial(self._show_frame, motion) if motion.frame else None
                yield motion if isinstance(motion, Cue) else Motion(motion.seconds, frame)

    def _show_frame(self, motion: Motion, part: float) -> None:
        if motion.frame:
            with self.shield():
                motion.frame(part)
