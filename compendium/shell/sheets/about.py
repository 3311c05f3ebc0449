"""The About box, with every licence."""

from importlib.metadata import version
from pathlib import Path

from PySide6.QtWidgets import QWidget

from compendium.engine.discovery import installed_games
from compendium.kit import theme
from compendium.kit.layout import column
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Label, group_label
from compendium.shell.parts.sheet import Sheet
from compendium_resources import FOLDER

ABOUT = (
    "Free software under the MIT licence. It never uses the network. The names of published games"
    " are their owners’ trade marks, and are used only to say which game is meant. We are not"
    " affiliated with those owners, and all the art and wording here is our own."
)
LIBRARIES = (
    "Qt and PySide6 (LGPL 3), sqlite-utils (Apache 2.0), msgspec and click (BSD 3-Clause), and"
    " platformdirs (MIT)."
)


class AboutSheet(Sheet):
    def __init__(self, screen: QWidget, folder: Path) -> None:
        super().__init__(
            screen, f"Parlour Compendium {version('parlour-compendium')}", 820, tall=True
        )
        page = column(
            Label(ABOUT),
            Label(f"Your games are kept in {folder}."),
            group_label("Built with"),
            Label(LIBRARIES),
        )
        files = sorted((FOLDER / "licences").iterdir())
        files += [file for game in installed_games().values() for file in game.licences]
        for file in files:
            text = Label(file.read_text(encoding="utf-8"), theme.Type(14), theme.SEPIA)
            page.add(group_label(file.stem.replace("-", " ")), text)
        self.body.add(Scroll(page, "About", readable=True), grow=1)
