"""The card on which the entrants are gathered."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from compendium.engine import TOKENS, CompendiumError, Game, Seat, counted
from compendium.engine.cup import MOST_ENTRANTS
from compendium.engine.seats import check_names, computer_seat, people_seat
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Dropdown
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Line
from compendium.kit.tokens import Badge
from compendium.shell.sheets.person import NameEntry
from compendium.store.family import Family


class Hat(Card):
    def __init__(self, family: Family, last: Sequence[Seat], changed: Callable[[], object]) -> None:
        """It begins with the people who `last` played."""
        self._family, self._changed = family, changed
        played = {name.casefold() for seat in last for name in seat.people}
        self._everyone = [
            people_seat([member.name], member.token)
            for member in family.members()
            if member.name.casefold() in played
        ]
        self._game: Game | None = None
        self._name = NameEntry(self._enter)
        self._chips, self._list = Flow(), column(gap=4)
        self._count = Line("", theme.BODY, theme.SEPIA)
        heading = row(Line("Who’s in the hat?", theme.heading(26)), STRETCH, self._count)
        names = Scroll(column(holding(self._chips), self._list, STRETCH, gap=4), "Entrants")
        super().__init__(
            column(heading, self._name.row, gap=4, margins=(24, 20)).add(names, grow=1)
        )

    @property
    def entrants(self) -> list[Seat]:
        return [seat for seat in self._everyone if seat.people or self._game]

    def commit(self) -> None:
        self._name.commit()

    def suit(self, game: Game | None) -> None:
        """Computers can enter only for one game, in which they have a level."""
        level = game and game.middle_level
        changed, self._game = game is not None and game is not self._game, game
        self._seat([replace(s, level=level) if changed and s.level else s for s in self._everyone])

    def _enter(self, name: str) -> None:
        member = self._family.find(name)
        seat = people_seat([member.name if member else name], TOKENS[0])
        self._check(seat)
        self._seat([*self._everyone, replace(seat, token=self._family.welcome(name).token)])

    def _enter_computer(self) -> None:
        assert self._game
        seat = computer_seat(self._game.middle_level, self._everyone)
        self._check(seat)
        tokens = [entrant.token for entrant in self._everyone]
        self._seat([*self._everyone, replace(seat, token=min(TOKENS, key=tokens.count))])

    def _check(self, newcomer: Seat) -> None:
        if len(self._everyone) == MOST_ENTRANTS:
            raise CompendiumError(f"The hat has room for only {MOST_ENTRANTS}.")
        check_names([*self._everyone, newcomer])

    def _set_level(self, seat: Seat, level: str) -> None:
        self._seat([replace(seat, level=level) if one is seat else one for one in self._everyone])

    def _seat(self, everyone: list[Seat]) -> None:
        self._everyone = everyone
        names = {seat.name for seat in everyone}
        chips = [
            Button(member.name, partial(self._enter, member.name), Look.CHIP, token=member.token)
            for member in self._family.members()
            if member.name not in names
        ]
        if self._game:
            chips.append(Button("The computer", self._enter_computer, Look.ADD, icon="plus"))
        with keeping_focus(self):
            self._chips.refill(*chips)
            self._list.refill(*map(self._slip, reversed(self.entrants)))
        self._count.setText(counted(len(self.entrants), "entrant"))
        self._changed()

    def _slip(self, seat: Seat) -> Slip:
        line = row(Badge(seat.token, 36), margins=(10, 1, 4, 1))
        line.add(Line(seat.name, theme.heading(20)), grow=1)
        if seat.level and self._game and len(self._game.levels) > 1:
            levels = {level: level.title() for level in self._game.levels}
            choose = partial(self._set_level, seat)
            line.add(Dropdown(f"{seat.name}’s level", levels, seat.level, choose))
        remove = partial(self._seat, [other for other in self._everyone if other is not seat])
        return Slip(line.add(Button("", remove, Look.BARE, icon="x", name=f"Remove {seat.name}")))
