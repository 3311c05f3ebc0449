"""Acts events out: the die tumbles, the ball hops, and the referee calls what came of it."""

from collections.abc import Iterator
from functools import partial

from compendium.engine import FACE_NAMES, Event
from compendium.engine.contest import Awarded, Whistled
from compendium.kit.board import Host
from compendium.kit.motion import Motion
from compendium.kit.scoreboard import Scoreboard
from compendium_games.dice_football.board.die import BigDie
from compendium_games.dice_football.board.pitch import Pitch
from compendium_games.dice_football.rules.events import Called, Outcome, Placed, Rolled, Threw
from compendium_games.dice_football.rules.view import MatchView

_CRIES = {
    Outcome.FREE_KICK: "Foul!",
    Outcome.OFFSIDE: "Offside!",
    Outcome.OVERRUN: "Too far!",
    Outcome.SIX: "Again!",
    Outcome.HEADED_OUT: "Headed out!",
    Outcome.BAR: "Off the bar!",
    Outcome.POST: "Off the post!",
    Outcome.WIDE: "Wide!",
    Outcome.KICK_SCORED: "Scored!",
    Outcome.KICK_MISSED: "Missed!",
    Outcome.SAVED: "Saved!",
    Outcome.KICK_SAVED: "Saved!",
}


class Actor:
    def __init__(self, host: Host, pitch: Pitch, die: BigDie, scoreboard: Scoreboard) -> None:
        self._host, self._pitch, self._die, self._scoreboard = host, pitch, die, scoreboard

    def act(self, event: Event, before: MatchView) -> Iterator[Motion]:
        match event:
            case Threw():
                yield from self._throw(event, before.thrower)
            case Rolled(_, faces):
                self._host.sound("dice")
                yield Motion(0.45, partial(self._die.show_faces, faces))
            case Called():
                yield from self._call(event, before)
            case Awarded():
                self._scoreboard.show_contest(before.seats, event.contest, None)
                yield Motion(1.2, partial(self._cry, event.words))
            case Placed(ball) if ball != self._pitch.ball:
                self._pitch.stand_down()
                self._pitch.trail = []
                self._pitch.show_close_up(None)
                yield Motion(0.45, partial(self._hop, ball))
            case Whistled():
                self._pitch.stand_down()
                self._pitch.trail = []
                self._host.narrate(f"{event.headline}!")
                yield Motion(1.6, partial(self._cry, event.headline))

    def _throw(self, throw: Threw, thrower: str) -> Iterator[Motion]:
        pitch = self._pitch
        if throw.chosen:
            self._die.show_faces((throw.face,))
        else:
            self._host.sound("dice")
            yield Motion(0.45, partial(self._die.show_faces, (throw.face,)))
        verb = "plays the" if throw.chosen else "throws a"
        self._host.narrate(f"{thrower} {verb} {FACE_NAMES[throw.face]}.")
        pitch.stand_down()
        if pitch.close_up:
            pitch.close_up.face = throw.face
            self._host.sound("thud")
            yield Motion(0.7, self._fly)
            pitch.put_ball(throw.path[-1] if throw.path else pitch.ball)
            return
        pitch.trail = [pitch.ball]
        for circle in throw.path:
            near = abs(circle - pitch.ball) == 1
            yield Motion(0.15 if near else 0.45, partial(self._hop, circle))
            pitch.trail.append(circle)
            self._host.sound("tick")

    def _call(self, call: Called, before: MatchView) -> Iterator[Motion]:
        pitch = self._pitch
        if call.outcome in (Outcome.KICK_SCORED, Outcome.KICK_MISSED, Outcome.KICK_SAVED):
            contest = before.state.contest.with_kick(call.outcome is Outcome.KICK_SCORED)
            self._scoreboard.show_contest(before.seats, contest, call.seat)
        if call.outcome is Outcome.GOAL:
            contest = before.state.contest.with_goal(call.seat)
            self._scoreboard.show_contest(before.seats, contest, call.seat)
            self._host.narrate(f"{before.thrower} scores!")
            yield Motion(1.5, partial(self._cry, "Goal!"))
        elif pitch.close_up:
            yield Motion(1.1, partial(self._cry, _CRIES[call.outcome]))
        elif call.outcome in (Outcome.STAR, Outcome.PENALTY):
            # A moment to see where the ball is, before the close-up covers it.
            yield Motion(0.6)
        elif call.outcome in _CRIES:
            pitch.tag = _CRIES[call.outcome]
            pitch.update()
            yield Motion(0.7)
        pitch.show_close_up(None)
        if call.restart != pitch.ball:
            pitch.trail, pitch.tag = [], ""
            yield Motion(0.45, partial(self._hop, call.restart))

    def _fly(self, part: float) -> None:
        if self._pitch.close_up:
            self._pitch.close_up.flown = part
            self._pitch.update()

    def _hop(self, circle: int, part: float) -> None:
        if part < 1:
            self._pitch.hop = circle, part
            self._pitch.update()
        else:
            self._pitch.put_ball(circle)

    def _cry(self, words: str, part: float) -> None:
        self._pitch.banner = words if part < 1 else "", part
        self._pitch.update()
