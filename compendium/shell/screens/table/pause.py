"""The pause sheet, where people come and go."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from compendium.engine import Concede, Seat
from compendium.engine.seats import people_seat
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, Flow, column, holding, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.kit.text import Line
from compendium.kit.tokens import Badge
from compendium.shell.parts.sheet import Sheet, ask_for_text, ask_twice
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.services.routes import Routes
from compendium.store.store import Store


class PauseSheet(Sheet):
    def __init__(
        self,
        screen: QWidget,
        go: Routes,
        store: Store,
        match_id: int,
        conductor: Conductor,
        change_rules: Callable[[], object],
    ) -> None:
        seen, view = conductor.viewpoint, conductor.viewpoint.view()
        title = "Paused, and saved" if match_id else "Paused"
        super().__init__(screen, title, 800, tall=len(seen.seats) > 5)
        self._go, self._store, self._id, self._conductor = go, store, match_id, conductor
        seats = column(gap=4)
        seats.add(*(self._slip(n, seat) for n, seat in enumerate(seen.seats) if view.is_needed(n)))
        if len(seen.seats) > 5:
            self.body.add(Scroll(seats.add(STRETCH), "Players"), grow=1)
        else:
            self.body.add(seats)
        if own := [Button(action.label, self.then(action.do)) for action in conductor.board.menu()]:
            self.body.add(holding(Flow(*own)))
        self.main = Button("Carry on", self.dismiss, Look.MAIN)
        self.body.add(
            row(
                Button("Change a house rule", self.then(change_rules)),
                Button("Settings", go.settings),
                Button("Finish it later", self.then(go.shelf)),
                Button("Abandon the game", self._abandon),
                gap=2,
            ),
            self.main,
        )

    def _slip(self, number: int, seat: Seat) -> Slip:
        if not seat.is_computer:
            level = self._conductor.viewpoint.game.middle_level
            label, swap = (
                "Let the computer mind this seat",
                partial(self._seat, number, replace(seat, level=level)),
            )
        elif seat.people:
            label, swap = "I’m back", partial(self._seat, number, replace(seat, level=None))
        else:
            label, swap = "Let a person take over", partial(self._take_over, number, seat)
        line = row(Badge(seat.token, 36), gap=8, margins=(10, 1, 4, 1))
        line.add(Line(seat.name, theme.heading(20)), grow=1)
        line.add(Button(label, swap, height=34, name=f"{seat.name}: {label}"))
        if not seat.is_computer and self._conductor.viewpoint.view().is_playing(number):
            line.add(
                Button(
                    "Concede",
                    partial(self._concede, number, seat),
                    height=34,
                    name=f"{seat.name}: Concede",
                )
            )
        return Slip(line)

    def _seat(self, number: int, occupant: Seat) -> None:
        self._conductor.change_seat(number, occupant)
        self.dismiss()

    def _take_over(self, number: int, seat: Seat) -> None:
        def take_over(name: str) -> None:
            self._conductor.change_seat(number, people_seat([name], seat.token))
            self._store.family.welcome(name)

        self.dismiss()
        question = f"Who takes over from {seat.name}?"
        ask_for_text(self._screen, question, "Type a name", "Sit down", take_over)

    def _concede(self, number: int, seat: Seat) -> None:
        self.dismiss()
        question = f"{seat.name} will leave this game for good."
        self._conductor.board.host.play(number, Concede(), question, "Concede")

    def _abandon(self) -> None:
        def abandon() -> None:
            if self._id:
                self._store.matches.abandon(self._id)
            self._go.shelf()

        self.dismiss()
        question = "Nobody wins, and the game leaves the shelf. It stays under Saved games."
        ask_twice(self._screen, question, "Abandon it", abandon)
