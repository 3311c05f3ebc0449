"""What everyone can see, which is everything."""

from collections.abc import Sequence

from compendium.engine import Offer, View, listed
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules.commentary import FACES
from compendium_games.dice_football.rules.events import Outcome
from compendium_games.dice_football.rules.moves import Throw
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.throwing import rule_on

_ASKING = {
    Due.KICK_OFF: "{}, throw to kick off.",
    Due.PASS: "{}, you have the ball.",
    Due.FREE_KICK: "{}, take the free kick.",
    Due.GOAL_KICK: "{}, take the goal kick.",
    Due.THROW_IN: "{}, your throw-in: odd goes one, even two.",
    Due.BOUNCE_UP: "{}, throw high for the bounce-up.",
    Due.REBOUND: "{}, clear the rebound!",
    Due.SHOT: "{}, throw a two to score!",
    Due.PENALTY: "{}, anything but a three scores!",
}
_HOPES = {
    Outcome.GOAL: "scores",
    Outcome.PENALTY: "wins a penalty",
    Outcome.STAR: "earns a shot",
    Outcome.BOUNCE_WON: "wins the ball",
    Outcome.KEPT: "keeps the ball",
}


class MatchView(View, frozen=True):
    state: State
    house: House

    @property
    def thrower(self) -> str:
        """Those who share a side throw in rotation."""
        seat = self.seats[self.state.seat]
        people = seat.people or (seat.name,)
        return people[self.state.throws_by[self.state.seat] % len(people)]

    def prompt(self) -> str:
        state = self.state
        if state.contest.ending:
            return state.contest.verdict(self.seats)
        if state.to_beat:
            task = "match" if state.to_beat == 6 else "beat"
            return f"{self.thrower}, {task} a {FACES[state.to_beat]} for the bounce-up."
        return _ASKING[state.due].format(self.thrower)

    def hope(self) -> str:
        """The best that this throw could bring."""
        six = self.house.six_in_goal_area
        outcomes = {word: rule_on(self.state, face, six).outcome for face, word in FACES.items()}
        for outcome, gain in _HOPES.items():
            if faces := [word for word, found in outcomes.items() if found is outcome]:
                return f"It is all luck, but a {listed(faces, 'or')} {gain}."
        return "It is all luck."

    def offers(self, seat: int) -> Sequence[Offer]:
        to_throw = seat == self.state.seat and not self.state.contest.ending
        return [Offer(Throw(), "Throw the die")] if to_throw else []

    def scores(self) -> tuple[int, ...]:
        return self.state.contest.goals

    def progress(self) -> str:
        return "full time" if self.state.contest.ending else self.state.contest.period.words
