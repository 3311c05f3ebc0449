"""The case file, opened for the result screen."""

from PySide6.QtWidgets import QWidget

from compendium.kit import paint, theme
from compendium.kit.layout import STRETCH, column, holding, row
from compendium.kit.text import Label, group_label
from compendium_games.cluedo.board.cards import CardPicture
from compendium_games.cluedo.board.log import Log
from compendium_games.cluedo.rules.view import CluedoView


def opened_file(view: CluedoView) -> QWidget | None:
    if view.file is None:
        return None
    edition = view.edition
    page = column(
        Label("The case file", theme.heading(28), align=paint.CENTRE),
        row(gap=4).add(*(CardPicture(edition, card, 230) for card in view.file), grow=1),
    )
    for accusation in view.table.wrong:
        words = (
            f"{view.seats[accusation.seat].name} wrongly accused {edition.tell(accusation.theory)}."
        )
        page.add(Label(words, theme.NOTE, theme.SEPIA, paint.CENTRE))
    if not view.table.enquiries:
        return holding(page.add(STRETCH))
    log = Log(view)
    log.show_view(view)
    return holding(page.add(group_label("How it went, last suggestion first")).add(log, grow=1))
