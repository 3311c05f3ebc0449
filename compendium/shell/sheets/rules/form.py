"""The house-rule form, made entirely from a game's declarations."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import (
    MORE,
    AssetChoice,
    CharacterChoice,
    Choice,
    Game,
    HouseRules,
    HouseRulesWithDice,
    Name,
    Seat,
)
from compendium.engine.house_rules import Values, seat_key, split_key
from compendium.engine.notices import rule_in_words
from compendium.engine.rule_kinds import HouseRule
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, column, holding, keeping_focus, put_away, row
from compendium.kit.surfaces import Hairline, Scroll, Slip
from compendium.kit.text import Label, Line, Marked, group_label
from compendium.shell.sheets.rules.assets import AssetsSheet
from compendium.shell.sheets.rules.controls import Control
from compendium.shell.sheets.rules.written.desk import Desk
from compendium.shell.sheets.rules.written.listing import WrittenRules
from compendium.store.store import Store


class _RuleRow(Slip):
    def __init__(self, form: "RuleForm", rule: HouseRule[Any], *, locked: bool) -> None:
        super().__init__()
        self.rule, self._form = rule, form
        self._mark = Marked("diamond", theme.RED, "Changed", theme.bold(15), theme.RED)
        self._help = "This was fixed when the game began." if locked else rule.help
        self._label = Line(rule.label, theme.Type(18, 600))
        self._note = Label(self._help, theme.NOTE, theme.SEPIA)
        self._what = Button(
            "What does this do?",
            partial(form.compare, rule.key),
            Look.LINK,
            height=16,
            name=f"What does this do? {rule.label}",
        )
        words = column(row(self._label, self._mark, self._what, STRETCH), self._note, gap=0)
        line = row(gap=8).add(words, grow=1)
        self._controls: dict[int | None, Control] = {}
        self._seats: Sequence[Seat] = ()
        self._fixed = Line("", theme.STRONG, theme.SEPIA)
        self._each = Button(
            "For each player", self._unfold, Look.LINK, name=f"{rule.label} for each player"
        )
        self._own = column(gap=0)
        if not locked:
            self._controls[None] = self._control(rule.label, None)
        if isinstance(rule, AssetChoice) and not locked:
            line.add(
                Button(
                    "Our own…", partial(form.manage, rule), Look.LINK, name=f"Our own {rule.noun}"
                )
            )
        line.add(self._each, self._fixed, *self._controls.values())
        self.setLayout(column(line, self._own, gap=0, margins=(16, 3, 8, 3)))
        self._fixed.setVisible(locked)
        self._unfolded = self.has_been_lit = False

    def _control(self, name: str, seat: int | None) -> Control:
        form = self._form
        change = partial(form.change, seat_key(self.rule.key, seat))
        return Control(self.rule, name, change, lambda text: form.house.worded(text))

    def _unfold(self) -> None:
        self._unfolded = True
        self.show_values(self._form.house, self._seats, self._form.house.changed())
        put_away(self._each)

    def show_values(self, house: HouseRules, seats: Sequence[Seat], changes: Values) -> None:
        rule = self.rule
        changed = [key for key in changes if split_key(key)[0] == rule.key]
        if self._unfolded and (seats != self._seats or len(self._controls) == 1):
            self._list_seats(seats)
        self._seats = list(seats)
        for seat, control in self._controls.items():
            value = house.values[rule.key] if seat is None else house.for_seat(rule, seat)
            control.show_value(value, self._form.ours(rule))
        self._label.setText(house.worded(rule.label))
        own = [rule_in_words(house, key, changes[key], seats) for key in changed if key != rule.key]
        self._note.setText(" · ".join(own) if own else house.worded(self._help))
        self._fixed.setText(house.worded(rule.words(house.values[rule.key])))
        self.lit = bool(changed)
        self.has_been_lit |= self.lit
        self._mark.setVisible(self.lit)
        self._what.setVisible(
            rule.key in changed
            and rule.key not in HouseRulesWithDice.declared()
            and rule.key != "rulings"
            and not isinstance(rule, Name)
        )
        self.update()

    def offer_each(self, *, wanted: bool) -> None:
        can = self.rule.per_seat and len(self._controls) == 1 and bool(self._seats)
        self._each.show() if can and (wanted or self.has_been_lit) else put_away(self._each)

    def _list_seats(self, seats: Sequence[Seat]) -> None:
        with keeping_focus(self):
            self._controls = {None: self._controls[None]}
            self._own.refill()
            for number, seat in enumerate(seats):
                control = self._control(f"{self.rule.label} for {seat.name}", number)
                self._controls[number] = control
                self._own.add(row(STRETCH, Line(seat.name, theme.STRONG), control))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            super().paintEvent(event)
            return
        with paint.painting_scaled(self) as (painter, rect):
            foot = rect.adjusted(16, 0, 0, -0.5)
            paint.stroke(
                painter, foot.bottomLeft(), foot.bottomRight(), theme.faded(theme.RULE, 0.6)
            )


class RuleForm(QWidget):
    """Put `search` wherever it suits. A rule that another has made pointless is hidden."""

    changed = Signal()

    def __init__(
        self,
        screen: QWidget,
        store: Store,
        game: Game,
        house: HouseRules,
        seats: Sequence[Seat],
        *,
        mid_game: bool = False,
    ) -> None:
        super().__init__()
        self._screen, self._store, self._game = screen, store, game
        self.house, self._seats = house, list(seats)
        self.search = TextField("Search the rules", "Search the rules", icon="search")
        self.search.textChanged.connect(self._filter)
        # At set-up, a helping hand is the plainer way to set these for one player.
        self._by_hand = {
            k for hand in game.helping_hands for k in hand.gives(house) if not mid_game
        }
        self._groups: dict[str, tuple[QWidget, list[_RuleRow]]] = {}
        self._titles: dict[str, Line] = {}
        for rule in house.declared().values():
            if rule is house.writable() or isinstance(rule, CharacterChoice):
                continue
            if rule.group not in self._groups:
                title = self._titles[rule.group] = group_label(rule.group)
                heading = holding(row(title, Hairline(), margins=(0, 6, 0, 0)))
                self._groups[rule.group] = heading, []
            locked = mid_game and rule.shapes_setup
            self._groups[rule.group][1].append(_RuleRow(self, rule, locked=locked))
        self._none = Label("No rule matches that.", theme.ASIDE, theme.SEPIA, paint.CENTRE)
        page = column(gap=3)
        self._written: WrittenRules | None = None
        if kind := house.writable():
            self._desk = Desk(kind, self.apply)
            self._written = WrittenRules(
                screen, store, game, self._desk, self._compare, mid_game=mid_game
            )
            page.add(self._written)
        self._more = Button("More rules", self._unfold, Look.LINK)
        self._unfolded = MORE not in self._groups
        for group in sorted(self._groups, key=lambda group: group == MORE):
            page.add(self._groups[group][0], *self._groups[group][1])
        page.add(row(self._more, STRETCH))
        self.setLayout(column(Scroll(page.add(self._none, STRETCH), "House rules")))
        self.show_rules(house, seats)

    def show_rules(self, house: HouseRules, seats: Sequence[Seat]) -> None:
        self.house, self._seats = house, list(seats)
        changes = house.changed()
        if self._written:
            self._written.show_rules(house, seats)
        for group, (_, rows) in self._groups.items():
            self._titles[group].setText(house.worded(group).upper())
            for rule_row in rows:
                rule_row.show_values(house, self._seats, changes)
        self._filter()
        self.changed.emit()

    def commit(self) -> bool:
        """Take in anything that is still being typed. False if one was refused."""
        return all(control.commit() for control in self.findChildren(Control))

    def apply(self, values: Mapping[str, object]) -> None:
        self.show_rules(self.house.updated(values), self._seats)

    def change(self, key: str, value: object) -> None:
        self.apply({key: value})

    def take(self, key: str, value: str) -> None:
        """From a file. Written rules join those that are here, and replace none."""
        if self.house.rule(key) is self.house.writable():
            self._desk.add(self._desk.kind.rules_in(value))
        else:
            self.change(key, value)

    def ours(self, rule: HouseRule[Any]) -> dict[str, str]:
        """The titles of the family's assets for a rule, by value."""
        if not isinstance(rule, AssetChoice) or rule.grow:
            return {}
        return {asset.value: asset.title for asset in self._store.assets.of(self._game, rule)}

    def manage(self, rule: AssetChoice) -> None:
        AssetsSheet(
            self._screen, self._store, self._game, rule, self.house, partial(self.change, rule.key)
        ).open()

    def compare(self, key: str) -> None:
        rule = self.house.rule(key)
        self._compare(rule.label, self.house.updated({key: rule.default}))

    def _compare(self, name: str, without: HouseRules) -> None:
        # Only this needs multiprocessing, which is slow to import.
        from compendium.shell.sheets.rules.comparison import ComparisonSheet

        houses = without, self.house
        ComparisonSheet(self._screen, self._game, name, houses, len(self._seats) or 2).open()

    def _unfold(self) -> None:
        self._unfolded = True
        self._filter()

    def _filter(self) -> None:
        wanted = self.search.text().casefold().split()
        any_shown, folded = False, not (self._unfolded or wanted)
        self._more.show() if folded else put_away(self._more)
        for heading, rows in self._groups.values():
            shown = [
                self._matches(one.rule, wanted)
                and (one.rule.group != MORE or one.has_been_lit or not folded)
                for one in rows
            ]
            for rule_row, visible in zip(rows, shown, strict=True):
                rule_row.setVisible(visible)
                rule_row.offer_each(wanted=bool(wanted) or rule_row.rule.key not in self._by_hand)
            heading.setVisible(any(shown))
            any_shown |= any(shown)
        self._none.setVisible(not any_shown)

    def _matches(self, rule: HouseRule[Any], wanted: list[str]) -> bool:
        options = rule.options.values() if isinstance(rule, Choice) else ()
        words = " ".join([rule.label, rule.help, rule.group, rule.also, *options])
        words = f"{words} {self.house.worded(words) if wanted else ''}".casefold()
        return self.house.matters(rule) and all(word in words for word in wanted)
