"""“Add our own rule”: ready-made ideas first, so that most families never start from nothing."""

from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import Game
from compendium.engine.notices import rule_in_words
from compendium.engine.written.rule import Rule, Shape, subjects
from compendium.engine.written.vocabulary import Idea
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look, Toggle
from compendium.kit.fields import TextField
from compendium.kit.layout import STRETCH, Flow, column, holding, row
from compendium.kit.surfaces import Hairline, Scroll, Slip
from compendium.kit.text import Prose, group_label
from compendium.kit.toast import say
from compendium.shell.parts.files import file_to_open, file_to_save
from compendium.shell.parts.sheet import Sheet
from compendium.shell.sheets.importing import ImportSheet
from compendium.shell.sheets.rules.written.builder import Builder
from compendium.shell.sheets.rules.written.desk import Desk
from compendium.store.parcels import SUFFIX
from compendium.store.rule_files import read_rule_file, write_rule_file
from compendium.store.store import Store

_STARTS: dict[Shape, str] = {
    "when": "When something happens…",
    "amount": "Change an amount…",
    "bar": "Nobody may…",
}


class IdeasSheet(Sheet):
    def __init__(
        self, screen: QWidget, store: Store, game: Game, desk: Desk, *, mid_game: bool
    ) -> None:
        super().__init__(screen, "Add our own rule", 1120, tall=True)
        self._store, self._game, self._desk, self._mid_game = store, game, desk, mid_game
        words = desk.kind.vocabulary
        starts = [
            Button(label, partial(self._write, desk.wording.fresh(shape)), icon="plus").enlarge()
            for shape, label in _STARTS.items()
            if subjects(words, shape) and (words.effects or shape != "when")
        ]
        self._search = TextField("Search the ideas", "Search the ideas", icon="search").enlarge()
        self._search.textChanged.connect(self._filter)
        self._slips = [(idea, *self._slip(idea)) for idea in words.ideas]
        self._none = Prose(
            "No idea matches that, so write your own.", theme.ASIDE, theme.SEPIA, paint.CENTRE
        )
        page = column(group_label("Write one"), holding(Flow(*starts)), gap=5)
        page.add(row(group_label("Or switch on an idea"), Hairline(), self._search))
        page.add(*(slip for _, slip, _, _ in self._slips), self._none, STRETCH)
        self.main = Button("Done", self.dismiss, Look.MAIN, height=48)
        files = [Button("Import rules…", self._import, Look.LINK)]
        files += [Button("Export ours…", self._export, Look.LINK)] * bool(desk.rules)
        self.body.add(Scroll(page, "Ideas"), grow=1)
        self.body.add(row(*files, STRETCH, gap=16).add(self.main, grow=1))
        self._filter()

    def _slip(self, idea: Idea) -> tuple[Slip, Toggle, str]:
        desk, rules = self._desk, self._desk.rules_of(idea)
        house = desk.house.updated(idea.values)
        said = [desk.wording.sentence(rule) for rule in rules]
        said += [
            house.worded(house.rule(key).help)
            if value is True
            else f"{rule_in_words(house, key, value, ())}."
            for key, value in idea.values.items()
        ]
        title = rules[0].name if len(rules) == 1 else idea.title
        words = column(
            Prose(title, theme.bold(18)), Prose(" ".join(said), theme.NOTE, theme.SEPIA), gap=0
        )
        line = row(margins=(14, 6, 8, 6)).add(words, grow=1)
        if len(rules) == 1 and not idea.values:
            line.add(
                Button("Adapt", partial(self._write, rules[0]), Look.LINK, name=f"Adapt: {title}")
            )
        toggle = Toggle(title, False, partial(self._switch, idea))
        return Slip(line.add(toggle)), toggle, " ".join([title, idea.also, *said]).casefold()

    def _switch(self, idea: Idea, on: bool) -> None:
        self._desk.switch(idea, on=on, mid_game=self._mid_game)
        self._filter()

    def _filter(self) -> None:
        wanted = self._search.text().casefold().split()
        for idea, slip, toggle, words in self._slips:
            slip.setHidden(not all(word in words for word in wanted))
            slip.lit = self._desk.is_on(idea)
            toggle.setChecked(slip.lit)
            slip.update()
        self._none.setHidden(not all(slip.isHidden() for _, slip, _, _ in self._slips))

    def _write(self, rule: Rule) -> None:
        self.dismiss()
        Builder(self._screen, self._desk.wording, rule, self._desk.keep).open()

    def _import(self) -> None:
        def add(value: str) -> None:
            self._desk.add(self._desk.kind.rules_in(value))
            self.dismiss()

        if path := file_to_open(self, "Our own rules", [SUFFIX, ".json"]):
            read = partial(read_rule_file, self._game)
            ImportSheet(self._screen, self._store, path, read, add).open()

    def _export(self) -> None:
        about = self._game.description
        if path := file_to_save(self, f"Our {about.title} rules", [SUFFIX, ".json"]):
            write_rule_file(self._game, self._desk.rules, path)
            say(self, f"Saved as {path.name}.")
