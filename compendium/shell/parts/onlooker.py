"""A board's host where nothing can be done: in a replay, and on the telly."""

from compendium.engine import Event, Move, Turn
from compendium.engine.viewpoint import Viewpoint


class Onlooker:
    """`compendium.kit.board.Host` says what each part does."""

    mover = None

    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint

    @property
    def turn(self) -> Turn | None:
        return self._viewpoint.turn

    @property
    def seconds_played(self) -> float:
        return self._viewpoint.played

    def history(self) -> list[Event]:
        return self._viewpoint.history()

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        return False

    def notes(self) -> str:
        return ""

    def speak(self, text: str, *, secret: bool = False) -> bool:
        return False

    def press_main(self) -> None: ...
    def peek(self, seat: int) -> None: ...
    def keep_notes(self, notes: str) -> None: ...
    def pause(self) -> None: ...
    def narrate(self, sentence: str, token: str | None = None) -> None: ...
    def read_aloud(self, text: str, *, secret: bool = False) -> None: ...
    def skip(self) -> None: ...
    def sound(self, name: str) -> None: ...
