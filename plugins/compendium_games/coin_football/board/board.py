"""The kitchen table and the scoreboard, and the gestures that make a shove."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event
from compendium.engine.contest import Awarded
from compendium.kit.board import Action, Board, Host
from compendium.kit.canvas import ARROWS
from compendium.kit.layout import column
from compendium.kit.loupe import Loupe
from compendium.kit.match_report import MatchReport
from compendium.kit.motion import Motion
from compendium.kit.scoreboard import Dial, Scoreboard, timed_dial
from compendium.kit.text import announce
from compendium.kit.toss import toss
from compendium_games.coin_football.board.acting import Actor
from compendium_games.coin_football.board.aim import Aim
from compendium_games.coin_football.board.kitchen import Kitchen
from compendium_games.coin_football.board.notices import NoticeCard
from compendium_games.coin_football.board.scene import Scene
from compendium_games.coin_football.rules import commentary, practice, stats
from compendium_games.coin_football.rules.ending import goals_to_win
from compendium_games.coin_football.rules.events import Called, Started
from compendium_games.coin_football.rules.moves import Place, Shove
from compendium_games.coin_football.rules.tabletop import BALL, Point, beyond, distance
from compendium_games.coin_football.rules.view import MatchView

FULL_PULL, LEAST_PULL, GRIP = 220, 7, 22
"""In the canvas's units: the drag for full strength; the least that counts; and how near a
coin a press must be to take hold of its centre."""


class CoinFootballBoard(Board[MatchView]):
    side_width = 350

    def __init__(self, host: Host, view: MatchView) -> None:
        super().__init__(host, view)
        self.kitchen = kitchen = Kitchen(Scene.of(view))
        self.card = NoticeCard(kitchen.scene)
        self.side = self._scoreboard = Scoreboard(view.seats, view.state.contest, self._dial)
        self._actor = Actor(kitchen.scene, self._redraw, host.sound)
        self._hinted = False
        self._press: Point | None = None
        self._grip: Point = (0, 0)
        self._pull: float | None = None
        """How far the mouse is from where it was pressed, once it has become a drag."""
        kitchen.pressed.connect(self._take_hold)
        kitchen.dragged.connect(self._drag)
        kitchen.let_go.connect(self._let_go)
        kitchen.called_off.connect(self.cancel)
        self.setLayout(column(Loupe(kitchen), self.card, gap=2))

    @property
    def aim(self) -> Aim | None:
        return self.kitchen.scene.aim

    def _redraw(self, part: float = 1) -> None:
        self.kitchen.update_frame(part, *self.kitchen.in_motion())
        self.card.update_frame(part)

    def _dial(self) -> Dial:
        contest, house = self.view.state.contest, self.view.house
        if house.occasion == "practice":
            number, drills = self.view.drill_number, len(practice.DRILLS)
            return Dial(f"Chance {number}", f"of {drills}", (number - 1) / drills, "Practice")
        if house.is_timed:
            return timed_dial(contest, house.minutes_each_way, self.host.seconds_played)
        marks = [goals_to_win(house, self.view.state, seat) for seat in (0, 1)]
        nearer = marks.index(min(marks))
        handicap = f"{min(marks)} for {self.view.seats[nearer].name}" * (marks[0] != marks[1])
        part = max(goals / mark for goals, mark in zip(contest.goals, marks, strict=True))
        return Dial(f"First to {max(marks)}", handicap, part)

    def show_view(self, view: MatchView) -> None:
        super().show_view(view)
        scene, self._press, self._hinted = Scene.of(view), None, False
        if self.host.mover is not None and view.free_form(view.mover):
            scene.aim = self.aim if self.aim and self.aim.view == view else Aim(view)
        self.kitchen.show_scene(scene)
        self.card.show_scene(scene)
        self._actor = Actor(scene, self._redraw, self.host.sound)
        turn = None if view.state.appeal else view.mover
        self._scoreboard.show_contest(view.seats, view.state.contest, turn)

    def opening(self) -> Iterable[Motion]:
        tosses = (event for event in self.host.history() if isinstance(event, Started))
        return next((toss(self, self.host, self.view.seats, one.seat) for one in tosses), ())

    def animate(self, event: Event) -> Iterable[Motion]:
        self._press = None
        view = self.view
        is_goal = isinstance(event, Called) and event.call.reason.is_goal and not event.shoot_out
        if isinstance(event, Called) and is_goal and not view.house.referee:
            contest = view.state.contest.with_goal(1 - event.call.to)
            self._scoreboard.show_contest(view.seats, contest, None)
        if isinstance(event, Awarded):
            self._scoreboard.show_contest(view.seats, event.contest, None)
        if isinstance(event, Called):
            self.host.narrate(commentary.cry(event.call), view.seats[event.call.by].token)
        return self._actor.act(event)

    def _make_move(self) -> None:
        if self.aim and self.host.mover is not None:
            self.host.play(self.host.mover, self.aim.move)

    def _line_up(self) -> None:
        self.kitchen.scene.aim, self._hinted = Aim(self.view), False
        self._redraw()
        self.changed.emit()

    def _swap(self) -> None:
        if self.aim:
            self.aim.swap()
            self._redraw()
            self.changed.emit()

    def prompt(self) -> str:
        """A hint may know better than the usual advice, which then holds its tongue."""
        if self._hinted:
            return f"{self.view.person}, the hint is lined up for you."
        return super().prompt()

    def buttons(self, seat: int) -> list[Action]:
        if not (aim := self.aim):
            # The referee's three answers do not fit in one row.
            return [
                Action(offer.label, partial(self.host.play, seat, offer.move))
                for offer in self.view.offers(seat)
                if offer.on_board
            ]
        pushing = aim.coin == BALL
        label = (
            "Stand here" if isinstance(aim.move, Place) else "Push the ball" if pushing else "Shove"
        )
        actions = [Action(label, self._make_move, top=True)]
        if aim.may_swap:
            other = "Strike it with my player instead" if pushing else "Push the ball instead"
            actions.append(Action(other, self._swap))
        else:
            actions.append(Action("Line up afresh", self._line_up))
        return actions

    # The mouse. A drag can start anywhere, since a coin at the edge leaves no room to pull back.

    def _take_hold(self, point: Point) -> None:
        if not (aim := self.aim):
            return
        lie, reach = self.view.state.lie, GRIP / self.kitchen.lens.scale
        nearest = min((BALL, self.view.task.seat), key=lambda coin: distance(point, lie[coin]))
        if aim.may_swap and nearest != aim.coin and distance(point, lie[nearest]) < reach:
            self._swap()
        self._press, self._pull = point, None
        self._grip = lie[aim.coin] if distance(point, lie[aim.coin]) < reach else point
        self._drag(point)

    def _drag(self, point: Point) -> None:
        if not (self.aim and self._press):
            return
        scale = self.kitchen.lens.scale
        pull = distance(point, self._press) * scale
        if isinstance(self.aim.move, Place):
            self.aim.point_at(point)
        elif pull >= LEAST_PULL or self._pull is not None:
            self._pull = pull
            self.aim.draw_back(self._grip, point, FULL_PULL / scale)
        self._redraw()

    def _let_go(self) -> None:
        aim, press = self.aim, self._press
        if not (aim and press):
            return
        if isinstance(aim.move, Place) or (self._pull or 0) >= LEAST_PULL:
            self._press = None
            self._make_move()
        elif self._pull is None and self._grip != self.view.state.lie[aim.coin]:
            self._press = None
            aim.point_at(press)
            self._redraw()
        else:
            self.cancel()

    def cancel(self) -> bool:
        """Put the comb down without shoving."""
        was_held, self._press = self._press is not None, None
        if was_held and self.aim and (self._pull is not None or isinstance(self.aim.move, Place)):
            self._line_up()
        return was_held

    def take_key(self, event: QKeyEvent) -> bool:
        if not (aim := self.aim) or event.key() not in ARROWS:
            return False
        across, down = arrow = ARROWS[event.key()]
        step = 0.1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        if isinstance(aim.move, Place):
            aim.point_at(beyond(aim.move.at, arrow, 15 * step * self.kitchen.lens.way))
        else:
            aim.adjust(2 * across * step, -0.04 * down * step)
        announce(self, aim.in_words())
        self._redraw()
        return True

    def show_hint(self, advice: Advice, step: int) -> None:
        if self.aim and isinstance(advice.move, Shove | Place):
            self.aim.move, self._hinted = advice.move, True
            self._redraw()
            self.changed.emit()

    def summary(self) -> QWidget:
        events = self.host.history()
        figures = {stats.LABELS[key]: counts for key, counts in stats.figures(events).items()}
        del figures["Goals"]
        goals = [stats.goals(events, seat) for seat in (0, 1)]
        return MatchReport(self.view.seats, self.view.state.contest, goals, figures)
