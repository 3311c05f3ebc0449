"""Adding players to the company, and changing one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import listed, ordinal
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, Flow, holding, keeping_focus, row
from compendium.kit.text import Label, Line, group_label
from compendium.kit.tokens import Badge
from compendium.shell.parts.sheet import Sheet
from compendium.shell.screens.setup.line_up import LineUp
from compendium.shell.sheets.person import NameEntry, token_buttons


class _LineUpSheet(Sheet):
    def __init__(
        self, screen: QWidget, title: str, line_up: LineUp, add: Callable[[str], None]
    ) -> None:
        super().__init__(screen, title, 620)
        self._line_up = line_up
        self._add = partial(self._do, add)
        self._entry = NameEntry(self._add)
        self._chips = Flow()
        self._done = Button("Done", self._finish, Look.MAIN)

    def _family_chips(self) -> list[Button]:
        return [
            Button(member.name, partial(self._add, member.name), Look.CHIP, token=member.token)
            for member in self._line_up.standing()
        ]

    def _do(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        with keeping_focus(self):
            self._refresh()

    def _refresh(self) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        self._entry.commit()
        self.dismiss()


class AddPlayers(_LineUpSheet):
    def __init__(self, screen: QWidget, line_up: LineUp) -> None:
        super().__init__(screen, "Who’s playing?", line_up, line_up.add_person)
        self._so_far = Label("", theme.Type(17), theme.SEPIA)
        self.body.add(self._entry.row, holding(self._chips), self._so_far, self._done)
        self._entry.when_empty = self._finish
        self._refresh()

    def open(self) -> None:
        super().open()
        self._entry.field.setFocus()

    def _refresh(self) -> None:
        line_up = self._line_up
        computer = Button(
            "The computer", partial(self._do, line_up.add_computer), Look.ADD, icon="plus"
        )
        self._chips.refill(*self._family_chips(), computer)
        names = listed(seat.name for seat in line_up.seats)
        full = " Every place is taken, so anyone else joins a team." if line_up.is_full else ""
        self._so_far.setText(
            f"At the table: {names}.{full}" if names else "Type each name, and press Enter."
        )


class ChangePlayer(_LineUpSheet):
    def __init__(self, screen: QWidget, line_up: LineUp, number: int) -> None:
        super().__init__(screen, "Change this player", line_up, self._team_up)
        self._number = number
        self._badge, self._name = Badge(None, 56), Line("", theme.heading(24))
        seat = line_up.seats[number]
        tokens = token_buttons(seat.name, partial(self._do, self._set_token))
        self._places = Flow()
        self.body.add(
            row(self._badge, self._name, STRETCH, gap=12), group_label("Token"), tokens.add(STRETCH)
        )
        self.body.add(group_label("Place in the order"), holding(self._places))
        if seat.people:
            self.body.add(group_label("Play as a team with"), holding(self._chips), self._entry.row)
        self.body.add(self._done)
        self._refresh()

    def _team_up(self, name: str) -> None:
        self._line_up.team_up(self._number, name)

    def _set_token(self, token: str) -> None:
        self._line_up.set_token(self._number, token)

    def _move(self, to: int) -> None:
        self._line_up.move(self._number, to)
        self._number = to

    def _refresh(self) -> None:
        line_up, seat = self._line_up, self._line_up.seats[self._number]
        self._badge.set_token(seat.token)
        self._name.setText(seat.name)
        places = [
            Button(ordinal(n + 1), partial(self._do, self._move, n), Look.CHIP).choose(one is seat)
            for n, one in enumerate(line_up.seats)
        ]
        self._places.refill(*places)
        if seat.people:
            mates = [
                Button(
                    name, partial(self._do, line_up.leave_team, self._number, name), Look.CHIP
                ).choose(True)
                for name in seat.people[1:]
            ]
            self._chips.refill(*mates, *self._family_chips())
