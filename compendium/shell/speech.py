"""Reading aloud. Qt's speech is loaded late, and without it the program carries on in silence."""

import logging
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

log = logging.getLogger(__name__)


class Voice(QObject):
    @cached_property
    def _engine(self) -> "QTextToSpeech | None":
        QLoggingCategory.setFilterRules("qt.multimedia.*=false\nqt.speech.*=false")
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            log.info("There will be no speech: %s", error)
            return None
        for name in QTextToSpeech.availableEngines():
            if (
                name != "mock"
                and (engine := QTextToSpeech(name, self)).state() != engine.State.Error
            ):
                if (british := QLocale("en_GB")) in engine.availableLocales():
                    engine.setLocale(british)
                return engine
        return None

    @property
    def is_available(self) -> bool:
        return self._engine is not None

    def speak(self, text: str) -> None:
        if self._engine:
            self._engine.enqueue(text)

    def hush(self) -> None:
        if vars(self).get("_engine") and self._engine:
            self._engine.stop()
