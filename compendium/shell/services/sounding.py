"""The process that makes sounds or speech for `Audio`. With no device, it just ends."""

import json
import os
import sys
import threading
from collections import deque

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, QUrl, Signal

from compendium_resources import FOLDER

SOUNDS = FOLDER / "sounds"


class Speaker:
    def __init__(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        self._devices = QMediaDevices()
        self._devices.audioOutputsChanged.connect(self._load)
        self._load()

    def _load(self) -> None:
        """A sound keeps to the device that it was loaded for."""
        from PySide6.QtMultimedia import QSoundEffect

        if not self._devices.audioOutputs():
            os._exit(1)
        self._effects = {file.stem: QSoundEffect() for file in SOUNDS.glob("*.wav")}
        for name, effect in self._effects.items():
            effect.setSource(QUrl.fromLocalFile(SOUNDS / f"{name}.wav"))

    def play(self, name: str, volume: float) -> None:
        if effect := self._effects.get(name):
            effect.setVolume(volume)
            effect.play()


class Voice:
    def __init__(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._engine = engine = QTextToSpeech()
        if engine.state() == engine.State.Error or engine.engine() == "mock":
            sys.exit("There is no voice")
        self._lines: deque[str] = deque()
        self._is_busy = False
        engine.stateChanged.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        if (british := QLocale("en_GB")) in self._engine.availableLocales():
            self._engine.setLocale(british)

    def speak(self, text: str, volume: float) -> None:
        """The lines wait here, since some engines' own queues drop them."""
        self._engine.setVolume(volume)
        self._lines.append(text)
        if not self._is_busy:
            self._say_next()

    def _go_on(self, state: object) -> None:
        if self._is_busy and state in (self._engine.State.Ready, self._engine.State.Error):
            self._say_next()

    def _say_next(self) -> None:
        self._is_busy = bool(self._lines)
        if self._is_busy:
            self._engine.say(self._lines.popleft())
        else:
            print("idle", flush=True)

    def hush(self) -> None:
        self._lines.clear()
        self._engine.stop()


class _Listener(QObject):
    heard = Signal(str)

    def listen(self) -> None:
        for line in sys.stdin:
            self.heard.emit(line)
        os._exit(0)

    def obey(self, line: str) -> None:
        command, *arguments = json.loads(line)
        getattr(self.device, command)(*arguments)

    device: Speaker | Voice


def serve(kind: str) -> None:
    """Each line of input is a method's name and its arguments, as JSON. It ends with its input."""
    app, listener = QCoreApplication(["Parlour Compendium"]), _Listener()
    listener.device = Voice() if kind == "voice" else Speaker()
    listener.heard.connect(listener.obey, Qt.ConnectionType.QueuedConnection)
    threading.Thread(target=listener.listen, daemon=True).start()
    print("ready", flush=True)
    app.exec()
