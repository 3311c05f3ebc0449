"""The table, as its board sees it."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from compendium.engine import Event, Move, Turn
from compendium.kit import guard
from compendium.kit.toast import explaining, hush, say
from compendium.shell.parts.sheet import ask_twice
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.services.audio import NO_VOICE, Audio
from compendium.shell.services.display import Display


class TableHost(QObject):
    """`compendium.kit.board.Host` says what each part does."""

    main_pressed = Signal()
    pause_wanted = Signal()
    narrated = Signal(str, object)

    def __init__(
        self, screen: QWidget, conductor: Conductor, display: Display, audio: Audio
    ) -> None:
        super().__init__(screen)
        self._screen, self._conductor, self._viewpoint = screen, conductor, conductor.viewpoint
        self._display, self._audio = display, audio
        self._last_move: tuple[int, type[Move]] | None = None

    @property
    def turn(self) -> Turn | None:
        return self._viewpoint.turn

    @property
    def mover(self) -> int | None:
        turn, conductor = self.turn, self._conductor
        if turn is None or self._viewpoint.seats[turn.seat].is_computer:
            return None
        busy = conductor.secrecy.stops_play or conductor.acting or conductor.awaits_throw
        return None if busy or self._viewpoint.asking else turn.seat

    @property
    def seconds_played(self) -> float:
        return self._viewpoint.played + self._conductor.seconds_this_turn

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        if confirm:
            ask_twice(self._screen, confirm, label, partial(self.play, seat, move))
            return False
        hush(self._screen)
        with explaining(self._screen):
            if move.costly:
                guard.insist(guard.Stake.COST)
            elif isinstance(move, self._viewpoint.view().free_form(seat)):
                guard.insist(guard.Stake.CHOICE, again=self._last_move == (seat, type(move)))
            self._last_move = seat, type(move)
            return self._conductor.play(seat, move)
        return False

    def press_main(self) -> None:
        self.main_pressed.emit()

    def history(self) -> list[Event]:
        return self._viewpoint.history()

    def peek(self, seat: int) -> None:
        self._conductor.ask_at_curtain(seat)

    def notes(self) -> str:
        return self._viewpoint.notes()

    def keep_notes(self, notes: str) -> None:
        self._viewpoint.keep_notes(notes)

    def skip(self) -> None:
        self._conductor.catch_up()

    def pause(self) -> None:
        self.pause_wanted.emit()

    def narrate(self, sentence: str, token: str | None = None) -> None:
        self.narrated.emit(sentence, token)

    def sound(self, name: str) -> None:
        if not self._conductor.performance.skipping:
            self._audio.play(name)

    def speak(self, text: str, *, secret: bool = False) -> bool:
        overheard = self._conductor.secrecy.is_needed and not self._display.preferences.headphones
        if secret and overheard:
            return False
        self._audio.speak(text)
        return True

    def read_aloud(self, text: str, *, secret: bool = False) -> None:
        if not self._display.preferences.volume:
            say(self._screen, "The sound is off. Turn it up in Settings.")
        elif self._audio.voice.is_absent:
            self._lack_voice()
        elif not self.speak(text, secret=secret):
            say(self._screen, "Everyone would hear your secrets. Choose headphones in Settings.")
        elif not self._audio.voice.is_ready:
            # It is only now being looked for.
            self._audio.voice.absent.connect(
                self._lack_voice, Qt.ConnectionType.SingleShotConnection
            )

    def _lack_voice(self) -> None:
        say(self._screen, NO_VOICE)
