"""A game's rulebook, beside the house rules that this match is played under."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from compendium.engine import Game, HouseRules, Preset, Seat
from compendium.engine.notices import rule_in_words
from compendium.kit import theme
from compendium.kit.buttons import Button
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.sheet import Sheet
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Label, group_label


def preset_in_use(
    game: Game, house: HouseRules, seats: int, ours: Sequence[Preset] = ()
) -> Preset | None:
    """The preset that these rules amount to, perhaps with another answer to set-up's question."""
    presets = [preset for preset in (*game.presets.values(), *ours) if preset.suits(seats)]
    presets.sort(key=lambda preset: preset.players is None)
    for answer in (Preset(""), *(game.question.answers if game.question else ())):
        for preset in presets:
            if game.house_rules({**preset.values, **answer.values}).changed() == house.changed():
                return preset
    return None


def rules_title(game: Game, house: HouseRules, seats: int, ours: Sequence[Preset] = ()) -> str:
    preset = preset_in_use(game, house, seats, ours)
    return preset.title if preset else "Our own rules"


def _pages(markdown: str) -> Box:
    page = column(gap=10, margins=(0, 0, 12, 0))
    for block in re.split(r"\n\s*\n", markdown.strip()):
        if block.startswith("## "):
            page.add(row(Label(block[3:], theme.heading(22), theme.RED), margins=(0, 8, 0, 0)))
        elif not block.startswith("# "):
            text = Label(block, theme.Type(17))
            text.setTextFormat(Qt.TextFormat.MarkdownText)
            page.add(text)
    return page.add(STRETCH)


def _print(screen: QWidget, game: Game, house: HouseRules, seats: Sequence[Seat]) -> None:
    # The classes for paged output are slow to set up, and seldom wanted.
    from compendium.shell.printing import PrintSheet, printouts_of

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
        for key, value in house.changed().items():
            stated = Label(rule_in_words(house, key, value, seats), theme.bold(16))
            note = Label(house.rule(key).help, theme.NOTE, theme.SEPIA)
            ours.add(Slip(column(stated, note, gap=0, margins=(12, 7)), lit=True))
        rest = "In all else, we play by the book." if house.changed() else "We play by the book."
        ours.add(Label(rest, theme.ASIDE, theme.SEPIA), STRETCH)
        side = column(group_label("In this house"), Scroll(ours, "In this house", readable=True))
        side.add(Button("Print, or save as PDF…", partial(_print, screen, game, house, seats)))
        if change:
            side.add(Button("Change a house rule", self.then(change)))
        self._book = Scroll(
            _pages(game.rulebook.read_text(encoding="utf-8")), "The rules", readable=True
        )
        self.body.add(row(gap=20).add(self._book, grow=5).add(side, grow=3), grow=1)

    def open(self) -> None:
        super().open()
        self._book.setFocus()
