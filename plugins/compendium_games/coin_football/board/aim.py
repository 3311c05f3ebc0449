"""A person lining up a shove, or choosing where to stand."""

import math

from msgspec.structs import replace

from compendium_games.coin_football.board.lining_up import first_thought
from compendium_games.coin_football.computer.hand import plain_shove, shove_to
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import laws, set_pieces
from compendium_games.coin_football.rules.moves import Place, Shove
from compendium_games.coin_football.rules.physics import Leg, Slide, first_knock, push_of, slide
from compendium_games.coin_football.rules.state import Job, Reason
from compendium_games.coin_football.rules.tabletop import BALL, Point, distance, heading
from compendium_games.coin_football.rules.view import MatchView

_WOULD_NOT_COUNT = {
    Reason.PUSHED_IN: "It would be a push shot. Shove more gently.",
    Reason.FOLLOWED_IN: "Your coin would follow the ball in. Shove more gently.",
    Reason.TOO_FAR_OUT: "It would not count until the whole ball is in the danger zone.",
    Reason.PLAYER_TOO_DEEP: "It would not count until your coin is over half way.",
    Reason.DIRECT: "The first touch of this set piece cannot score.",
}


class Aim:
    """`move` is always ready to be made. It starts as a harmless one."""

    def __init__(self, view: MatchView) -> None:
        self.view = view
        placing = view.task.job.is_placing
        self.move = Place(view.state.lie[view.task.seat]) if placing else first_thought(view)

    @property
    def coin(self) -> int:
        return BALL if isinstance(self.move, Shove) and self.move.ball else self.view.task.seat

    @property
    def aid(self) -> str:
        return self.view.house.for_seat(House.aiming_aid, self.view.task.seat)

    @property
    def may_swap(self) -> bool:
        return self.view.task.job is Job.PUSH_OR_STRIKE

    def swap(self) -> None:
        """Between pushing the ball and striking it."""
        self.move = plain_shove(self.view, ball=self.coin != BALL)

    def point_at(self, point: Point) -> None:
        """Stand there, or aim to stop there."""
        view = self.view
        if isinstance(self.move, Place):
            self.move = Place(set_pieces.nearest_place(view.tabletop, view.state, point))
        else:
            self.move = shove_to(view, point, ball=self.move.ball)

    def draw_back(self, grip: Point, hand: Point, full_pull: float) -> None:
        strength = min(1.0, distance(hand, grip) / full_pull)
        self.move = Shove(heading(hand, grip), strength, self.coin == BALL)

    def adjust(self, degrees: float, harder: float) -> None:
        assert isinstance(self.move, Shove)
        angle = math.atan2(self.move.way[1], self.move.way[0]) + math.radians(degrees)
        strength = max(0.0, min(1.0, self.move.strength + harder))
        self.move = replace(self.move, way=(math.cos(angle), math.sin(angle)), strength=strength)

    @property
    def strikes_ball_after(self) -> float | None:
        """How far the player would go before it met a live ball, if that is the first thing."""
        view, move = self.view, self.move
        if isinstance(move, Place) or move.ball or view.task.job in (Job.LAG, Job.POSITION):
            return None
        length, met = first_knock(view.tabletop, view.state.lie, self.coin, move.way)
        return length if met == BALL else None

    @property
    def warning(self) -> str:
        view, move = self.view, self.move
        if isinstance(move, Place):
            return set_pieces.why_not_place(view.tabletop, view.state, move.at) or ""
        if why := laws.why_not(view.tabletop, view.state, move):
            return why
        length = self.strikes_ball_after
        if length is not None and push_of(move.strength) >= length:
            return "Push shot! The comb would still be on your coin. Shove more gently."
        if self.aid == "none" or view.task.job in (Job.LAG, Job.POSITION):
            return ""
        slid = self.foresee()[0]
        if not move.ball and slid.knocks and slid.knocks[0].met == 1 - view.task.seat:
            return "Foul! You would hit the other player before the ball. Aim past them."
        call = laws.judge(view.tabletop, view.state, move, slid)[0]
        return (
            f"No goal! {_WOULD_NOT_COUNT[call.reason]}"
            if call and call.reason.is_disallowed_goal
            else ""
        )

    def foresee(self) -> tuple[Slide, list[Leg]]:
        assert isinstance(self.move, Shove)
        legs: list[Leg] = []
        tabletop, lie = self.view.tabletop, self.view.state.lie
        return slide(tabletop, lie, self.coin, self.move.way, self.move.strength, legs), legs

    def in_words(self) -> str:
        """For someone who cannot see the table."""
        view, move = self.view, self.move
        if isinstance(move, Place):
            return f"{abs(move.at[1]):.0f} mm from the middle of the table. {self.warning}"
        target = view.tabletop.goal_of(1 - view.task.seat) if move.ball else view.state.lie[BALL]
        (x, y), (across, down) = heading(view.state.lie[self.coin], target), move.way
        off = math.degrees(math.atan2(x * down - y * across, x * across + y * down))
        side, mark = "right" if off > 0 else "left", "goal" if move.ball else "ball"
        return f"{abs(off):.1f} degrees {side} of the {mark}, {move.strength:.0%}. {self.warning}"
