"""Writing one rule."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.engine.seats import tidy_text
from compendium.engine.written.file import LONGEST_NAME
from compendium.engine.written.rule import MOST_PARTS, Rule
from compendium.engine.written.wording import Piece, Wording
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import TextField
from compendium.kit.layout import row
from compendium.shell.parts.sentence import Sentence
from compendium.shell.parts.sheet import Sheet, ask_twice


class Builder(Sheet):
    def __init__(
        self, screen: QWidget, wording: Wording, rule: Rule, keep: Callable[[Rule], object]
    ) -> None:
        super().__init__(screen, "Our own rule", 1120, tall=True)
        self._wording, self._began_as, self._keep = wording, rule, keep
        self._sentence = Sentence(rule, wording.pieces, self._additions)
        self._name = TextField("Name of this rule", "Give it a name: Mum’s the word").enlarge()
        self._name.setText(rule.name)
        done = Button("Keep this rule", self._finish, Look.MAIN, height=48).enlarge()
        self._name.returnPressed.connect(done.click)
        self.body.add(self._sentence, grow=1).add(row().add(self._name, grow=1).add(done))

    def _additions(self, rule: Rule) -> Iterator[Piece]:
        wording = self._wording
        if len(rule.conditions) < MOST_PARTS:
            add = partial(wording.with_condition, rule)
            yield Piece(
                "Only if…", "What does it depend on?", wording.tests(rule), None, add, ranked=True
            )
        parts = {"then": "And also…", "otherwise": "And with the other choice…"}
        for part, label in parts.items():
            if 0 < len(getattr(rule, part)) < MOST_PARTS:
                add = partial(wording.with_outcome, rule, part)
                yield Piece(
                    label, "What else happens?", wording.effects(rule), None, add, ranked=True
                )

    @property
    def _rule(self) -> Rule:
        return replace(self._sentence.value, name=self._name.text().strip())

    @property
    def has_unkept_work(self) -> bool:
        return self._rule != self._began_as

    def _finish(self) -> None:
        if not self._sentence.commit():
            return
        rule = self._rule
        if not rule.name and rule.is_call:
            self._name.setFocus()
            raise CompendiumError("A call needs a name, for its button: Caught cheating, say.")
        name = rule.name and tidy_text(rule.name, "A rule’s name", LONGEST_NAME)
        self._keep(replace(rule, name=name))
        super().dismiss()

    def dismiss(self) -> None:
        if self.has_unkept_work:
            ask_twice(
                self._screen, "This rule has not been kept.", "Throw it away", super().dismiss
            )
        else:
            super().dismiss()
