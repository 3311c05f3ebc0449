"""The column beside the board."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QWidget

from compendium.kit import theme
from compendium.kit.board import Board
from compendium.kit.large_print import is_large
from compendium.kit.layout import Box, column, holding, row
from compendium.kit.surfaces import Scroll

_WIDENED, _WIDEST, _EDGES = 0.25, 620, 26
"""At twice the usual text size the column is a quarter wider, if the board can spare that."""


class Side(QWidget):
    """It scrolls if it must. In large print the players come last, so the prompt stays in sight."""

    def __init__(self, board: Board[Any], prompts: Sequence[QWidget], commentary: QWidget) -> None:
        super().__init__()
        self._board, self._prompts, self._foot = board, list(prompts), board.below or commentary
        self._column = column(*prompts, *filter(None, [board.glance]), gap=3)
        self._column.add(*filter(None, [board.below]), grow=20)
        self._column.add(commentary, grow=1)
        self._content = holding(self._column)
        self._frame, self._scrolled = column(self._content), column()
        self._scroll: Scroll | None = None
        self._large: bool | None = None
        self.setLayout(self._frame)
        self.rescale()

    def add(self, widget: QWidget) -> None:
        """It goes with the prompt."""
        self._column.insertWidget(self._column.indexOf(self._prompts[-1]) + 1, widget)
        self._prompts.append(widget)

    def show_prompt(self) -> None:
        """It may have grown, and in large print may have been scrolled away."""
        QTimer.singleShot(0, self, self._scroll_if_need_be)
        if self._scroll:
            self._scroll.verticalScrollBar().setValue(0)

    def room_for_a_card(self) -> QRect:
        """Below the prompt, in the parent's pixels."""
        shown = [prompt for prompt in self._prompts if prompt.isVisible()]
        feet = [prompt.mapTo(self, QPoint(0, prompt.height())).y() for prompt in shown]
        return self.geometry().adjusted(0, max([0, *feet]), 0, 0)

    def rescale(self) -> None:
        board, large = self._board, is_large()
        wanted = min(_WIDEST, board.side_width * (1 + _WIDENED * (theme.text_size() - 1)))
        spare = theme.px(theme.DESIGN_WIDTH - _EDGES) - board.minimumSizeHint().width()
        wanted *= board.side is not None
        self.setFixedWidth(max(theme.px(board.side_width), min(theme.px(wanted), spare)))
        if large == self._large:
            return
        self._large = large
        if players := board.side:
            self._column.removeWidget(players)
            after = -1 if board.glance else self._column.indexOf(self._foot)
            self._column.insertWidget(after if large else 0, players)
        if board.glance:
            board.glance.setVisible(large)
        self._scroll_if_need_be()
        self.show_prompt()

    def _scroll_if_need_be(self) -> None:
        wanted = is_large() or self._column.minimumHeightForWidth(self.width()) > self.height()
        if wanted == (self._content.parentWidget() is not self) or not (
            is_large() or self.isVisible()
        ):
            return
        focus = self.window().focusWidget()
        if self._scroll is None:
            self._scroll = Scroll(self._scrolled, "Prompt, players and commentary", whole_page=True)
            self._frame.addWidget(self._scroll)
        (self._scrolled if wanted else self._frame).addWidget(self._content)
        self._content.show()
        self._scroll.setVisible(wanted)
        if focus and self.isAncestorOf(focus):
            focus.setFocus()


def table_layout(bar: QWidget, board: Board[Any], side: Side) -> Box:
    body = row(gap=8, margins=(9, 5, 8, 3)).add(board, grow=1).add(side)
    return column(bar, gap=0).add(body, grow=1)
