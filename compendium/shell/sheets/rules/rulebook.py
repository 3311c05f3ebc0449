"""A game's rulebook, beside the house rules that this match is played under."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Game, HouseRules, Seat
from compendium.engine.notices import house_in_words
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture, picture_size
from compendium.kit.buttons import Button
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Prose, group_label
from compendium.shell.parts.sheet import Sheet
from compendium.shell.sheets.rule_names import all_else

_MARKUP = re.compile(r"(^ *(?:[-+>]|#+|\d+\.) |[*_`|[\]]+)", re.MULTILINE)


class _Figure(QWidget):
    def __init__(self, picture: Path, caption: str) -> None:
        super().__init__()
        self._picture, self._size = picture, picture_size(picture)
        self.setAccessibleName(caption)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self._size.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            size = self._size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
            draw_picture(
                painter, self._picture, paint.around(rect.center(), size.width(), size.height())
            )


class _Book(Scroll):
    def minimumSizeHint(self) -> QSize:
        """Magnified, it leaves no room for anything beside it."""
        return super().minimumSizeHint().expandedTo(QSize(theme.px(480), 0))


def _worded(markdown: str, house: HouseRules) -> str:
    """A family's own names are text, whatever they would mean to Markdown."""

    def ours(words: str) -> str:
        worded = house.worded(words)
        return words if worded == words else re.sub(r"[!-/:-@[-`{-~]", r"\\\g<0>", worded)

    parts = _MARKUP.split(markdown)
    return "".join(part if number % 2 else ours(part) for number, part in enumerate(parts))


def _suits(picture: Path, caption: str, house: HouseRules) -> bool:
    """A figure's lettering cannot be changed, so one that has another edition's is left out."""
    labels = re.findall(r'aria-label="([^"]*)"', picture.read_text(encoding="utf-8"))
    lettering = " ".join([*labels, caption])
    return house.worded(lettering) == lettering


def _pages(file: Path, house: HouseRules) -> Box:
    markdown = file.read_text(encoding="utf-8")
    page = column(gap=10, margins=(0, 0, 12, 0))
    for block in re.split(r"\n\s*\n", markdown.strip()):
        if block.startswith("## "):
            heading = Prose(house.worded(block[3:]), theme.heading(22), theme.RED)
            page.add(row(heading, margins=(0, 8, 0, 0)))
        elif figure := re.fullmatch(r"!\[(.+)\]\((.+\.svg)\)", block, re.DOTALL):
            caption = " ".join(figure[1].split())
            if _suits(picture := file.parent / figure[2], caption, house):
                page.add(
                    _Figure(picture, caption),
                    Prose(caption, theme.ASIDE, theme.SEPIA, paint.CENTRE),
                )
        elif not block.startswith("# "):
            text = Prose(_worded(block, house), theme.Type(17))
            text.setTextFormat(Qt.TextFormat.MarkdownText)
            page.add(text)
    return page.add(STRETCH)


def _print(screen: QWidget, game: Game, house: HouseRules, seats: Sequence[Seat]) -> None:
    # The classes for paged output are slow to set up, and seldom wanted.
    from compendium.shell.sheets.printing import PrintSheet, printouts_of

    PrintSheet(screen, printouts_of(game, house, seats)).open()


class Rulebook(Sheet):
    def __init__(
        self,
        screen: QWidget,
        game: Game,
        house: HouseRules,
        seats: Sequence[Seat],
        change: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(screen, f"How to play {game.description.title}", 1180, tall=True)
        ours = column(gap=6)
        for rule, help_ in house_in_words(house, seats):
            stated, note = Prose(rule, theme.bold(16)), Prose(help_, theme.NOTE, theme.SEPIA)
            ours.add(Slip(column(stated, note, gap=0, margins=(12, 7)), lit=True))
        ours.add(Prose(all_else(house), theme.ASIDE, theme.SEPIA), STRETCH)
        side = column(group_label("In this house"), Scroll(ours, "In this house", readable=True))
        side.add(Button("Print, or save as PDF…", partial(_print, screen, game, house, seats)))
        if change:
            side.add(Button("Change a house rule", self.then(change)))
        self._book = _Book(_pages(game.rulebook, house), "The rules", readable=True)
        self.body.add(
            row(gap=20).add(self._book, grow=5 if house.changed() else 9).add(side, grow=3), grow=1
        )

    def open(self) -> None:
        super().open()
        self._book.setFocus()
