"""The column beside the board."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from compendium.kit import theme
from compendium.kit.board import Board
from compendium.kit.layout import Box, column, holding, row
from compendium.kit.surfaces import Scroll


class Side(QWidget):
    """In large print it scrolls, and the players go last so that the prompt stays in sight."""

    def __init__(self, board: Board[Any], prompts: Sequence[QWidget], commentary: QWidget) -> None:
        super().__init__()
        self._board, self._foot = board, board.below or commentary
        self._column = column(*prompts, gap=3).add(*filter(None, [board.below]), grow=20)
        self._column.add(commentary, grow=1)
        self._content = holding(self._column)
        self._frame, self._scrolled = column(self._content), column()
        self._scroll: Scroll | None = None
        self._large: bool | None = None
        self.setLayout(self._frame)
        self.rescale()

    def add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.indexOf(self._foot), widget)

    def rescale(self) -> None:
        self.setFixedWidth(theme.px(self._board.side_width))
        large = theme.text_size() > 1
        if large == self._large:
            return
        self._large = large
        if players := self._board.side:
            self._column.removeWidget(players)
            self._column.insertWidget(-1 if large else 0, players)
        if large and self._scroll is None:
            self._scroll = Scroll(self._scrolled, "Prompt, commentary and players")
            self._frame.addWidget(self._scroll)
        if self._scroll:
            (self._scrolled if large else self._frame).addWidget(self._content)
            self._scroll.setVisible(large)


def table_layout(bar: Box, board: Board[Any], side: Side) -> Box:
    body = row(gap=8, margins=(9, 5, 8, 3)).add(board, grow=1).add(side)
    return column(bar, gap=0).add(body, grow=1)
