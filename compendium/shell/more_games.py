"""Adding someone else's game from its file, and removing it again."""

from functools import partial
from pathlib import Path

from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import row
from compendium.kit.surfaces import Slip
from compendium.kit.text import Label, Line
from compendium.shell.files import file_to_open
from compendium.shell.screen import Screen
from compendium.shell.sheet import Sheet, ask_twice
from compendium.store.added_games import add_game, added_games, remove_game


class MoreGames(Sheet):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, "More games", 640)
        self._owner, self._app = screen, screen.app
        words = "Anyone can write a game for the compendium. It comes as one .whl file."
        self.body.add(Label(words))
        for home in added_games(self._app.folder):
            remove = Button("Remove", partial(self._remove, home), name=f"Remove {home.name}")
            name = Line(home.name.replace("_", " ").capitalize(), theme.heading(20))
            self.body.add(Slip(row(margins=(14, 3, 4, 3)).add(name, grow=1).add(remove)))
        self.body.add(Button("Add a game from a file…", self._choose, Look.MAIN))

    def _choose(self) -> None:
        if wheel := file_to_open(self, "Games", [".whl"]):
            warning = "A game is a program, and can do anything on this computer that you can."
            ask_twice(
                self._owner,
                f"{warning} Add it only if you trust its maker.",
                "Add it",
                partial(self._add, wheel),
            )

    def _add(self, wheel: Path) -> None:
        add_game(self._app.folder, wheel)
        self._app.show_shelf()

    def _remove(self, home: Path) -> None:
        remove_game(home)
        self._app.show_shelf()
