"""Hints: a good move for the asker's own view, with its reason."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from compendium.engine import Advice, CompendiumError, agreeing
from compendium.kit.board import Board
from compendium.kit.toast import explaining
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.prompt import Prompt
from compendium.shell.services.thinking import Thought


class Hints:
    def __init__(self, conductor: Conductor, board: Board[Any], prompt: Prompt) -> None:
        self._conductor, self._board, self._prompt = conductor, board, prompt
        self._viewpoint, self._thought = conductor.viewpoint, Thought(conductor)
        self._given: dict[int, Advice] = {}
        """The last hint, by its moment, so that asking again there costs nothing."""
        self._next_step = 0
        self._awaits_a_look = False

    @property
    def why_not(self) -> str | None:
        seen, turn = self._viewpoint, self._viewpoint.turn
        if turn is None or seen.seats[turn.seat].is_computer:
            return "Hints are for a person whose turn it is."
        if why := seen.house.people_only():
            return f"{why} So there are no hints."
        name = seen.seats[turn.seat].name
        if seen.asking:
            return f"That is our own rule, so {name} must choose alone."
        if self._conductor.hints_left == 0 and seen.moment not in self._given:
            return agreeing(f"{name} has no hints left. A house rule can allow more.", seen.seats)
        if self._conductor.secrecy.stops_play:
            return f"A hint would give secrets away. {name} must be looking at them first."
        return None

    def drop(self) -> None:
        self._thought.drop()

    def ask(self) -> None:
        self._conductor.catch_up()
        if why := self.why_not:
            raise CompendiumError(why)
        seen, turn = self._viewpoint, self._viewpoint.turn
        assert turn
        if (turn.private or seen.game.private_hints) and seen.seat != turn.seat:
            self._conductor.ask_at_curtain(turn.seat)
            self._awaits_a_look = True
        elif advice := self._given.get(self._viewpoint.moment):
            self._show(advice, self._next_step)
        else:
            self._thought.ask(self._conductor.adviser(), self._give)

    def follow_the_curtain(self) -> None:
        """A hint that brought the curtain down is given when it lifts, unless it is called off."""
        if self._awaits_a_look and self._conductor.secrecy.awaited is None:
            self._awaits_a_look, turn = False, self._viewpoint.turn
            if turn and turn.seat == self._viewpoint.seat and not self.why_not:
                self.ask()

    def _give(self, answer: Future[Advice]) -> None:
        with explaining(self._prompt):
            advice = answer.result()
            self._conductor.use_hint()
            self._given = {self._viewpoint.moment: advice}
            self._show(advice, 0)

    def _show(self, advice: Advice, step: int) -> None:
        turn, left = self._viewpoint.turn, self._conductor.hints_left
        assert turn
        label = self._viewpoint.view().label(turn.seat, advice.move)
        steps = self._board.hint_steps(advice) or [f"{label}. {advice.reason}"]
        words = steps[step] + ("" if left is None else f" Hints left: {left}.")
        self._board.show_hint(advice, step)
        self._next_step = min(step + 1, len(steps) - 1)
        if step + 1 < len(steps):
            self._prompt.show_hint(words, "Tell me more", partial(self._show, advice, step + 1))
        else:
            follow = partial(self._board.host.play, turn.seat, advice.move)
            self._prompt.show_hint(words, "Do that", follow)
