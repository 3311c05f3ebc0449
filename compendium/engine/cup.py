"""A knock-out cup: an open draw for each round, with byes in the first."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine.chance import Chance, derive_seed
from compendium.engine.discovery import title_of
from compendium.engine.errors import CompendiumError
from compendium.engine.house_rules import Values
from compendium.engine.phrases import counted
from compendium.engine.rules import Result
from compendium.engine.seats import Seat, check_names, free_token

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 64
MOST_REPLAYS = 9
"""After this many, lots are drawn, so that two who always draw cannot hold up the cup."""
_BETTER_PLACED = " Only an entrant can win a tie, so it goes to the better placed."


class Tie(Struct, frozen=True):
    """Sides are entrants' numbers. One side alone has a bye."""

    sides: tuple[int, ...]
    winner: int | None = None
    scores: tuple[int, ...] = ()
    reason: str = ""
    replays: int = 0
    by_lot: bool = False
    match: int | None = None
    """The stored match that is deciding it, or did."""
    shoot_out: tuple[int, ...] = ()

    @property
    def is_decided(self) -> bool:
        return self.winner is not None


class Booking(NamedTuple):
    """All that is needed to start a tie's match."""

    game: str
    house: Values
    seats: tuple[Seat, ...]
    seed: int


class Cup(Struct, frozen=True):
    game: str
    entrants: tuple[Seat, ...]
    house: Values
    seed: int
    fee: int
    purse: int
    """Prize money over and above the fees."""
    rounds: tuple[tuple[Tie, ...], ...] = ()
    """Those that have been drawn."""

    @classmethod
    def drawn(
        cls,
        game: str,
        entrants: Sequence[Seat],
        house: Values,
        seed: int,
        fee: int = 0,
        purse: int = 0,
    ) -> Self:
        if not FEWEST_ENTRANTS <= len(entrants) <= MOST_ENTRANTS:
            raise CompendiumError(
                f"A cup is for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants, not {len(entrants)}."
            )
        check_names(entrants)
        return cls(game, tuple(entrants), house, seed, fee, purse)._draw(range(len(entrants)))

    def _draw(self, hat: Sequence[int]) -> Self:
        order = Chance(derive_seed(self.seed, f"round {len(self.rounds)}")).shuffled(hat)
        playing = 2 * len(order) - 2 ** (len(order) - 1).bit_length()
        ties = [Tie(order[first : first + 2]) for first in range(0, playing, 2)]
        byes = [Tie((entrant,), entrant) for entrant in order[playing:]]
        return replace(self, rounds=(*self.rounds, (*ties, *byes)))

    @property
    def prize(self) -> int:
        return self.fee * len(self.entrants) + self.purse

    @property
    def length(self) -> int:
        """How many rounds there will be."""
        return (len(self.entrants) - 1).bit_length()

    @property
    def ties(self) -> tuple[Tie, ...]:
        """Those of the round in hand."""
        return self.rounds[-1]

    @property
    def winner(self) -> int | None:
        return self.ties[0].winner if len(self.rounds) == self.length else None

    @property
    def winners(self) -> list[Seat]:
        return [] if self.winner is None else [self.entrants[self.winner]]

    @property
    def noun(self) -> str:
        return "cup"

    @property
    def title(self) -> str:
        return f"{title_of(self.game)} Cup"

    @property
    def stage(self) -> str:
        return self.round_name(len(self.rounds) - 1)

    def billing(self, number: int) -> str:
        """'Semi-final'."""
        return self.stage.removesuffix("s")

    def round_name(self, number: int) -> str:
        names = {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}
        has_byes = number == 0 and len(self.entrants) < 2**self.length
        return (
            f"Round {number + 1}"
            if has_byes
            else names.get(self.length - number, f"Round {number + 1}")
        )

    def seats(self, tie: Tie) -> tuple[Seat, Seat]:
        """The away side changes its token if they clash."""
        home, away = (self.entrants[side] for side in tie.sides)
        return home, replace(away, token=free_token([home], away.token))

    def seed_for(self, tie: Tie) -> int:
        return derive_seed(self.seed, f"{tie.sides} {tie.replays}")

    def booking(self, number: int) -> Booking:
        tie = self.ties[number]
        return Booking(self.game, self.house, self.seats(tie), self.seed_for(tie))

    def with_match(self, number: int, match: int | None) -> Self:
        return self._with_tie(number, replace(self.ties[number], match=match))

    def with_result(self, number: int, result: Result | None) -> Self:
        """The better placed goes through. A draw, or a match that never ended, is replayed."""
        tie = self.ties[number]
        if result and len(set(result.places)) == 2:
            winner, reason = tie.sides[result.places[1] < result.places[0]], result.reason
            if result.other_winners:
                reason += _BETTER_PLACED
            kicks = result.shoot_out or ()
            tie = replace(tie, winner=winner, scores=result.scores, reason=reason, shoot_out=kicks)
        elif tie.replays < MOST_REPLAYS:
            tie = replace(tie, replays=tie.replays + 1, match=None)
        else:
            tie = replace(tie, winner=Chance(self.seed_for(tie)).pick(tie.sides), by_lot=True)
        return self._with_tie(number, tie)

    def _with_tie(self, number: int, tie: Tie) -> Self:
        ties = (*self.ties[:number], tie, *self.ties[number + 1 :])
        return replace(self, rounds=(*self.rounds[:-1], ties))

    @property
    def awaits_draw(self) -> bool:
        return self.winner is None and all(tie.winner is not None for tie in self.ties)

    def with_next_round(self) -> Self:
        if not self.awaits_draw:
            raise CompendiumError("The next round cannot be drawn until this one is over.")
        return self._draw([tie.winner for tie in self.ties if tie.winner is not None])

    def in_words(self, number: int) -> str:
        return self.tie_in_words(self.ties[number])

    def tie_in_words(self, tie: Tie) -> str:
        names = [self.entrants[side].name for side in tie.sides]
        if len(names) == 1:
            return f"{names[0]} has a bye."
        if tie.winner is None:
            return f"{names[0]} v {names[1]}."
        won = tie.sides.index(tie.winner)
        replays = f", after {counted(tie.replays, 'replay')}" if tie.replays else ""
        beat = f"{names[won]} beat {names[1 - won]}"
        if tie.by_lot:
            return f"{beat} on the drawing of lots{replays}."
        if tie.scores[won] > tie.scores[1 - won] and not tie.reason.endswith(_BETTER_PLACED):
            return f"{beat} {tie.scores[won]:,}–{tie.scores[1 - won]:,}{replays}."
        # The score does not tell the story of a concession, a shoot-out or a stand-in's win.
        return f"{beat}{replays}. {tie.reason}"

    def bracket(self) -> list[list[Tie]]:
        """The rounds, each put in order so that its ties lie beside those that they fed."""
        rounds = [list(self.ties)]
        for earlier in self.rounds[-2::-1]:
            won_by = {tie.winner: tie for tie in earlier}
            rounds.insert(0, [won_by[side] for tie in rounds[0] for side in tie.sides])
        return rounds
