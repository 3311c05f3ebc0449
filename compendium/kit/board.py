"""What a game's board is to the table. A board draws views, and turns gestures into moves."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from compendium.engine import Event, Move, Offer, Turn, View
from compendium.kit.motion import Motion

V = TypeVar("V", bound=View)


class Host(Protocol):
    """The table, as a board sees it."""

    @property
    def turn(self) -> Turn | None: ...

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        """Make a person's move, and say whether it was made. A refusal is shown for you.

        With `confirm`, that question is put first, and `label` is the answer that goes ahead.
        """

    def history(self) -> list[Event]:
        """The past events that the board's viewer may know of. It reads the whole match."""

    def skip(self) -> None:
        """Finish any animation now."""

    def sound(self, name: str) -> None: ...


class Action(NamedTuple):
    """A button of the board's own, shown with the prompt."""

    label: str
    do: Callable[[], object]
    why_not: str | None = None
    main: bool = False


class Board(QWidget, Generic[V]):
    changed = Signal()
    """Emit this when `offers`, `buttons`, `prompt` or `is_busy` would answer differently."""

    side_width = 494
    """Of the column beside the board."""

    def __init__(self, host: Host, view: V) -> None:
        super().__init__()
        self.host = host
        self.view = view
        self.side: QWidget | None = None
        """Shown above the prompt: the players, or a scoreboard."""

    def show_view(self, view: V) -> None:
        """Show a position as it stands, whatever was being shown or animated before."""
        self.view = view

    def animate(self, event: Event) -> Iterable[Motion]:
        """Act out an event. `view` is still the one from before the move."""
        return ()

    def offers(self, seat: int) -> Sequence[Offer]:
        """The prompt's buttons, for the person whose turn it is."""
        return [offer for offer in self.view.offers(seat) if not offer.on_board]

    def buttons(self, seat: int) -> list[Action]:
        """More buttons for them. A `main` one goes before the offers."""
        return []

    def prompt(self) -> str:
        return self.view.prompt()

    def menu(self) -> list[Action]:
        """What the whole table can do at any time, shown when the game is paused."""
        return []

    @property
    def is_busy(self) -> bool:
        """Whether someone is in the middle of something, for which the computer should wait."""
        return False

    def cancel(self) -> bool:
        """Esc was pressed. Say whether that put anything away."""
        return False

    def summary(self) -> QWidget | None:
        """The game's own part of the result screen."""
        return None
