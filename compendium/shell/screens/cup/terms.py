"""The game and the house rules of a cup or a league, and a cup's money."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from compendium.engine import Game, HouseRules, Preset, pounds
from compendium.engine.discovery import installed_games, load_game
from compendium.kit import theme
from compendium.kit.fields import Dropdown, Stepper
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.text import Line, group_label
from compendium.shell.sheets.rule_names import preset_in_use
from compendium.shell.sheets.rules.form import RuleForm
from compendium.shell.sheets.rules.presets import keeping_written, preset_chips
from compendium.store.store import Store


class Terms(QWidget):
    def __init__(
        self, screen: QWidget, store: Store, changed: Callable[[], object], *, knock_out: bool
    ) -> None:
        super().__init__()
        self._screen, self._store, self._changed = screen, store, changed
        self._knock_out = knock_out
        games = {
            about.id: about.title
            for about in installed_games().values()
            if about.max_players > 1 and (about.min_players <= 2 or not knock_out)
        }
        self._choice = Dropdown("Game", games, next(iter(games)), self._choose_game)
        self.fee = self._money("Entrance fee", 1)
        self.purse = self._money("Extra prize money", 5)
        self._presets, self._rules = Flow(), column()
        top = row(column(group_label("Game"), self._choice, gap=0), gap=20)
        for money in (self.fee, self.purse) if knock_out else ():
            top.add(column(group_label(money.accessibleName()), money, gap=0))
        layout = column(top.add(STRETCH), holding(self._presets), gap=4)
        self.setLayout(layout.add(holding(self._rules), grow=1))
        self._load(self._choice.value)

    @property
    def house(self) -> HouseRules:
        return self._form.house

    def commit(self) -> bool:
        return self.fee.commit() and self.purse.commit() and self._form.commit()

    def _money(self, name: str, step: int) -> Stepper:
        def change(amount: int) -> None:
            stepper.set_value(amount)
            self._changed()

        stepper = Stepper(name, 0, (0, 10_000), step, pounds, change)
        stepper.setAccessibleName(name)
        return stepper

    def _choose_game(self, game_id: str) -> None:
        self._load(game_id)
        self._changed()

    def _load(self, game_id: str) -> None:
        self.game: Game = load_game(game_id)
        self._choice.set_value(game_id)
        self._on_offer = [
            preset
            for preset in (*self.game.presets.values(), *self._store.presets.of(self.game))
            if preset.suits(max(2, self.game.description.min_players))
            and not self.game.house_rules(preset.values).no_contest()
        ]
        house = self._house_for(self._on_offer[0] if self._on_offer else Preset(""))
        self._form = RuleForm(self._screen, self._store, self.game, house, [])
        self._form.changed.connect(self._show_presets)
        self._form.changed.connect(self._changed)
        self._rules.refill(row(Line("House rules", theme.heading(22)), STRETCH, self._form.search))
        self._rules.add(self._form, grow=1)
        self._show_presets()

    def _house_for(self, preset: Preset) -> HouseRules:
        """A preset may have its own way to settle a tie, but cannot do without one."""
        game = self.game
        decider = game.decider if self._knock_out else {}
        own = game.house_rules(preset.values).changed()
        return game.house_rules({**decider, **own}, self._store.assets)

    def _use(self, preset: Preset) -> None:
        house = keeping_written(self._house_for(preset), self.house, in_force=True)
        self._form.show_rules(house, [])

    def _show_presets(self) -> None:
        same = (one for one in self._on_offer if self._house_for(one).values == self.house.values)
        in_use = next(same, None) or preset_in_use(self.game, self.house, 2, self._on_offer)
        with keeping_focus(self):
            self._presets.refill(*preset_chips(self._on_offer, in_use, self._use))
