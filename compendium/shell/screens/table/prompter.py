"""Decides what the prompt, the curtain or the dice tray says and offers as things stand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from compendium.engine import Turn
from compendium.engine.chance import NeedThrow
from compendium.kit import guard
from compendium.kit.board import Action, Board
from compendium.kit.layout import put_away
from compendium.kit.motion import Cue
from compendium.shell.parts.dice_tray import DiceTray
from compendium.shell.screens.table.conductor import Conductor
from compendium.shell.screens.table.curtain import Curtain
from compendium.shell.screens.table.prompt import Prompt


class Prompter:
    """The three share one place beside the board, and one shows at a time."""

    def __init__(
        self, conductor: Conductor, board: Board[Any], show_result: Callable[[], object]
    ) -> None:
        self._conductor, self._board, self._show_result = conductor, board, show_result
        self._viewpoint, self._secrecy = conductor.viewpoint, conductor.secrecy
        self.prompt = Prompt(board.picture, board.hand, self._viewpoint)
        self.curtain = Curtain(conductor.lift_curtain, conductor.hide_secrets)
        self.tray = DiceTray(conductor.call_off_throw)
        self.curtain.hide()
        self.tray.hide()

    def ask_for_throw(self, need: NeedThrow, done: Callable[[tuple[int, ...]], None]) -> None:
        self.prompt.put_away()
        put_away(self.curtain)
        self.tray.ask(need, self._viewpoint.seats, done)

    def ask_for(self, cue: Cue) -> None:
        """Someone who is tapping to hurry things up must not put away a card unread."""
        conductor = self._conductor
        main = Action(cue.label, guard.careful(guard.Stake.CHOICE, conductor.go_on), top=True)
        skip = [Action(cue.skip, conductor.skip)] if cue.skip else []
        put_away(self.curtain)
        self.prompt.ask(cue.token, cue.sentence, [main], skip, moment=object())

    def narrate(self, sentence: str, token: str | None) -> None:
        put_away(self.curtain)
        self.prompt.narrate(sentence, token)

    def press_main(self) -> None:
        main = self.prompt.main if self.curtain.isHidden() else self.curtain.main
        if self._conductor.acting and not self._conductor.cue:
            self._conductor.skip(to_cue=True)
        elif main:
            main.click()
        else:
            self._conductor.hurry()

    def ask(self) -> None:
        if self._conductor.awaits_throw:
            return
        put_away(self.tray)
        secrecy, turn = self._secrecy, self._viewpoint.turn
        if (awaited := secrecy.awaited) is None:
            put_away(self.curtain)
            self._prompt(turn)
            return
        seat = self._viewpoint.seats[awaited]
        to_read = secrecy.is_only_asked_for or secrecy.is_summoned(awaited)
        to_play = turn is not None and turn.seat == awaited and not to_read
        self.prompt.put_away()
        headline = f"{seat.name}’s turn." if to_play else f"For {seat.name} only."
        self.curtain.others = (
            f"Everyone else, {'watch the telly' if secrecy.has_telly else 'look away'}"
        )
        newcomer = awaited != secrecy.last_at_screen
        self.curtain.ask_for(seat, headline, optional=secrecy.is_only_asked_for, newcomer=newcomer)

    def _prompt(self, turn: Turn | None) -> None:
        board, secrecy, seats = self._board, self._secrecy, self._viewpoint.seats
        ask = partial(self.prompt.ask, moment=(self._viewpoint.moment, secrecy.viewer))
        news = " ".join(remark.text for remark in secrecy.news)
        hide = partial(self._conductor.hide_secrets, read=True)
        if turn is None:
            result = Action("See the result", self._show_result, top=True)
            ask(None, board.prompt(), [result], board.menu())
        elif secrecy.viewer is not None and secrecy.stops_play:
            seat = seats[secrecy.viewer]
            done = Action("Got it" if news else "Hide my secrets", hide, top=True)
            ask(seat.token, news or f"{seat.name}, only you should be looking.", [done], [])
        elif (seat := seats[turn.seat]).is_computer:
            doing = "is waiting for you to finish." if board.is_busy else "is playing…"
            who = f"The computer, for {seat.name}," if seat.people else seat.name
            hurry = [] if board.is_busy else [Action("Hurry up", self._conductor.hurry)]
            ask(seat.token, f"{who} {doing}", hurry, [])
        elif asking := self._viewpoint.asking:
            play = partial(board.host.play, turn.seat)
            ways = [Action(way.label, partial(play, way.move), top=True) for way in asking.offers()]
            ask(seat.token, asking.prompt(seat.name), ways[:1], ways[1:])
        else:
            first, second = self._choices(turn)
            if secrecy.is_lifted and not secrecy.is_private:
                second.append(Action("Hide my secrets", hide))
            other = board.prompted()
            ask((seat if other is None else seats[other]).token, board.prompt(), first, second)
            if news:
                self.prompt.show_hint(news)
            elif secrecy.has_news_waiting(turn.seat):
                look = partial(self._conductor.ask_at_curtain, turn.seat)
                self.prompt.show_hint(f"There is news for {seat.name} alone.", "See it", look)

    def _choices(self, turn: Turn) -> tuple[list[Action], list[Action]]:
        own, play = self._board.buttons(turn.seat), self._board.host.play
        offered = [
            Action(o.label, partial(play, turn.seat, o.move, o.confirm, o.label), top=True)
            for o in self._board.offers(turn.seat)
        ]
        first = [action for action in own if action.top] + offered
        rest = [action for action in own if not action.top]
        return (first[:3], first[3:] + rest) if first else (rest[:3], rest[3:])
