"""Where a family that throws its own dice enters what it threw."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from compendium.engine import Seat, listed
from compendium.engine.chance import NeedThrow
from compendium.kit import theme
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.dice import draw_die
from compendium.kit.layout import column, row
from compendium.kit.surfaces import Card
from compendium.kit.text import Prose, announce
from compendium.kit.tokens import Badge
from compendium.shell.parts.sheet import Sheet


class _Face(Pressable):
    radius = 10.0

    def __init__(self, face: int, enter: Callable[[int], None]) -> None:
        super().__init__(f"A {face}", partial(enter, face))
        self._face = face

    def sizeHint(self) -> QSize:
        return QSize(theme.px(50), theme.px(72))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_die(
            painter, self._face, rect.center(), min(rect.width(), 56) - 2 * (not self.underMouse())
        )


class DiceTray(Card):
    def __init__(self, call_off: Callable[[], object]) -> None:
        self._wanted = 0
        self._faces: list[int] = []
        self._done: Callable[[tuple[int, ...]], object] = tuple
        self._call_off = call_off
        self._badge, self._sentence = Badge(None, 58), Prose("", theme.heading(24))
        self._so_far = Prose("", theme.BODY, theme.SEPIA)
        words = row(self._badge, gap=14).add(self._sentence, grow=1)
        faces = row(gap=0).add(*(_Face(face, self._enter) for face in range(1, 7)), grow=1)
        foot = (
            row().add(self._so_far, grow=1).add(Button("Never mind", call_off, Look.LINK).enlarge())
        )
        super().__init__(column(words, faces, foot, gap=6, margins=(24, 18)))
        self.setAccessibleName("Enter your throw")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def ask(
        self, need: NeedThrow, seats: Sequence[Seat], done: Callable[[tuple[int, ...]], object]
    ) -> None:
        seat = seats[need.seat]
        dice = {1: "your die", 2: "two dice", 3: "three dice"}.get(need.dice, f"{need.dice} dice")
        self._wanted, self._faces, self._done = need.dice, [], done
        self._badge.set_token(seat.token)
        self._sentence.setText(f"{seat.name}, throw {dice} {need.reason}.")
        self._show_progress()
        self.show()
        self.setFocus()
        announce(self, self._sentence.text())

    def _show_progress(self) -> None:
        so_far = f"So far: {listed(map(str, self._faces))}. And the next?"
        self._so_far.setText(so_far if self._faces else "Click or type what you threw.")

    def _enter(self, face: int) -> None:
        self._faces.append(face)
        self._show_progress()
        if len(self._faces) == self._wanted:
            faces, self._faces = tuple(self._faces), []
            self._done(faces)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in tuple("123456"):
            self._enter(int(event.text()))
        elif event.key() == Qt.Key.Key_Backspace:
            self._faces = self._faces[:-1]
            self._show_progress()
        elif event.key() == Qt.Key.Key_Escape:
            self._call_off()


def ask_for_opening_throw(
    screen: QWidget,
    need: NeedThrow,
    seats: Sequence[Seat],
    done: Callable[[tuple[int, ...]], object],
) -> None:
    """Before there is a table, the tray lies on a sheet."""
    sheet = Sheet(screen, "Before we begin")
    tray = DiceTray(sheet.dismiss)
    sheet.body.add(tray)
    sheet.open()
    tray.ask(need, seats, lambda faces: sheet.then(partial(done, faces))())
