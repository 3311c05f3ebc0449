"""Sounds by name. Qt's audio is loaded late, and without it the program carries on in silence."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from compendium_resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

log = logging.getLogger(__name__)

SOUNDS = FOLDER / "sounds"


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 1.0
        self._effects: dict[str, QSoundEffect] | None = None

    def warm_up(self) -> None:
        """Load the sounds, which is too slow to do in answer to a click."""
        if self._effects is not None or not self.volume:
            return
        self._effects = {}
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            log.info("There will be no sound: %s", error)
            return
        if QMediaDevices.audioOutputs():
            for file in SOUNDS.glob("*.wav"):
                self._effects[file.stem] = QSoundEffect(self)
                self._effects[file.stem].setSource(QUrl.fromLocalFile(file))

    def play(self, name: str) -> None:
        if self.volume and self._effects and (effect := self._effects.get(name)):
            effect.setVolume(self.volume)
            effect.play()
