"""Choosing a shove: try some ideas on the real physics, then try the best with a shaky hand."""

from itertools import islice

from msgspec import Struct

from compendium.engine import Advice, Chance
from compendium_games.coin_football.computer import judgement
from compendium_games.coin_football.computer.hand import DEGREE, shaken, wobble
from compendium_games.coin_football.computer.ideas import Ideas
from compendium_games.coin_football.rules import laws, set_pieces
from compendium_games.coin_football.rules.moves import Place, Review, Shove
from compendium_games.coin_football.rules.physics import Slide, slide
from compendium_games.coin_football.rules.state import Job, Piece, Reason
from compendium_games.coin_football.rules.tabletop import BALL, FORWARD, beyond, heading, moved
from compendium_games.coin_football.rules.view import MatchView

_SLIPS = ((1.3, 0.5), (-1.3, -0.5), (0.5, -1.3), (-0.5, 1.3))
"""Errors of aim and strength, in standard deviations, that stand for all the rest."""


class Level(Struct, frozen=True):
    aim: float
    """The standard deviation of its direction, in degrees."""
    touch: float
    """The standard deviation of its strength, as a fraction."""
    ideas: int
    finalists: int
    minds_reply: float
    """How much, from 0 to 1."""
    shakes: bool = True

    def __call__(self, view: MatchView, chance: Chance, effort: float) -> Advice:
        if view.state.appeal:
            return Advice(Review("stands"), "The program saw it clearly.")
        if view.task.job.is_placing:
            return _place(view, chance)
        shove = self._best(view, chance, effort)
        made = shove
        if self.shakes:
            made = shaken(shove, self.aim * wobble(chance), self.touch * wobble(chance))
        return Advice(
            shove if laws.why_not(view.tabletop, view.state, made) else made, _why(view, shove)
        )

    def _best(self, view: MatchView, chance: Chance, effort: float) -> Shove:
        ideas = islice(Ideas(view, chance, self.touch), max(8, round(self.ideas * effort)))
        tried = [
            (self._worth(view, idea), idea)
            for idea in ideas
            if not laws.why_not(view.tabletop, view.state, idea)
        ]
        tried.sort(key=lambda trial: -trial[0])
        finalists = tried[: max(1, round(self.finalists * effort))]
        if len(finalists) == 1:
            return finalists[0][1]
        return max(finalists, key=lambda trial: self._with_slips(view, *trial))[1]

    def _with_slips(self, view: MatchView, worth: float, shove: Shove) -> float:
        for aim, touch in _SLIPS:
            worth += self._worth(view, shaken(shove, aim * self.aim, touch * self.touch))
        return worth

    def _worth(self, view: MatchView, shove: Shove) -> float:
        tabletop, state, seat, job = view.tabletop, view.state, view.task.seat, view.task.job
        slid = _try(view, shove)
        lie = slid.lie
        if job is Job.LAG:
            return -tabletop.gap(lie, seat, BALL)
        if job is Job.POSITION:
            lie = moved(state.lie, seat, lie[seat])
            if slid.knocks:
                return -1
            if state.piece is Piece.CORNER:
                # The ball is yet to be pushed across, to in front of the player.
                way = heading(lie[seat], tabletop.goal_of(1 - seat))
                lie = moved(lie, BALL, beyond(lie[seat], way, 90))
        elif call := laws.judge(tabletop, state, shove, slid)[0]:
            return judgement.worth_of_call(tabletop, call, lie, seat)
        again = len(state.tasks) > 1 and state.tasks[1].seat == seat
        worth = judgement.worth_of_lie(
            tabletop, lie, seat, self.aim * DEGREE, shoves_next=again, minds_reply=self.minds_reply
        )
        return worth - 1 if again and job.is_first_kick and lie[BALL] == state.lie[BALL] else worth


def _try(view: MatchView, shove: Shove) -> Slide:
    coin = BALL if shove.ball else view.task.seat
    return slide(view.tabletop, view.state.lie, coin, shove.way, shove.strength)


def _place(view: MatchView, chance: Chance) -> Advice:
    tabletop, state, seat = view.tabletop, view.state, view.task.seat
    if view.task.job is Job.STAND_BEHIND:
        keeper = state.lie[1 - seat][1] or chance.pick([-1, 1])
        corner = (FORWARD[seat] * tabletop.end, tabletop.post * (-0.55 if keeper > 0 else 0.55))
        behind = beyond(state.lie[BALL], heading(corner, state.lie[BALL]), set_pieces.RUN_UP)
        place = set_pieces.nearest_place(tabletop, state, behind)
        return Advice(Place(place), "That lines you up with the open side of the goal.")
    if view.task.job is Job.STAND_CLOSE:
        return Advice(Place(state.lie[seat]), "That leaves room for the comb.")
    return Advice(Place(state.lie[seat]), "From there you cover your goal.")


def _why(view: MatchView, shove: Shove) -> str:
    tabletop, seat, job = view.tabletop, view.task.seat, view.task.job
    if job is Job.LAG:
        return "It stops close to the ball."
    if job is Job.POSITION:
        return "It puts you well placed for the set piece."
    slid = _try(view, shove)
    if call := laws.judge(tabletop, view.state, shove, slid)[0]:
        if call.reason is Reason.GOAL:
            return "It goes in!"
        return f"It wins a {call.piece.words}." if call.to == seat else "There is nothing safer."
    if shove.ball:
        return "It tees the ball up for your second shove."
    if not laws.touches_ball(shove, slid):
        return "There is no good strike, so get into a better place."
    if tabletop.ball_is_in_range(slid.lie, seat):
        return "It leaves the ball in their danger zone."
    return "It moves the ball without giving them an easy shot."
