"""The pitch, the scoreboard and the die, put together for the table."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from compendium.engine import Event
from compendium.kit.board import Board, Host
from compendium.kit.layout import column
from compendium.kit.match_report import MatchReport
from compendium.kit.motion import Motion
from compendium.kit.scoreboard import Dial, Scoreboard, timed_dial
from compendium_games.dice_football.board.acting import Actor
from compendium_games.dice_football.board.die import BigDie
from compendium_games.dice_football.board.pitch import Pitch
from compendium_games.dice_football.rules import line, stats
from compendium_games.dice_football.rules.events import Threw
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


class DiceFootballBoard(Board[MatchView]):
    side_width = 404

    def __init__(self, host: Host, view: MatchView) -> None:
        super().__init__(host, view)
        self.pitch = Pitch(view.seats)
        self.side = self.scoreboard = Scoreboard(view.seats, view.state.contest, self._dial)
        self.picture = self._die = BigDie(self._throw)
        self._actor = Actor(host, self.pitch, self._die, self.scoreboard)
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
        pitch.stand_down()
        if not state.contest.ending:
            pitch.tag, pitch.landings = _TAGS.get(state.due, ""), view.landings()
            pitch.holder = None if state.due is Due.BOUNCE_UP else state.seat
            pitch.target = (
                line.in_goal_area(state.seat, line.GOAL) if state.due.is_at_goal else None
            )
        pitch.line_up(view.seats, state.contest.ends_changed)
        pitch.put_ball(state.ball)
        self._die.show_face(state.face)
        self.scoreboard.show_contest(view.seats, state.contest, state.seat)

    def animate(self, event: Event) -> Iterable[Motion]:
        self._trail_is_fresh |= isinstance(event, Threw)
        return self._actor.act(event, self.view)

    def summary(self) -> QWidget:
        events = self.host.history()
        figures = {stats.LABELS[key]: counts for key, counts in stats.figures(events).items()}
        del figures["Goals"]
        scorers = [stats.scorers(events, seat) for seat in (0, 1)]
        return MatchReport(self.view.seats, self.view.state.contest, scorers, figures)
