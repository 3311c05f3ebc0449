"""Sounds and speech. Each is made by a process of its own, which is all that a stuck device stops.

A thread would not do, since Qt waits for the device while holding Python's interpreter lock.
"""

import json
import math
import sys
import time

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from compendium.shell.services.display import Display

NO_VOICE = "This computer has no voice installed, so nothing can be spoken."
SECONDS_BETWEEN_TRIES = 15
SLOWEST_LETTER_MS = 150
"""A voice that takes longer than this is stuck, and is not waited for."""
_BEGIN = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]);"
    " from compendium.shell.services.sounding import serve; serve(sys.argv[2])"
)


class _Device(QObject):
    """Started when first wanted. Until it answers, only the last thing asked of it is kept."""

    absent = Signal()
    idle = Signal()
    """It has said all that it was given."""

    def __init__(self, parent: QObject, kind: str) -> None:
        super().__init__(parent)
        self._kind, self._process = kind, QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._hear)
        self._process.finished.connect(self._lose)
        self._process.errorOccurred.connect(self._lose)
        self.is_ready = self.is_absent = False
        self._next_try = 0.0
        self._waiting = b""

    def start(self) -> None:
        """One that was not there is looked for again, since it may have been plugged in."""
        is_stopped = self._process.state() == QProcess.ProcessState.NotRunning
        if is_stopped and time.monotonic() >= self._next_try:
            arguments = ["-I", "-c", _BEGIN, json.dumps(sys.path), self._kind]
            self._process.start(sys.executable, arguments)

    def send(self, *words: object, may_be_late: bool) -> None:
        line = json.dumps(words).encode() + b"\n"
        if self.is_ready and not self._process.bytesToWrite() > 10_000:
            self._process.write(line)
        else:
            self._waiting = line if may_be_late else b""

    def _hear(self) -> None:
        heard = bytes(self._process.readAllStandardOutput().data())
        if b"ready" in heard:
            self.is_ready, self.is_absent = True, False
            self._process.write(self._waiting)
            self._waiting = b""
        if b"idle" in heard:
            self.idle.emit()

    def _lose(self) -> None:
        self.is_ready, self.is_absent = False, True
        self._next_try, self._waiting = time.monotonic() + SECONDS_BETWEEN_TRIES, b""
        self.idle.emit()
        self.absent.emit()

    def close(self) -> None:
        self.is_ready, self._next_try = False, math.inf
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(1000)


class Audio(QObject):
    fell_silent = Signal()

    def __init__(self, parent: QObject, display: Display) -> None:
        super().__init__(parent)
        self._display = display
        self.speaker, self.voice = _Device(self, "speaker"), _Device(self, "voice")
        self._speaking = QTimer(self, singleShot=True)
        self._speaking.timeout.connect(self.fell_silent)
        self.voice.idle.connect(self._stop_waiting)

    @property
    def is_speaking(self) -> bool:
        return self._speaking.isActive()

    def _stop_waiting(self) -> None:
        if self.is_speaking:
            self._speaking.stop()
            self.fell_silent.emit()

    @property
    def _volume(self) -> float:
        return self._display.preferences.volume / 100

    def warm_up(self) -> None:
        """Load the sounds, so that the first of them is in time."""
        if self._volume:
            self.speaker.start()

    def play(self, name: str, *, may_be_late: bool = False) -> None:
        if self._volume and name:
            self.speaker.start()
            self.speaker.send("play", name, self._volume, may_be_late=may_be_late)

    def speak(self, text: str) -> None:
        if self._volume:
            self.voice.start()
            self.voice.send("speak", text, self._volume, may_be_late=True)
            if not self.voice.is_absent:
                left = max(self._speaking.remainingTime(), 2000)
                self._speaking.start(left + SLOWEST_LETTER_MS * len(text))

    def hush(self) -> None:
        self.voice.send("hush", may_be_late=False)
        self._speaking.stop()

    def close(self) -> None:
        self.speaker.close()
        self.voice.close()
