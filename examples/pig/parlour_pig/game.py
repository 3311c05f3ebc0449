"""Throw as often as you dare. A one loses all that you have gathered this turn."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from compendium import engine
from parlour_pig import DESCRIPTION


class House(engine.HouseRulesWithDice):
    target = engine.Number(
        "Winning score", "Bank this to win.", group="Pig", default=100, low=10, high=200
    )


class Throw(engine.Move, frozen=True, tag="throw"): ...


class Bank(engine.Move, frozen=True, tag="bank"): ...


class Threw(engine.Event, frozen=True, tag="threw"):
    seat: int
    face: int


class Banked(engine.Event, frozen=True, tag="banked"):
    seat: int
    points: int


class State(Struct, frozen=True):
    banked: tuple[int, ...]
    mover: int = 0
    at_stake: int = 0
    out: frozenset[int] = frozenset()


class View(engine.View, frozen=True):
    state: State  # Pig has no secrets, so every seat may see all of it.
    target: int

    def prompt(self) -> str:
        again = " again" if self.state.at_stake else ""
        return f"{self.seats[self.state.mover].name}, will you throw{again}?"

    def offers(self, seat: int) -> list[engine.Offer]:
        offers = [
            engine.Offer(Throw(), "Throw"),
            engine.Offer(Bank(), f"Bank {self.state.at_stake}"),
        ]
        return offers[: 1 + bool(self.state.at_stake)] if seat == self.state.mover else []

    def scores(self) -> tuple[int, ...]:
        return self.state.banked

    def is_playing(self, seat: int) -> bool:
        return seat not in self.state.out

    def facts(self) -> dict[str, str]:
        return {"At stake": str(self.state.at_stake), "To win": str(self.target)}


class Pig(engine.Rules[State, View, House]):
    move_limit = 20_000

    def start(self, chance: engine.Chance) -> engine.Step[State]:
        return engine.Step(State((0,) * len(self.seats)))

    def turn(self, state: State) -> engine.Turn | None:
        over = max(state.banked) >= self.house.target or len(state.out) == len(self.seats) - 1
        return None if over else engine.Turn(state.mover)

    def play(
        self, state: State, seat: int, move: engine.Move, context: engine.Context
    ) -> engine.Step[State]:
        if isinstance(move, engine.Concede) and seat not in state.out:
            state = replace(state, out=state.out | {seat})
            return engine.Step(self._pass_on(state) if seat == state.mover else state)
        if move not in [offer.move for offer in self.view(state, seat).offers(seat)]:
            raise engine.IllegalMove("You cannot do that now.")
        if isinstance(move, Bank):
            banked = tuple(n + state.at_stake * (s == seat) for s, n in enumerate(state.banked))
            return engine.Step(
                self._pass_on(replace(state, banked=banked)), [Banked(seat, state.at_stake)]
            )
        [face] = context.chance.throw(seat, 1, "for points")
        after = (
            self._pass_on(state) if face == 1 else replace(state, at_stake=state.at_stake + face)
        )
        return engine.Step(after, [Threw(seat, face)])

    def _pass_on(self, state: State) -> State:
        round_the_table = [(state.mover + n) % len(self.seats) for n in range(1, len(self.seats))]
        return replace(
            state, mover=next(s for s in round_the_table if s not in state.out), at_stake=0
        )

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, self.seats, state, self.house.target)

    def result(self, state: State) -> engine.Result | None:
        places = engine.places_by([(s not in state.out, n) for s, n in enumerate(state.banked)])
        return (
            None if self.turn(state) else engine.Result(places, state.banked, 0, "The pig is home.")
        )

    def remark(self, event: engine.Event) -> engine.Remark:
        assert isinstance(event, Threw | Banked)
        name = self.seats[event.seat].name
        if isinstance(event, Banked):
            return engine.Remark(f"{name} banks {event.points}.", event.seat, "coins")
        return engine.Remark(
            f"{name} throws {'a one. Oink!' if event.face == 1 else f'a {event.face}.'}",
            event.seat,
            "dice",
        )

    def check(self, state: State) -> None:
        if len(state.banked) != len(self.seats) or min(*state.banked, state.at_stake) < 0:
            raise ValueError("the scores are impossible")


def at_random(view: View, chance: engine.Chance, effort: float) -> engine.Advice:
    return engine.Advice(chance.pick(view.offers(view.state.mover)).move, "Why not?")


def hold_at_twenty(view: View, chance: engine.Chance, effort: float) -> engine.Advice:
    if view.state.at_stake >= min(20, view.target - view.state.banked[view.state.mover]):
        return engine.Advice(Bank(), "Another throw would risk more than it could gain.")
    return engine.Advice(Throw(), "Below twenty, a throw gains more than it risks.")


GAME = engine.Game(
    description=DESCRIPTION,
    rules=Pig,
    state=State,
    moves=(Throw, Bank),
    events=(Threw, Banked),
    house_rules=House,
    presets={"usual": engine.Preset("The usual game")},
    levels={"random": at_random, "medium": hold_at_twenty},
    rulebook=Path(__file__).with_name("rulebook.md"),
    first_seat_starts=True,
)
