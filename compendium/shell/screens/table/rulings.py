"""“Put it right”: the table overrules the program."""

from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.engine.written.rule import Choices, Outcome, Person
from compendium.engine.written.wording import Wording
from compendium.kit import guard, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import holding, row
from compendium.kit.text import Prose
from compendium.shell.parts.sentence import Sentence
from compendium.shell.parts.sheet import Sheet
from compendium.shell.screens.table.conductor import Conductor

NOTE = "It happens now and costs nobody a turn. Everyone is told, and it can be taken back."


class RulingSheet(Sheet):
    def __init__(self, screen: QWidget, conductor: Conductor) -> None:
        seen = conductor.viewpoint
        kind = seen.house.writable()
        assert kind
        assert seen.turn
        names = [next(iter(seat.people), seat.name) for seat in seen.seats]
        playing = [name for number, name in enumerate(names) if seen.view().is_playing(number)]
        wording, choices = (
            Wording(kind.vocabulary, seen.house, playing),
            Choices(kind.vocabulary, None),
        )
        key = next(iter(choices.effects), None)
        if key is None:
            raise CompendiumError("This game has nothing that can be put right.")
        super().__init__(screen, "Put it right", 1120, tall=True)
        self._conductor = conductor
        self._sentence: Sentence[Outcome] = Sentence(
            choices.outcome(key, Person(names[seen.turn.seat])),
            lambda outcome: wording.outcome(None, outcome, lambda changed: changed),
        )
        self._sentence.show_choices(int(choices.effects[key].personal))
        self._note = Prose(NOTE, theme.ASIDE, theme.SEPIA)
        agree = Button("Everyone agrees", guard.careful(guard.Stake.COST, self._finish), Look.MAIN)
        more = Button("Do it, and another", guard.careful(guard.Stake.COST, self._rule), height=54)
        self.body.add(self._sentence, grow=1).add(self._note)
        buttons = row().add(agree.enlarge(), grow=3).add(more.enlarge(), grow=2)
        self.page.pin(holding(buttons), self.body)

    def _finish(self) -> None:
        if self._rule():
            self.dismiss()

    def _rule(self) -> bool:
        if not self._sentence.commit():
            return False
        self._conductor.make_ruling(self._sentence.value)
        if not self._conductor.can_be_overruled:
            self.dismiss()
        self._note.setText(f"Done. {self._sentence.words}.")
        return True
