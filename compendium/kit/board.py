"""What a game's board is to the table. A board draws views, and turns gestures into moves."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event, Move, Offer, Turn, View
from compendium.kit.motion import Cue, Motion
from compendium.kit.shield import shield_handlers

V = TypeVar("V", bound=View)


class Host(Protocol):
    """The table, as a board sees it."""

    @property
    def turn(self) -> Turn | None: ...

    @property
    def mover(self) -> int | None:
        """The seat whose person may make this turn's move right now.

        None on a computer's turn, behind the curtain, during an animation and in a replay.
        """

    @property
    def seconds_played(self) -> float:
        """The match clock, live. It stands still while the game is paused or hidden."""

    def play(self, seat: int, move: Move, confirm: str = "", label: str = "") -> bool:
        """Make a person's move, and say whether it was made. A refusal is shown for you.

        With `confirm`, that question is put first, and `label` is the answer that goes ahead.
        """

    def history(self) -> list[Event]:
        """The past events that the board's viewer may know of. It reads the whole match."""

    def press_main(self) -> None:
        """Do what the space bar does, for a die or a pack that can be clicked."""

    def peek(self, seat: int) -> None:
        """Ask for a seat's person at the curtain, and then show the board that seat's view."""

    def notes(self) -> str:
        """The viewer's own notes. They are saved apart from the moves, so outlast a take-back."""

    def keep_notes(self, notes: str) -> None: ...

    def pause(self) -> None: ...

    def narrate(self, sentence: str, token: str | None = None) -> None:
        """While a long move is acted out, put these in the prompt's place."""

    def speak(self, text: str, *, secret: bool = False) -> bool:
        """Read aloud. A secret is refused, with False, unless only its owner can hear."""

    def read_aloud(self, text: str, *, secret: bool = False) -> None:
        """Speak because someone has asked. If that cannot be done, they are told why."""

    def skip(self) -> None:
        """Finish any animation now. While a cue is waiting, it raises `CompendiumError`."""

    def sound(self, name: str) -> None: ...


class Action(NamedTuple):
    """A button of the board's own, shown with the prompt."""

    label: str
    do: Callable[[], object]
    why_not: str | None = None
    top: bool = False
    """It goes in the top row, before the offers. The first button there is the main one."""


class Board(QWidget, Generic[V]):
    changed = Signal()
    """Emit this when `offers`, `buttons`, `prompt` or `is_busy` would answer differently."""

    side_width = 494
    """Of the column beside the board."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        shield_handlers(cls)

    def __init__(self, host: Host, view: V) -> None:
        super().__init__()
        self.host = host
        self.view = view
        self.side: QWidget | None = None
        """Shown above the prompt: the players, or a scoreboard."""
        self.glance: QWidget | None = None
        """Shown only in large print, under the prompt. It is the gist of a `side` that is long."""
        self.picture: QWidget | None = None
        """Shown in the prompt in place of the mover's token: a big die."""
        self.hand: QWidget | None = None
        """Shown in the prompt above its buttons, and covered by the curtain: a rack."""
        self.below: QWidget | None = None
        """Shown under the prompt. While it is visible, it takes most of the commentary's room."""

    def show_view(self, view: V) -> None:
        """Show a position as it stands, whatever was being shown or animated before.

        When `view.seat` changes, wipe every trace of the last seat's secrets, seen or unseen.
        """
        self.view = view

    def animate(self, event: Event) -> Iterable[Motion]:
        """Act out an event. `view` is still the one from before the move."""
        return ()

    def parting(self, view: V) -> Cue | None:
        """The curtain is about to fall on the mover, whose own view this now is.

        With a cue, they are shown it first, and their move is acted out once they have done.
        """
        return None

    def opening(self) -> Iterable[Motion]:
        """Act out the start of a new match, such as the throw to see who begins."""
        return ()

    def offers(self, seat: int) -> Sequence[Offer]:
        """The prompt's buttons, for the person whose turn it is."""
        return [offer for offer in self.view.offers(seat) if not offer.on_board]

    def buttons(self, seat: int) -> list[Action]:
        """More buttons for them. The top row holds three, and any more go below."""
        return []

    def prompt(self) -> str:
        return self.view.prompt()

    def prompted(self) -> int | None:
        """The seat that the prompt is for, where that is not the one whose turn it is."""
        return None

    def menu(self) -> list[Action]:
        """What the whole table can do at any time, shown when the game is paused or over."""
        return []

    @property
    def is_busy(self) -> bool:
        """Whether someone is in the middle of something, for which the computer should wait."""
        return False

    def hint_steps(self, advice: Advice) -> list[str]:
        """A hint in stages, each telling more. With none, the move and its reason are given."""
        return []

    def show_hint(self, advice: Advice, step: int) -> None:
        """Point a hint out on the board, until the next `show_view`."""

    def take_key(self, event: QKeyEvent) -> bool:
        """A key that no control wanted, while a person may move. Say whether it was used."""
        return False

    def cancel(self) -> bool:
        """Esc was pressed. Say whether that put anything away."""
        return False

    def summary(self) -> QWidget | None:
        """The game's own part of the result screen."""
        return None
