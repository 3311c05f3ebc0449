"""Set-up: who is playing, and under which rules. It remembers both from last time."""

from collections.abc import Container, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from compendium.engine import Game, HouseRules, Preset, Seat, counted
from compendium.engine.notices import house_in_words
from compendium.engine.written.house_rule import KEY
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.surfaces import Card
from compendium.kit.text import Line, Marked
from compendium.kit.toast import say
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.parts.sheet import ask_for_text, ask_twice
from compendium.shell.screens.setup.line_up import LineUp
from compendium.shell.screens.setup.players_card import PlayersCard
from compendium.shell.services.routes import Routes
from compendium.shell.sheets.rule_names import answer_given, preset_in_use, rules_title
from compendium.shell.sheets.rules.form import RuleForm
from compendium.shell.sheets.rules.presets import keeping_written, preset_chips, under_preset
from compendium.shell.sheets.rules.rulebook import Rulebook
from compendium.store.store import Store


class SetUpScreen(Screen):
    def __init__(self, go: Routes, store: Store, game: Game) -> None:
        super().__init__(f"Set up {game.description.title}")
        self._go, self._store, self._game = go, store, game
        self._ours = self._store.presets.of(game)
        seats, house = self._remembered()
        self._written = house.values.get(KEY)
        self._line_up = LineUp(game, self._store.family, seats, self._reseated)
        self._players_card = PlayersCard(self, self._line_up, self._use)
        self._form = RuleForm(self, store, game, house, seats)
        self._presets, self._answers = Flow(), row(gap=0)
        self._aside = Line(self._suggestion(), theme.Type(16, italic=True), theme.SEPIA)
        self._count = Marked("diamond", theme.RED, "", theme.Type(15, 600), theme.INK)
        self._reset = Button(
            "Reset", partial(self._use, game.house_rules(), ours_stay=False), Look.LINK
        )
        self._save = Button("Save ours…", self._save_ours, Look.LINK)
        self._forget = Button("Forget these", self._forget_ours, Look.LINK)
        self._summary = Line("", theme.heading(20), theme.CREAM)
        self._start = Button("Start the game", self._begin, Look.MAIN, height=73)
        self._arrange()
        self._form.changed.connect(self._refresh)
        self._seat_rules(house, settled=())

    def _arrange(self) -> None:
        # The count takes the aside's place, so that changing a rule never moves the form.
        changes = row(self._aside, self._count, self._save, self._forget, self._reset, gap=4)
        heading = row(
            Line("House rules", theme.heading(26)), changes, STRETCH, self._form.search, gap=18
        )
        presets = holding(self._presets)
        rules = Card(
            column(heading, presets, gap=2, margins=(26, 14, 22, 18)).add(self._form, grow=1)
        )
        words = column(STRETCH, self._summary, holding(self._answers), STRETCH, gap=0)
        foot = row(margins=(8, 0, 0, 0)).add(words, grow=1)
        body = row(gap=8, margins=(12, 12, 12, 10)).add(self._players_card)
        body.add(column(gap=6).add(rules, grow=1).add(foot), grow=1)
        learn = (
            [Button("Learn to play", self._learn, Look.BAR, icon="hint")]
            if self._game.lesson
            else []
        )
        book = Button("Rules", self._show_rulebook, Look.BAR, icon="book")
        bar = top_bar(
            self._go.shelf, self._game.description.title, subtitle("New game"), *learn, book
        )
        self.lay_out(column(bar, gap=0).add(body, grow=1), (self._start, foot))

    def _suggestion(self) -> str:
        """The set-up is remembered only once the game has been started, or learnt."""
        presets = self._game.presets.values()
        best = next((preset for preset in presets if preset.for_newcomers), None)
        if best and not self._store.set_ups.last(self._game).seats:
            return f"New to it? Try our “{best.marked_title}”."
        if any(preset.ours for preset in presets):
            return "† marks our own ways to play."
        return "Every family plays it differently."

    def _remembered(self) -> tuple[list[Seat], HouseRules]:
        """This game's last set-up, or else whoever last played anything."""
        set_ups, game = self._store.set_ups, self._game
        last = set_ups.last(game)
        house = game.house_rules(last.house.values, self._store.assets)
        if last.seats and len(self._still_here(last.seats)) == len(last.seats):
            return list(last.seats), house
        people = [seat for seat in self._still_here(set_ups.latest_seats()) if seat.people]
        return people[: game.description.max_players], house.reseated({})

    def _remember(self) -> None:
        chosen = self._game, self._line_up.seats, self._form.house
        with self._store.db.writing():
            self._store.set_ups.keep(*chosen)
            self._store.own_rules.keep(*chosen)

    def _still_here(self, seats: Sequence[Seat]) -> list[Seat]:
        """Those whose people have not since been removed."""
        names = {member.name.casefold() for member in self._store.family.members()}
        return [seat for seat in seats if all(name.casefold() in names for name in seat.people)]

    def arrive(self) -> None:
        if not self._line_up.seats:
            self._players_card.add_players()

    def take(self, key: str, value: str) -> None:
        self._form.take(key, value)

    def _reseated(self, moved_to: dict[int, int]) -> None:
        self._players_card.refresh()
        self._seat_rules(self._form.house.reseated(moved_to), settled=moved_to.values())

    def _seat_rules(self, house: HouseRules, settled: Container[int]) -> None:
        """Newcomers to the table bring their own rules with them."""
        for number, seat in enumerate(self._line_up.seats):
            if number not in settled:
                house = house.updated(self._store.own_rules.of(self._game, seat, number))
        self._form.show_rules(house, self._line_up.seats)

    def _use(self, house: HouseRules, *, ours_stay: bool = True) -> None:
        house = keeping_written(house, self._form.house, in_force=ours_stay)
        house = self._game.house_rules(house.values, self._store.assets)
        self._form.show_rules(house, self._line_up.seats)

    def _use_preset(self, preset: Preset) -> None:
        preset.check(len(self._line_up.seats))
        house, lost = under_preset(self._game, self._form.house, preset)
        self._use(house)
        if lost:
            say(self, f"“{preset.title}” changes what you chose. {'. '.join(lost)}.")

    def _refresh(self) -> None:
        game, house, seats = self._game, self._form.house, self._line_up.seats
        in_use = preset_in_use(game, house, len(seats), self._ours)
        chips = preset_chips((*game.presets.values(), *self._ours), in_use, self._use_preset)
        with keeping_focus(self):
            self._presets.refill(*chips)
            self._ask()
        self._players_card.follow(house)
        if house.values.get(KEY) != self._written:
            # It took some writing, so is kept even if this game is never started.
            self._written = house.values.get(KEY)
            self._remember()
        changed = len(house_in_words(house, seats))
        self._count.setText(f"{changed} changed from the book")
        self._aside.setVisible(not changed)
        self._count.setVisible(bool(changed))
        self._reset.setVisible(bool(changed))
        is_saved = any(preset is in_use for preset in self._ours)
        self._save.setVisible(bool(changed) and not is_saved)
        self._forget.setVisible(is_saved)
        self._summary.setText(
            f"{counted(len(seats), 'player')} · {rules_title(game, house, len(seats), self._ours)}"
        )

    def _ask(self) -> None:
        question, chosen = self._game.question, answer_given(self._game, self._form.house)
        if question is None:
            return
        chips = [
            Button(a.title, partial(self._form.apply, a.values), Look.CHIP, height=30).choose(
                a is chosen
            )
            for a in question.answers
        ]
        self._answers.refill(
            row(Line(question.text, theme.BODY, theme.CREAM), margins=(0, 0, 4, 0)), *chips, STRETCH
        )

    def _save_ours(self) -> None:
        def save(title: str) -> None:
            self._store.presets.save(self._game, title, self._form.house)
            self._reload_ours()

        if self._form.commit():
            ask_for_text(self, "Save these rules", "Such as Christmas rules", "Save them", save)

    def _forget_ours(self) -> None:
        title = rules_title(self._game, self._form.house, len(self._line_up.seats), self._ours)

        def forget() -> None:
            self._store.presets.delete(self._game, title)
            self._reload_ours()

        ask_twice(self, f"“{title}” will be taken off the list.", "Forget them", forget)

    def _reload_ours(self) -> None:
        self._ours = self._store.presets.of(self._game)
        self._refresh()

    def _learn(self) -> None:
        self._remember()
        self._go.learn(
            self._game, next((seat for seat in self._line_up.seats if seat.people), None)
        )

    def _show_rulebook(self) -> None:
        Rulebook(self, self._game, self._form.house, self._line_up.seats).open()

    def _begin(self) -> None:
        if not self._form.commit():
            return
        seats, house = tuple(self._line_up.seats), self._form.house
        self._game.check_setup(seats, house)
        self._remember()
        self._go.start(self._game, seats, house)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._start.click()
