"""Making a move: placing, firing, scouting or conceding, and passing the turn on."""

from collections.abc import Sequence

from msgspec.structs import replace

from compendium import engine
from compendium.engine import Event, with_item
from compendium_games.battleship.house_rules import House
from compendium_games.battleship.rules import events, firing, patches
from compendium_games.battleship.rules.ending import places
from compendium_games.battleship.rules.fleets import Fleet
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.state import UNNAMED, Answer, Layout, Public, Sighting, State


class Play(engine.Play[State, House]):
    _skipped_by: tuple[str, ...] = ()
    """The rules that have taken a turn away as it began. They must not take the next as well."""

    @property
    def public(self) -> Public:
        return self.state.public

    def change_public(self, **changes: object) -> None:
        self.change(public=replace(self.public, **changes))

    def change_side(self, seat: int, **changes: object) -> None:
        side = replace(self.public.sides[seat], **changes)
        self.change_public(sides=with_item(self.public.sides, seat, side))

    def place(self, seat: int, layout: Layout) -> None:
        tidy = Layout(tuple(tuple(sorted(ship)) for ship in layout.ships), layout.captive)
        self.change(layouts=with_item(self.state.layouts, seat, tidy))
        self.change_side(seat, placed=True)
        self.tell(events.Placed(seat))
        self._pass_on(seat)

    def add(self, seat: int, tally: str, number: int) -> None:
        """To one of a side's counts, such as its bombs."""
        self.change_side(seat, **{tally: getattr(self.public.sides[seat], tally) + number})

    def fire(self, seat: int, shots: Sequence[Shot]) -> None:
        if self.clerk:
            self.amount("shots", firing.usual_shots(self.public, self.house, seat), seat)
        if self.public.sides[seat].extra_shots:
            self.change_side(seat, extra_shots=0)
        self.tell(events.Fired(seat, tuple(shots)))
        self._land(seat, shots)

    def bomb(self, seat: int, at: Shot) -> None:
        shots = tuple(Shot(at.target, s) for s in patches.covered(self.public, self.house.sea, at))
        self.add(seat, "bombs", -1)
        told = len(self.events)
        self._land(seat, shots)
        landed = _with_misses_together(self.events[told:])
        self.events[told:] = [events.Fired(seat, shots, bomb=True), *landed]

    def scout(self, seat: int, at: Shot) -> None:
        self.add(seat, "scouts", -1)
        self.sight(seat, at.target, patches.covered(self.public, self.house.sea, at))
        self.change_public(latest=())
        self._end_turn(seat)

    def sight(self, by: int, target: int, squares: tuple[int, ...]) -> None:
        layout = self.state.layouts[target]
        assert layout
        sighting = Sighting(by, squares, patches.found(layout, squares))
        self.change_side(target, sightings=(*self.public.sides[target].sightings, sighting))
        self.tell(events.Sighted(target, sighting))

    def _land(self, seat: int, shots: Sequence[Shot]) -> None:
        fell = self._next_to_fall()
        hits = sum(self._answer(seat, *call) for call in firing.calls(shots, self.house))
        for target in dict.fromkeys(shot.target for shot in shots):
            if firing.is_beaten(self.public.sides[target], self.house.sea):
                self.change_side(
                    target, fell=self._fell_this_round() or fell, beaten_in=self.public.round
                )
        again = bool(hits and self.house.hit_shoots_again and self.public.targets(seat))
        self.change_public(again=again, latest=tuple((t, s) for t, s in shots))
        self.moment("fires", seat, hits=hits)
        if not again:
            self._end_turn(seat)

    def _answer(self, seat: int, target: int, squares: tuple[int, ...]) -> int:
        house, side, layout = self.house, self.public.sides[target], self.state.layouts[target]
        assert layout
        sea, called = house.sea, side.called.union(squares)
        answer = firing.answer(
            sea, layout, called, seat, squares, house.sinking_report, named=house.name_hits
        )
        self.change_side(target, answers=(*side.answers, answer))
        self.tell(events.Answered(target, answer))
        self.events += [events.Sank(seat, target, kind) for kind in answer.sunk]
        if answer.hits and side.hits + answer.hits == sea.fleet_squares:
            self.tell(events.FleetLost(target, bool(sea.islands) and not side.captive_found))
        if self.clerk:
            self._note(target, answer)
        return answer.hits

    def _note(self, target: int, answer: Answer) -> None:
        """The moments come from the answer alone, so a rule learns no more than the room has."""
        seat, squares, fleet = answer.by, answer.squares, self.house.sea.fleet
        where = {"target": target + 1, "square": squares[0] + 1 if len(squares) == 1 else 0}
        for kind in answer.struck or (UNNAMED,) * answer.hits:
            self.moment("hits", seat, craft=_name(fleet, kind), **where)
        for _ in range(len(squares) - answer.hits - answer.captive):
            self.moment("misses", seat, **where)
        for kind in answer.sunk:
            self.moment("sinks", seat, craft=_name(fleet, kind), **where)
            self.moment("loses_craft", target, craft=_name(fleet, kind), target=seat + 1)

    def _end_turn(self, seat: int) -> None:
        if self.clerk and self.clerk.has_due and self.public.targets(seat):
            self.change_public(spent=True)
        else:
            self._pass_on(seat)

    def miss_turn(self, seat: int) -> None:
        self.add(seat, "turns_to_miss", 1)
        if seat == self.public.mover and not self.public.spent:
            self._skipped_by += self.chain

    def carry_on(self) -> None:
        """Once written rules have acted, a turn that is over, or is to be missed, passes on."""
        mover = self.public.mover
        if mover is not None and (self.public.spent or self._sits_out(mover)):
            self.chain = self._skipped_by
            self._pass_on(mover)

    def concede(self, seat: int) -> None:
        # Giving up during the enemy's last reply must not count as outlasting them.
        fell = self._next_to_fall() if self.public.targets(seat) else 0
        self.change_side(seat, fell=self.public.sides[seat].fell or fell, beaten_in=None)
        self.tell(events.Conceded(seat))
        mover = self.public.mover
        assert mover is not None
        if seat == mover or not self.public.targets(mover):
            self._pass_on(mover)

    def _next_to_fall(self) -> int:
        return 1 + max(side.fell or 0 for side in self.public.sides)

    def _fell_this_round(self) -> int | None:
        """With a last reply, all who are beaten in one round share a place."""
        beaten = [side for side in self.public.sides if side.beaten_in == self.public.round]
        return beaten[0].fell if beaten and self.house.last_reply else None

    def _has_a_turn(self, seat: int) -> bool:
        public, side = self.public, self.public.sides[seat]
        replies = self.house.last_reply and side.beaten_in == public.round
        return (side.fell is None or replies) and bool(public.targets(seat))

    def _sits_out(self, seat: int) -> bool:
        """Uses up a turn that is to be missed. A last reply never is."""
        side = self.public.sides[seat]
        if not (side.turns_to_miss and self.public.round and side.fell is None):
            return False
        self.add(seat, "turns_to_miss", -1)
        self.tell(events.MissedTurn(seat))
        return True

    def _pass_on(self, seat: int) -> None:
        public = self.public
        later = [other for other in range(seat + 1, len(public.sides)) if self._has_a_turn(other)]
        if later:
            mover, round_ = later[0], public.round
            if public.sides[mover].fell is not None:
                self.tell(events.LastReply(mover))
        elif len(public.standing) > 1:
            mover, round_ = public.standing[0], public.round + 1
            if public.round == 0:
                self.tell(events.BattleBegan(mover))
        else:
            self.change_public(mover=None, again=False, spent=False)
            winners = [other for other, place in enumerate(places(public)) if place == 1]
            self.tell(events.Ended(tuple(winners)))
            return
        self.change_public(mover=mover, round=round_, again=False, spent=False)
        if self._sits_out(mover):
            self._pass_on(mover)
        elif round_:
            self.moment("starts_turn", mover)


def _with_misses_together(told: Sequence[Event]) -> list[Event]:
    """So that a bomb is not nine splashes, one after another. Each hit keeps its own moment."""
    misses = [one for one in told if isinstance(one, events.Answered) and not one.answer.hits]
    squares = tuple(square for miss in misses for square in miss.answer.squares)
    together = [replace(miss, answer=replace(miss.answer, squares=squares)) for miss in misses[:1]]
    return [*together, *(event for event in told if event not in misses)]


def _name(fleet: Fleet, kind: int) -> str:
    return "" if kind == UNNAMED else fleet[kind].name
