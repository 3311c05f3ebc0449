"""The match clock and score of a game for two sides: halves, extra time and a shoot-out.

A game keeps a `Contest` in its state, gives its `deadline` to each `Turn`, and calls
`end_period` when the match sends `TimeUp`, and `retimed` when the house rules change.
"""

from collections.abc import Sequence
from enum import Enum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine.house_rules import HouseRules, Values
from compendium.engine.phrases import counted, listed
from compendium.engine.rule_kinds import Choice, Number, Value
from compendium.engine.rules import Event, Record, Remark, Result, places_by
from compendium.engine.seats import Seat

KICKS_EACH = 5
MOST_KICKS = 30
"""Each. Two sides that never miss would go on for ever, so the draw then stands."""
EXTRA_TIME: Values = {"decider": "extra_time"}
"""For `Game.decider`."""

Needs = tuple[str, tuple[Value, ...]] | None


def minutes_rule(group: str, needs: Needs = None) -> Number:
    """Declare it as `minutes_each_way`."""
    return Number(
        "Minutes each way",
        "How long each half lasts, not counting pauses. A change never ends a half at once.",
        group=group,
        default=5,
        low=1,
        high=45,
        unit=lambda minutes: counted(minutes, "minute"),
        needs=needs,
    )


def decider_rule(group: str, needs: Needs = None) -> Choice:
    """Declare it as `decider`."""
    return Choice(
        "If it is a draw",
        "Extra time is a third as long as the match, and is followed by penalties.",
        group=group,
        default="none",
        options={"none": "The draw stands", "extra_time": "Extra time", "penalties": "Penalties"},
        needs=needs,
    )


def head_start_rule(group: str) -> Number:
    """Declare it as `head_start`."""
    return Number(
        "Head start",
        "Goals on the scoreboard before the kick-off.",
        group=group,
        default=0,
        low=0,
        high=4,
        unit=lambda goals: counted(goals, "goal") if goals else "None",
        per_seat=True,
        shapes_setup=True,
        also="handicap",
    )


def _head_starts(house: HouseRules) -> list[int]:
    return [house.for_seat(house.rule("head_start"), seat) for seat in (0, 1)]


class Period(Enum):
    FIRST_HALF = "first_half"
    SECOND_HALF = "second_half"
    EXTRA_FIRST = "extra_first"
    EXTRA_SECOND = "extra_second"
    SHOOT_OUT = "shoot_out"

    @property
    def words(self) -> str:
        extra = {"extra_first": "extra time, 1st half", "extra_second": "extra time, 2nd half"}
        return {**extra, "shoot_out": "penalties"}.get(self.value, self.value.replace("_", " "))

    @property
    def is_extra(self) -> bool:
        return self in (Period.EXTRA_FIRST, Period.EXTRA_SECOND)


