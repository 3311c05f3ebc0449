"""The pitch, the scoreboard and the die, put together for the table."""

from collections.abc import Hashable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import FACE_NAMES, Event, Move, Offer
from compendium.kit.board import Action, Board, Host
from compendium.kit.layout import column
from compendium.kit.loupe import Loupe
from compendium.kit.match_report import MatchReport
from compendium.kit.motion import Motion
from compendium.kit.scoreboard import Dial, Scoreboard, timed_dial
from compendium.kit.toss import toss
from compendium_games.dice_football.board.acting import Actor
from compendium_games.dice_football.board.die import BigDie
from compendium_games.dice_football.board.goalmouth import CloseUp
from compendium_games.dice_football.board.kits import kit_of
from compendium_games.dice_football.board.pitch import Pitch
from compendium_games.dice_football.rules import stats
from compendium_games.dice_football.rules.events import Outcome, Threw, Tossed
from compendium_games.dice_football.rules.moves import Choose, Dive
from compendium_games.dice_football.rules.state import Due
from compendium_games.dice_football.rules.view import MatchView

_TAGS = {
    Due.KICK_OFF: "Kick-off",
    Due.FREE_KICK: "Free kick",
    Due.GOAL_KICK: "Goal kick",
    Due.THROW_IN: "Throw-in",
    Due.BOUNCE_UP: "Bounce-up",
    Due.REBOUND: "Rebound!",
}
_KEYS: dict[int, Move] = {
    Qt.Key.Key_Left: Dive("left"),
    Qt.Key.Key_Up: Dive("middle"),
    Qt.Key.Key_Right: Dive("right"),
    **{Qt.Key.Key_0 + face: Choose(face) for face in FACE_NAMES},
}


def _close_up(view: MatchView) -> CloseUp | None:
    state = view.state
    if state.contest.ending or not state.due.is_at_goal:
        return None
    rulings = (view.diving("left") if view.awaits_dive else view).rulings()
    outcomes = {face: ruling.outcome for face, ruling in rulings.items()}
    if view.awaits_dive:
        # Until the keeper has chosen, whatever is on target would go in.
        outcomes |= dict.fromkeys(view.saves()["left"], Outcome.GOAL)
    return CloseUp(outcomes, kit_of(view.seats, 1 - state.seat), state.dive)


class DiceFootballBoard(Board[MatchView]):
    side_width = 404

    def __init__(self, host: Host, view: MatchView) -> None:
        super().__init__(host, view)
        self.pitch = Pitch(view.seats)
        self.side = self.scoreboard = Scoreboard(view.seats, view.state.contest, self._dial)
        self.picture = self._die = BigDie(self._throw)
        self._actor = Actor(host, self.pitch, self._die, self.scoreboard)
        self._trail_is_fresh = False
        self.pitch.picked.connect(self._pick)
        self.setLayout(column(Loupe(self.pitch)))

    def _choices(self, seat: int) -> list[Offer]:
        return [offer for offer in self.view.offers(seat) if offer.on_board]

    def buttons(self, seat: int) -> list[Action]:
        """None is the main one, so that a tap on the space bar cannot make the choice."""
        return [Action(o.label, partial(self.host.play, seat, o.move)) for o in self._choices(seat)]

    def _pick(self, place: Hashable) -> None:
        """A circle on which a die would stop the ball, or a third of the goal."""
        if (seat := self.host.mover) is not None:
            rulings = self.view.rulings()
            for move in (offer.move for offer in self._choices(seat)):
                if (isinstance(move, Dive) and place == move.way) or (
                    isinstance(move, Choose) and place == rulings[move.face].path[-1]
                ):
                    self.host.play(seat, move)
                    return

    def take_key(self, event: QKeyEvent) -> bool:
        """A die's number plays it, and the arrows dive."""
        seat, move = self.host.mover, _KEYS.get(event.key())
        if seat is None or move not in [offer.move for offer in self._choices(seat)]:
            return False
        assert move
        self.host.play(seat, move)
        return True

    def opening(self) -> Iterable[Motion]:
        tosses = (event for event in self.host.history() if isinstance(event, Tossed))
        return next((toss(self, self.host, self.view.seats, one.seat) for one in tosses), ())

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
        pitch.show_close_up(_close_up(view))
        pitch.line_up(view.seats, state.contest.ends_changed)
        pitch.put_ball(state.ball)
        self._die.show_faces(state.dice or (state.face,))
        self.scoreboard.show_contest(view.seats, state.contest, view.mover)

    def animate(self, event: Event) -> Iterable[Motion]:
        self._trail_is_fresh |= isinstance(event, Threw)
        return self._actor.act(event, self.view)

    def summary(self) -> QWidget:
        events = self.host.history()
        figures = {stats.LABELS[key]: counts for key, counts in stats.figures(events).items()}
        del figures["Goals"]
        scorers = [stats.scorers(events, seat) for seat in (0, 1)]
        return MatchReport(self.view.seats, self.view.state.contest, scorers, figures)
