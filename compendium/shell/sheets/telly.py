"""Offering the telly, and having the family check that it does not mirror the laptop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import TOKENS, Chance, CompendiumError
from compendium.engine.chance import new_seed
from compendium.kit import guard, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Folding
from compendium.kit.layout import Flow, holding
from compendium.kit.text import Prose
from compendium.kit.toast import say
from compendium.kit.tokens import token_name
from compendium.shell.parts.sheet import Sheet
from compendium.shell.parts.telly_window import Placard
from compendium.shell.services.telly import Telly

OFFER = (
    "A television can show the board, the scores and the commentary, and never a secret. "
    "Whoever has this screen sees their own cards, and nobody has to look away."
)
MIRRORED = (
    "Then it would show everyone’s secrets. Have the computer extend its desktop on to the "
    "television, not mirror or duplicate it, and then turn on Telly in Settings."
)


class _TellySheet(Sheet):
    def __init__(self, screen: QWidget, title: str, telly: Telly) -> None:
        super().__init__(screen, title, 660)
        self._telly = telly
        telly.disturbed.connect(self.dismiss)

    def _button(self, label: str, action: Callable[[], object], look: Look = Look.PLAIN) -> Button:
        """It comes unasked, perhaps under a finger that was pressing something else."""
        return Button(label, guard.careful(guard.Stake.COST, action), look, height=54).enlarge()


class TellyOffer(_TellySheet):
    def __init__(self, screen: QWidget, telly: Telly) -> None:
        super().__init__(screen, "There is a second screen", telly)
        check = self.then(lambda: TellyCheck(screen, telly).open())
        self.agree = self._button("Put the board on it", check, Look.MAIN)
        refuse = self._button("No, thank you", self.then(telly.refuse))
        self.body.add(Prose(OFFER, theme.Type(18)), Folding().add(self.agree, refuse))


class TellyCheck(_TellySheet):
    """Only someone who can see a different picture over there can give the answer."""

    def __init__(self, screen: QWidget, telly: Telly) -> None:
        chance = Chance(new_seed())
        tokens = chance.shuffled(TOKENS)[:4]
        self.token = chance.pick(tokens)
        telly.try_out(Placard("This is the telly", self.token))
        super().__init__(screen, "What is on the television?", telly)
        self.closed.connect(telly.call_off)
        self.destroyed.connect(telly.call_off)
        answers = [
            Button(token_name(token), partial(self._answer, token), token=token, height=54)
            for token in tokens
        ]
        others = [self._button("The same as on this screen", self._mirrored)]
        if telly.has_a_choice:
            others.append(self._button("Try the next screen", self._try_next))
        question = "It should show a playing piece, and not this question. Which piece is it?"
        self.body.add(
            Prose(question, theme.Type(18)),
            holding(Flow(*(answer.enlarge() for answer in answers))),
            holding(Flow(*others)),
        )

    def _answer(self, token: str) -> None:
        guard.insist(guard.Stake.COST)
        if token != self.token:
            raise CompendiumError("The television should be showing another. Look again.")
        self._telly.confirm()
        self.dismiss()

    def _try_next(self) -> None:
        self._telly.try_out(Placard("This is the telly", self.token))

    def _mirrored(self) -> None:
        self._telly.refuse()
        self.dismiss()
        say(self._screen, MIRRORED)
