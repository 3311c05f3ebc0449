"""The pitch, the scoreboard and the die, put together for the table."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from compendium.engine import Event, Whistled
from compendium.kit.board import Board, Host
from compendium.kit.layout import column
from compendium.kit.match_report import MatchReport
from compendium.kit.motion import Motion
from compendium.kit.scoreboard import Dial, Scoreboard, timed_dial
from compendium_games.dice_football.board.die import BigDie
from compendium_games.dice_football.board.pitch import Pitch
from compendium_games.dice_football.rules import line, stats
from compendium_games.dice_football.rules.events import Called, Outcome, Threw
from compendium_games.dice_football.rules.state import Due
from compendium_games.dice_football.rules.view import MatchView

_TAGS = {
    Due.KICK_OFF: "Kick-off",
    Due.FREE_KICK: "Free kick",
    Due.GOAL_KICK: "Goal kick",
    Due.THROW_IN: "Throw-in",
    Due.BOUNCE_UP: "Bounce-up",
    Due.REBOUND: "Rebound!",
    Due.SHOT: "A shot!",
    Due.PENALTY: "Penalty!",
}
_CRIES = {
    Outcome.FREE_KICK: "Foul!",
    Outcome.OFFSIDE: "Offside!",
    Outcome.OVERRUN: "Too far!",
    Outcome.WIDE: "Wide!",
    Outcome.KICK_SCORED: "Scored!",
    Outcome.KICK_MISSED: "Missed!",
}


class DiceFootballBoard(Board[MatchView]):
    side_width = 404

    def __init__(self, host: Host, view: MatchView) -> None:
        super().__init__(host, view)
        self.pitch = Pitch(view.seats)
        self.side = self.scoreboard = Scoreboard(view.seats, view.state.contest, self._dial)
        self.picture = self._die = BigDie(self._throw)
        self._trail_is_fresh = False
        self.setLayout(column(self.pitch))

    def _throw(self) -> None:
        # On a computer's turn the main button is not the die.
        if self.host.mover is not None:
            self.host.press_main()

    def _dial(self) -> Dial:
        state, house = self.view.state, self.view.house
        if house.clock == "minutes":
            return timed_dial(state.contest, house.minutes_each_way, self.host.seconds_played)
        length = state.contest.length(house.throws_each_way)
        thrown = min(length, state.throws)
        return Dial(str(thrown), f"of {length} throws", thrown / length)

    def show_view(self, view: MatchView) -> None:
        state, pitch = view.state, self.pitch
        if state != self.view.state and not self._trail_is_fresh:
            pitch.trail = []
        self._trail_is_fresh = False
        super().show_view(view)
        playing = not state.contest.ending
        shooting = playing and state.due.is_at_goal
        pitch.tag, pitch.banner = _TAGS.get(state.due, "") if playing else "", ("", 0)
        pitch.target = line.in_goal_area(state.seat, line.GOAL) if shooting else None
        pitch.line_up(view.seats, state.contest.ends_changed)
        pitch.put_ball(state.ball)
        self._die.show_face(state.face)
        self.scoreboard.show_contest(view.seats, state.contest, state.seat)

    def animate(self, event: Event) -> Iterable[Motion]:
        match event:
            case Threw():
                return self._act_throw(event)
            case Called():
                return self._act_call(event)
            case Whistled():
                self.pitch.trail, self.pitch.tag = [], ""
                return [Motion(1.6, partial(self._cry, event.headline))]
        return ()

    def _act_throw(self, throw: Threw) -> Iterator[Motion]:
        pitch = self.pitch
        self._trail_is_fresh = True
        self.host.sound("dice")
        yield Motion(0.45, partial(self._die.show_face, throw.face))
        pitch.trail, pitch.tag = [pitch.ball], ""
        for circle in throw.path:
            near = abs(circle - pitch.ball) == 1
            yield Motion(0.15 if near else 0.45, partial(self._hop, circle))
            pitch.trail.append(circle)
            self.host.sound("tick")

    def _act_call(self, call: Called) -> Iterator[Motion]:
        pitch = self.pitch
        if call.outcome is Outcome.GOAL:
            contest = self.view.state.contest.with_goal(call.seat)
            self.scoreboard.show_contest(self.view.seats, contest, call.seat)
            yield Motion(1.5, partial(self._cry, "Goal!"))
        elif call.outcome in _CRIES:
            pitch.tag = _CRIES[call.outcome]
            pitch.update()
            yield Motion(0.7)
        if call.restart != pitch.ball:
            pitch.trail, pitch.tag = [], ""
            yield Motion(0.45, partial(self._hop, call.restart))

    def _hop(self, circle: int, part: float) -> None:
        if part < 1:
            self.pitch.hop = circle, part
            self.pitch.update()
        else:
            self.pitch.put_ball(circle)

    def _cry(self, words: str, part: float) -> None:
        self.pitch.banner = words if part < 1 else "", part
        self.pitch.update()

    def summary(self) -> QWidget:
        events = self.host.history()
        figures = {stats.LABELS[key]: counts for key, counts in stats.figures(events).items()}
        del figures["Goals"]
        scorers = [stats.scorers(events, seat) for seat in (0, 1)]
        return MatchReport(self.view.seats, self.view.state.contest, scorers, figures)
