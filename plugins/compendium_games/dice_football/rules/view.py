"""What everyone can see, which is everything."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from compendium.engine import FACE_NAMES, Offer, View, listed
from compendium_games.dice_football.house_rules import House
from compendium_games.dice_football.rules.events import Outcome
from compendium_games.dice_football.rules.line import is_on_line
from compendium_games.dice_football.rules.moves import Choose, Dive, Throw, Way
from compendium_games.dice_football.rules.state import Due, State
from compendium_games.dice_football.rules.throwing import Ruling, rule_on

_ASKING = {
    Due.KICK_OFF: "{}, throw to kick off.",
    Due.PASS: "{}, you have the ball.",
    Due.FREE_KICK: "{}, take the free kick.",
    Due.GOAL_KICK: "{}, take the goal kick.",
    Due.THROW_IN: "{}, take the throw-in.",
    Due.BOUNCE_UP: "{}, throw high to win the ball.",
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
_DIVES: dict[Way, str] = {"left": "Dive left", "middle": "Stand tall", "right": "Dive right"}
_LEADS_TO = {
    Outcome.KEPT: "keep the ball",
    Outcome.CLEARED: "keep the ball",
    Outcome.LOST: "lose the ball",
    Outcome.STAR: "a shot!",
    Outcome.PENALTY: "a penalty!",
    Outcome.BOUNCE_UP: "a bounce-up",
    Outcome.THROW_IN: "their throw-in",
    Outcome.FREE_KICK: "their free kick",
    Outcome.OFFSIDE: "offside",
    Outcome.OVERRUN: "their goal kick",
}


class Landing(NamedTuple):
    throw: str
    """What takes the ball there: '3', or 'odd'."""
    earns_a_shot: bool


class MatchView(View, frozen=True):
    state: State
    house: House

    @property
    def awaits_dive(self) -> bool:
        return self.house.keeper_dives and self.state.due.is_at_goal and not self.state.dive

    @property
    def mover(self) -> int:
        return self.state.seat ^ self.awaits_dive

    @property
    def thrower(self) -> str:
        """Those who share a side throw in rotation."""
        seat = self.seats[self.mover]
        people = seat.people or (seat.name,)
        return people[self.state.throws_by[self.mover] % len(people)]

    def prompt(self) -> str:
        state = self.state
        if state.contest.ending:
            return state.contest.verdict(self.seats)
        if self.awaits_dive:
            return f"{self.thrower}, you are in goal. Which way will you dive?"
        if state.dive:
            scoring = listed(map(str, self._faces_for(Outcome.GOAL)), "or")
            return f"{self.thrower}, throw a {scoring} to score!"
        if state.dice:
            return f"{self.thrower}, which die will you play?"
        if state.to_beat:
            task = "match" if state.to_beat == 6 else "beat"
            return f"{self.thrower}, {task} a {FACE_NAMES[state.to_beat]} for the ball."
        if state.due is Due.PASS and (faces := self._faces_for(Outcome.STAR)):
            return f"{self.thrower}, throw a {listed(map(str, faces), 'or')} for a shot!"
        return _ASKING[state.due].format(self.thrower)

    def rulings(self) -> dict[int, Ruling]:
        """Of each face that could yet be played."""
        state, six = self.state, self.house.six_in_goal_area
        return {f: rule_on(state, f, six, self._circles(f)) for f in state.dice or FACE_NAMES}

    def diving(self, way: Way) -> "MatchView":
        """As it would be once the keeper had chosen that way."""
        return replace(self, state=replace(self.state, dive=way))

    def saves(self) -> dict[Way, list[int]]:
        """The faces that each dive would stop."""
        return {way: self.diving(way)._faces_for(Outcome.SAVED) for way in _DIVES}

    def _circles(self, face: int) -> int:
        state, ours = self.state, self.house.ours
        if not ours:
            return face
        return ours.amount("pass", face, state, state.seat, face=face, due=state.due.value)

    def _faces_for(self, outcome: Outcome) -> list[int]:
        return [face for face, ruling in self.rulings().items() if ruling.outcome is outcome]

    def hope(self) -> str:
        """The best that this throw could bring."""
        for outcome, gain in _HOPES.items():
            if faces := [FACE_NAMES[face] for face in self._faces_for(outcome)]:
                return f"It is all luck, but a {listed(faces, 'or')} {gain}."
        return "It is all luck."

    def landings(self) -> dict[int, Landing]:
        """The circles of the line on which this throw could stop the ball."""
        found: dict[int, Landing] = {}
        by_parity = self.state.due is Due.THROW_IN and not self.state.dice
        for face, ruling in self.rulings().items():
            if ruling.path and is_on_line(ruling.path[-1]) and not self.state.due.is_at_goal:
                throw = ("even", "odd")[face % 2] if by_parity else str(face)
                if self.state.due.is_counted and (shared := found.get(ruling.path[-1])):
                    throw = f"{shared.throw},{throw}"
                found[ruling.path[-1]] = Landing(throw, ruling.due.is_at_goal)
        return found

    def offers(self, seat: int) -> Sequence[Offer]:
        state = self.state
        if seat != self.mover or state.contest.ending:
            return []
        if self.awaits_dive:
            return [Offer(Dive(way), label, on_board=True) for way, label in _DIVES.items()]
        if state.dice:
            return [
                Offer(Choose(face), f"{face}: {_LEADS_TO[ruling.outcome]}", on_board=True)
                for face, ruling in sorted(self.rulings().items())
            ]
        two = self.house.two_dice and state.due.has_a_choice
        return [Offer(Throw(), "Throw the dice" if two else "Throw the die")]

    def scores(self) -> tuple[int, ...]:
        return self.state.contest.goals

    def progress(self) -> str:
        return "full time" if self.state.contest.ending else self.state.contest.period.words
