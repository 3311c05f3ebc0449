"""Puts a table on the telly whenever that is on, and drops the curtain when a screen changes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.services.telly import Telly

if TYPE_CHECKING:
    from compendium.shell.screens.table.broadcast import Broadcast


class Relay(QObject):
    def __init__(self, conductor: Conductor, telly: Telly) -> None:
        """Make it before the conductor opens the match, so that the telly has the opening too."""
        super().__init__(conductor)
        self._conductor, self._telly = conductor, telly
        self.broadcast: Broadcast | None = None
        self._has_left = False
        telly.switched.connect(self._switch)
        telly.disturbed.connect(conductor.drop_curtain)
        self._make()

    def arrive(self) -> None:
        self._telly.put(self.broadcast)

    def leave(self) -> None:
        self._has_left = True
        self._conductor.keep_in_step(None)
        self.broadcast = None
        self._telly.put(None)

    def show_result(self, shown: bool) -> None:
        if self.broadcast:
            self.broadcast.show_result(shown=shown)
            self._telly.restyle()

    def _make(self) -> None:
        self.broadcast = None
        if self._telly.is_on and not self._has_left:
            from compendium.shell.screens.table.broadcast import Broadcast

            with self._conductor.performance.shield():
                self.broadcast = Broadcast(self._conductor)
        self._conductor.keep_in_step(self.broadcast.room if self.broadcast else None)

    def _switch(self) -> None:
        self._make()
        if self.broadcast:
            self.broadcast.room.open(None)
            self._telly.put(self.broadcast)
        self._conductor.drop_curtain()
