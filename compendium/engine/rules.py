"""What a game's rules are, and the values that they exchange with a match."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from compendium.engine.chance import Chance
from compendium.engine.errors import IllegalMove
from compendium.engine.house_rules import HouseRules, Values
from compendium.engine.phrases import listed
from compendium.engine.rule_kinds import Value
from compendium.engine.seats import Seat

S = TypeVar("S")
Stats = dict[str, float | list[float]]


class Move(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """Something that a seat does. Give every kind a `tag`: it is the name in saved games."""

    aside: ClassVar[bool] = False
    """It concerns only its maker's secrets, so can be made during a peek, and does not end it."""
    costly: ClassVar[bool] = False
    """It spends, gives away or agrees to something: no space bar or stray tap can make it."""
    aloud: ClassVar[bool] = False
    """The whole room should watch it, so secrets leave the screen though the turn goes on."""


class TimeUp(Move, frozen=True, tag="time_up"):
    """Sent by the match when a turn's deadline passes."""


class Concede(Move, frozen=True, tag="concede"):
    """Sent by the match, in or out of turn, for a seat that gives up."""

    costly = True


class Contribution(Struct, frozen=True):
    """Something to add for good to the family's asset of a rule that can `grow`."""

    rule: str
    text: str


class Event(Struct, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    """Something that happened. Give every kind a `tag`: it is the name in saved games."""

    reveals: ClassVar[bool] = False
    """Whether it tells someone something new. Any use of chance counts without being marked."""
    fleeting: ClassVar[bool] = False
    """Its remark is made once, and cannot be looked up afterwards: a glimpse of the answer."""
    waits: ClassVar[bool] = False
    """If it is private, it summons nobody, but is told when its person is next at the screen.
    The room may learn that they have news."""
    seen_by: tuple[int, ...] | None = None
    """The seats that may know of it. None is the whole room.

    A private event that has a remark is shown to its person, and acknowledged, before play goes on.
    """

    def is_seen_by(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by

    def contributions(self) -> Sequence[Contribution]:
        return ()


class Step(Struct, Generic[S], frozen=True, gc=False):
    state: S
    events: Sequence[Event] = ()


def with_item(items: tuple[S, ...], at: int, item: S) -> tuple[S, ...]:
    """A copy with one item changed, for the tuples that a state is made of."""
    changed = list(items)
    changed[at] = item
    return tuple(changed)


class Turn(Struct, frozen=True, gc=False):
    """Whom the game is waiting for."""

    seat: int
    private: bool = False
    """The seat must see its secrets to move."""
    deadline: float | None = None
    """The time played, in seconds, at which the match sends `TimeUp`."""
    clock_limit: float | None = None
    """The most seconds that this move can add to the time played."""


class Clerking(Protocol):
    """`compendium.engine.clerk.Clerk`, as a `Play` sees it."""

    @property
    def has_due(self) -> bool: ...
    def moment(self, play: Any, key: str, seat: int, facts: Values) -> None: ...
    def amount(self, play: Any, key: str, value: int, seat: int, facts: Values) -> int: ...
    def follow(self, play: Any) -> None: ...


class Context(Struct, frozen=True, gc=False):
    chance: Chance
    played: float = 0.0
    """Seconds of play, up to and including this move."""
    clerk: Clerking | None = None
    """Of the family's written rules, if there are any."""


class Offer(Struct, frozen=True):
    """A move that can be made now, in the words of its button."""

    move: Move
    label: str
    on_board: bool = False
    """The board has its own way to make this move, so the prompt shows no button."""
    confirm: str = ""
    """A question to ask first."""


class Remark(Struct, frozen=True):
    """A line of commentary, whom it is about, and the name of a bundled sound to go with it."""

    text: str
    seat: int | None = None
    sound: str = ""
    token: str | None = None
    """For a remark about a player who holds no seat."""
    importance: int = 0
    """Above 0 it is a big moment, which a replay marks. Where there are too many to mark, the
    greatest win: a game chooses its own scale."""

    def token_among(self, seats: Sequence[Seat]) -> str | None:
        return self.token if self.seat is None else seats[self.seat].token


class Record(Struct, frozen=True):
    """A feat worth remembering: 'Biggest rent', by this seat, was this much."""

    label: str
    seat: int
    value: int
    text: str
    lower_is_better: bool = False
    key: str = ""
    """Its name in the record book, which must never change. Without one, the label is its name."""

    @property
    def stable_key(self) -> str:
        return self.key or key_from(self.label)


def key_from(label: str) -> str:
    """'Biggest rent' gives 'biggest_rent'."""
    return re.sub(r"[\W_]+", "_", label.lower())


class Result(Struct, frozen=True):
    places: tuple[int, ...]
    """Each seat's place, from 1. Seats can share one, and nobody need be first."""
    scores: tuple[int, ...]
    starter: int
    reason: str
    """One sentence on how the game ended."""
    records: tuple[Record, ...] = ()
    other_winners: tuple[Seat, ...] = ()
    """Winners who hold no seat, such as an empty place that the game plays itself."""
    together: Literal[True] | UnsetType = UNSET
    """Everyone was on one side, so a win for all is no draw. It is stored only when it is so,
    because the record book knows a copy of a match by its stored result."""
    shoot_out: tuple[int, ...] | UnsetType = UNSET
    """Each seat's penalties, where those followed level scores."""
    other_scores: tuple[int, ...] | UnsetType = UNSET
    """Of the `other_winners`."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    @property
    def sole_winner(self) -> int | None:
        winners = self.winners
        return winners[0] if len(winners) == 1 and not self.other_winners else None


def places_by(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place, with the greatest merit first and equal merits sharing."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


class View(Struct, frozen=True):
    """All that `seat` may know; with None, all that the whole room may.

    What can be done is worked out from the view, so that no label can give a secret away.
    """

    seat: int | None
    seats: tuple[Seat, ...]

    def prompt(self) -> str:
        """One sentence that says whose turn it is, and what they can do."""
        raise NotImplementedError

    def offers(self, seat: int) -> Sequence[Offer]:
        """What `seat` can do now, as far as this view shows. The first is the main button."""
        raise NotImplementedError

    def scores(self) -> tuple[int, ...]:
        return (0,) * len(self.seats)

    def free_form(self, seat: int) -> tuple[type[Move], ...]:
        """The kinds of move open to `seat` that are too many to list: a word, a shove, a trade."""
        return ()

    def label(self, seat: int, move: Move) -> str:
        """A move in words, for a hint. Games with free-form moves extend it."""
        return next((offer.label for offer in self.offers(seat) if offer.move == move), "")

    def is_playing(self, seat: int) -> bool:
        """False once a seat is out of the game."""
        return True

    def is_needed(self, seat: int) -> bool:
        """Whether the game may yet wait for this seat, even if it is out."""
        return self.is_playing(seat)

    def facts(self) -> Mapping[str, str]:
        """For a game with no board of its own: what to show. With none, its fields are shown."""
        return {}

    def progress(self) -> str:
        """A few words on how far the game has got: 'round 14'."""
        return ""


W = TypeVar("W", bound=View)
H = TypeVar("H", bound=HouseRules)


class Play(Generic[S, H]):
    """One move in the making: the state as it changes, and what has happened so far."""

    __slots__ = ("chain", "chance", "clerk", "events", "house", "played", "seats", "state")

    def __init__(self, state: S, seats: tuple[Seat, ...], house: H, context: Context) -> None:
        self.state, self.seats, self.house = state, seats, house
        self.chance, self.played = context.chance, context.played
        self.events: list[Event] = []
        self.clerk = context.clerk
        self.chain: tuple[str, ...] = ()
        """The written rules that led to what is being done. A game that puts work off, as a debt
        is put off, keeps this with the work and sets it again while doing it."""

    def moment(self, key: str, seat: int, /, **facts: Value) -> None:
        """One of the vocabulary's moments has come. Rules are judged now, and act later."""
        if self.clerk:
            self.clerk.moment(self, key, seat, facts)

    def amount(self, key: str, usual: int, seat: int, /, **facts: Value) -> int:
        """What one of the vocabulary's amounts comes to. Any rule that alters it is announced."""
        return self.clerk.amount(self, key, usual, seat, facts) if self.clerk else usual

    def follow_rules(self) -> bool:
        """Let written rules act now, and not at the end of the move. The state must be sound.

        False if one is waiting for a player's choice: then stop, until `Rules.carry_on` is called.
        """
        if self.clerk and self.clerk.has_due:
            self.clerk.follow(self)
            return not self.clerk.has_due
        return True

    def change(self, **changes: Any) -> None:
        """Give some of the state's fields new values."""
        self.state = replace(self.state, **changes)  # type: ignore[type-var]

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def step(self) -> Step[S]:
        return Step(self.state, self.events)


class Rules(ABC, Generic[S, W, H]):
    """The rules for one match. They are pure: no clock, database or global random source."""

    def __init__(self, seats: tuple[Seat, ...], house: H) -> None:
        self.seats = seats
        self.house = house.seated(seats)

    @abstractmethod
    def start(self, chance: Chance) -> Step[S]: ...

    @abstractmethod
    def turn(self, state: S) -> Turn | None:
        """Whom the game waits for, or None when it is over."""

    def play(self, state: S, seat: int, move: Move, context: Context) -> Step[S]:
        """Make a move in a game that is not over, or raise `IllegalMove` with the reason."""
        if why := self.why_not(state, seat, move):
            raise IllegalMove(why)
        play = self.begin(state, context)
        self.make(play, seat, move)
        if context.clerk:
            self.see_through(play)
        return play.step()

    def why_not(self, state: S, seat: int, move: Move) -> str | None:
        """Why a move is refused. Unless this is overridden, it must be on offer, or a `Concede`."""
        view = self.view(state, seat)
        conceding = isinstance(move, Concede) and view.is_playing(seat)
        if conceding or any(offer.move == move for offer in view.offers(seat)):
            return None
        return "That cannot be done just now."

    def begin(self, state: S, context: Context) -> Play[S, H]:
        """Override this to have `make` given a `Play` with the game's own tools."""
        return Play(state, self.seats, self.house, context)

    def make(self, play: Any, seat: int, move: Any) -> None:
        """Carry out a move that `why_not` allows, through the `Play` that `begin` gave."""
        raise NotImplementedError

    def carry_on(self, play: Any) -> None:
        """Written rules or a ruling have acted. Do whatever follows, up to the next move."""

    def see_through(self, play: Play[S, H]) -> None:
        while play.clerk and play.clerk.has_due and play.follow_rules():
            self.carry_on(play)

    def after_rule_change(self, state: S, before: H, played: float) -> S:
        """The state once the house rules have changed from `before` to these, in mid-game.

        A change counts from now on, so this is where a new time limit starts its clock.
        Raise `CompendiumError` to refuse a change that makes no sense so late.
        """
        return state

    @abstractmethod
    def view(self, state: S, seat: int | None) -> W: ...

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    def remark(self, event: Event) -> Remark | None:
        """The commentary on one of this game's events, if it deserves any."""
        return None

    def check(self, state: S) -> None:
        """Raise `ValueError` if the state breaks one of the game's invariants."""

    @property
    def move_limit(self) -> int:
        """The number of moves after which a simulated game counts as unfinished."""
        return 10_000

    @property
    def may_not_end(self) -> bool:
        """Whether a game under these house rules can rightly reach the move limit."""
        return False

    def redeal(self, state: S, seat: int | None, chance: Chance) -> S:
        """A state that differs only in what `seat` cannot know. Games with secrets override it."""
        return state

    def open_view(self, state: S) -> W:
        """For watching a finished game again. Games with secrets override it to show every hand."""
        turn = self.turn(state)
        return self.view(state, turn.seat if turn else None)

    def stats(self, events: Iterable[Event]) -> Stats:
        """The figures that `simulate` reports, for one game."""
        return {}

    def score_text(self, score: int) -> str:
        return f"{score:,}".replace("-", "−")

    def who_leads(self, view: W) -> str:
        """A few words for a saved game, from the whole room's view: 'Mum leads by £340'.

        Override it where the highest score is not the best. With nobody ahead yet, it is empty.
        """
        scores = {seat: n for seat, n in enumerate(view.scores()) if view.is_playing(seat)}
        if len(scores) < 2 or not any(scores.values()):
            return ""
        best, second = sorted(scores.values(), reverse=True)[:2]
        names = [self.seats[seat].name for seat, score in scores.items() if score == best]
        if len(names) == 1:
            return f"{names[0]} leads by {self.score_text(best - second)}"
        return "All level" if len(names) == len(scores) else f"{listed(names)} share the lead"
