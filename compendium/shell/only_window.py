"""One window for each data folder. A second launch knocks, through a file, and leaves if
it is answered."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

LOOK_EVERY_MS = 400
SECONDS_TO_ANSWER = 3.0
Wanted = int | Path | None
"""What a launch is to show: a match, by its number, or a file, by its whole path."""


class OnlyWindow(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._knock = folder / "window.knock"
        self._lock = QLockFile(str(folder / "window.lock"))
        # A lock is stale only once its process has gone, however long a game lasts.
        self._lock.setStaleLockTime(0)

    def claim(self, wanted: Wanted) -> bool:
        """False if another window has the folder, and answers. It is told what is wanted."""
        free = self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError
        if not free:
            if self._is_answered(wanted):
                return False
            # The lock was left by a crash or another computer, or its window is stuck.
            self._lock.removeStaleLockFile()
            self._lock.tryLock(0)
        self._take_knock()
        return True

    def _is_answered(self, wanted: Wanted) -> bool:
        try:
            draft = self._knock.with_suffix(".part")
            draft.write_bytes(os.fsencode(str(wanted or "")))
            draft.replace(self._knock)
        except OSError:
            return False
        patience = time.monotonic() + SECONDS_TO_ANSWER
        while self._knock.exists() and time.monotonic() < patience:
            time.sleep(0.05)
        return not self._knock.exists()

    def release(self) -> None:
        self._lock.unlock()

    def _take_knock(self) -> str | None:
        try:
            wanted = os.fsdecode(self._knock.read_bytes())
            self._knock.unlink()
        except OSError:
            return None
        return wanted

    def answer_with(self, come_forward: Callable[[Wanted], object]) -> None:
        def look() -> None:
            if (wanted := self._take_knock()) is not None:
                file = Path(wanted) if Path(wanted).is_absolute() else None
                come_forward(int(wanted) if wanted.isdecimal() else file)

        timer = QTimer(self, interval=LOOK_EVERY_MS)
        timer.timeout.connect(look)
        timer.start()