class Contest(Struct, frozen=True, omit_defaults=True):
    starter: int
    goals: tuple[int, int] = (0, 0)
    period: Period = Period.FIRST_HALF
    began: float = 0.0
    """The time played when this period began."""
    kicks: tuple[bool, ...] = ()
    """Whether each kick of the shoot-out scored. The sides take turns, the starter first."""
    ending: Literal["time", "goals", "penalties", "conceded", "practice"] | None = None
    winner: int | None = None
    handicapped: bool = False
    """Then its score sets no record."""
    only_kicks: bool = False
    """It is a shoot-out by itself."""

    @property
    def ends_changed(self) -> bool:
        return self.period in (Period.SECOND_HALF, Period.EXTRA_SECOND)

    @property
    def kicker(self) -> int:
        """Who kicks off this period, or takes the shoot-out's next kick."""
        return (self.starter + self.ends_changed + len(self.kicks)) % 2

    def length(self, each_way: int) -> int:
        """Of this period, in whatever `each_way` is counted in."""
        return round(each_way / 3) if self.period.is_extra else each_way

    def deadline(self, minutes_each_way: int) -> float | None:
        """The time played at which this period ends."""
        if self.period is Period.SHOOT_OUT:
            return None
        return self.began + self.length(60 * minutes_each_way)

    def retimed(self, played: float, before: int | None, minutes_each_way: int) -> "Contest":
        """For `after_rule_change`, from the minutes each way `before`, or None if it was untimed.

        A longer period runs on. A shorter one ends when it was due to, or after its new length
        from now if that is sooner, so the change never blows the whistle.
        """
        if before is None:
            return replace(self, began=played)
        cut = max(0, self.length(60 * before) - self.length(60 * minutes_each_way))
        return replace(self, began=min(played, self.began + cut))

    def minute(self, played: float, minutes_each_way: int) -> int:
        """Which minute of the match it is, from 1, for a list of scorers."""
        half = 60 * minutes_each_way
        before = (0, 1, 2, 7 / 3, 8 / 3)[list(Period).index(self.period)] * half
        return int(before + min(played - self.began, self.length(half) - 1)) // 60 + 1

    def kicks_of(self, seat: int) -> tuple[bool, ...]:
        return self.kicks[seat != self.starter :: 2]

    @property
    def kicks_scored(self) -> tuple[int, int]:
        return sum(self.kicks_of(0)), sum(self.kicks_of(1))

    @property
    def score(self) -> tuple[int, int]:
        """The goals, or the kicks scored in a shoot-out by itself."""
        return self.kicks_scored if self.only_kicks else self.goals

    def with_goal(self, seat: int, goals: int = 1) -> "Contest":
        first, second = self.goals
        return replace(self, goals=(first, second + goals) if seat else (first + goals, second))

    def with_kick(self, scored: bool) -> "Contest":
        """A shoot-out is five kicks each and then sudden death, and stops once it is settled."""
        after = replace(self, kicks=(*self.kicks, scored))
        due = max(KICKS_EACH, (len(after.kicks) + 1) // 2)
        for seat in (0, 1):
            if sum(after.kicks_of(seat)) > due - after.kicks_of(1 - seat).count(False):
                return replace(after, ending="penalties", winner=seat)
        return replace(after, ending="penalties") if len(after.kicks) == 2 * MOST_KICKS else after

    def won_outright(self, seat: int) -> "Contest":
        """In a match played to a number of goals."""
        return replace(self, ending="goals", winner=seat)

    def conceded_by(self, seat: int) -> "Contest":
        return replace(self, ending="conceded", winner=1 - seat)

    def end_period(self, played: float, decider: str) -> "Contest":
        """Go on to the next period, or end the match."""
        ours, theirs = self.goals
        if not self.ends_changed:
            period = Period.EXTRA_SECOND if self.period.is_extra else Period.SECOND_HALF
        elif ours != theirs:
            return replace(self, ending="time", winner=int(theirs > ours))
        elif decider == "none":
            return replace(self, ending="time")
        elif decider == "extra_time" and not self.period.is_extra:
            period = Period.EXTRA_FIRST
        else:
            period = Period.SHOOT_OUT
        return replace(self, period=period, began=played)

    def standing(self, seats: Sequence[Seat]) -> str:
        """'Mum 2, Grandad 1'."""
        return f"{seats[0].name} {self.score[0]}, {seats[1].name} {self.score[1]}"

    def verdict(self, seats: Sequence[Seat]) -> str:
        """One sentence on how the match ended."""
        score = f"{max(self.score)}–{min(self.score)}"
        extra = " after extra time" if self.period.is_extra else ""
        if self.ending == "practice":
            scorers = [f"{s.name} scored {n}" for s, n in zip(seats, self.goals, strict=True) if n]
            return f"Practice is over. {listed(scorers) or 'Nobody scored'}."
        if self.winner is None and self.kicks:
            return f"A {score} draw, which {MOST_KICKS} penalties each could not settle."
        if self.winner is None:
            return f"A {score} draw{extra}."
        winner, loser = seats[self.winner].name, seats[1 - self.winner].name
        if self.ending == "conceded":
            return f"{loser} concedes the match to {winner}."
        if self.ending == "penalties":
            won, lost = sorted(self.kicks_scored, reverse=True)
            after = f", after a {score} draw" * (not self.only_kicks)
            return f"{winner} wins {won}–{lost} on penalties{after}."
        return f"{winner} wins {score}{extra}."

    def with_head_starts(self, house: HouseRules) -> tuple["Contest", list["HeadStart"]]:
        """For `Rules.start`, in a game that has `head_start_rule`."""
        contest, events = self, []
        for seat, goals in enumerate(_head_starts(house)):
            if goals:
                contest = replace(contest.with_goal(seat, goals), handicapped=True)
                events.append(HeadStart(seat, goals, contest))
        return contest, events

    def result(self, seats: Sequence[Seat]) -> Result | None:
        if self.ending is None:
            return None
        places = places_by([(seat == self.winner,) for seat in (0, 1)])
        result = Result(places, self.score, self.starter, self.verdict(seats), self._records())
        if self.ending == "practice":
            return replace(result, together=True, records=())
        after_a_draw = self.kicks and not self.only_kicks
        return replace(result, shoot_out=self.kicks_scored) if after_a_draw else result

    def _records(self) -> tuple[Record, ...]:
        most, fewest = max(self.goals), min(self.goals)
        if most == fewest or self.ending == "conceded" or self.handicapped:
            return ()
        seat = self.goals.index(most)
        return (
            Record("Biggest win", seat, most - fewest, f"{most}–{fewest}", key="biggest_win"),
            Record("Most goals", seat, most, counted(most, "goal"), key="most_goals"),
        )

    def check(self) -> None:
        """Raise `ValueError` if this could not have come about."""
        if min(self.goals) < 0:
            raise ValueError("a side has fewer than no goals")
        if self.period is Period.SHOOT_OUT and self.goals[0] != self.goals[1]:
            raise ValueError("there is a shoot-out, but the scores are not level")
        if self.kicks and self.period is not Period.SHOOT_OUT:
            raise ValueError("kicks were taken outside a shoot-out")
        if self.winner is not None and self.ending is None:
            raise ValueError("there is a winner before the end")


class Whistled(Event, frozen=True, tag="whistled"):
    """A period or the match has ended, which leaves the contest like this."""

    contest: Contest

    @property
    def headline(self) -> str:
        if self.contest.ending:
            return "Full time"
        later = {Period.EXTRA_FIRST: "Extra time", Period.SHOOT_OUT: "Penalties"}
        return later.get(self.contest.period, "Half time")

    def remark(self, seats: Sequence[Seat]) -> Remark:
        contest = self.contest
        kicker, standing = seats[contest.kicker].name, contest.standing(seats)
        if contest.ending:
            text = f"There goes the final whistle! {contest.verdict(seats)}"
        elif contest.period is Period.SHOOT_OUT:
            text = f"All square, so it goes to penalties: five each, {kicker} first."
        elif contest.period is Period.EXTRA_FIRST:
            text = f"All square, so there will be extra time. {kicker} kicks off."
        else:
            text = f"Half time: {standing}. The sides change ends, and {kicker} kicks off."
        return Remark(text, contest.winner, "whistle", importance=2)


class Awarded(Event, frozen=True, tag="awarded"):
    """A rule or a ruling has given goals, or with fewer than none, taken them away."""

    seat: int
    goals: int
    contest: Contest

    @property
    def words(self) -> str:
        return f"{counted(abs(self.goals), 'goal')} {'given' if self.goals > 0 else 'taken away'}"


class HeadStart(Awarded, frozen=True, tag="head_start"):
    @property
    def words(self) -> str:
        return f"{counted(self.goals, 'goal')} to start"

    def remark(self, seats: Sequence[Seat]) -> Remark:
        start = counted(self.goals, "goal")
        return Remark(f"{seats[self.seat].name} has a start of {start}.", self.seat)
