"""Who sits at the table. Everywhere else a seat is known by its number, counted from 0."""

import unicodedata
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import force_setattr

from compendium.engine.errors import CompendiumError
from compendium.engine.phrases import listed

TOKENS = ("teapot", "anchor", "rabbit", "owl", "acorn", "fish", "bell", "crown")
COMPUTER_NAMES = ("Babbage", "Lovelace", "Turing", "Boole", "Napier", "Hopper", "Flowers", "Venn")
LONGEST_NAME = 40


class Seat(Struct, frozen=True):
    """One or more people, a computer, or people whose place a computer is minding."""

    name: str
    token: str
    people: tuple[str, ...] = ()
    level: str | None = None

    def __post_init__(self) -> None:
        """Format 1 joined a team's names with plus signs."""
        if "+" in self.name and len(self.people) > 1:
            force_setattr(self, "name", listed(self.people))

    @property
    def as_typed(self) -> str:
        """On the command line, and in its JSON: 'Mum+Ellie'."""
        return "+".join(self.people) if len(self.people) > 1 else self.name

    @property
    def is_computer(self) -> bool:
        """Whether the computer makes this seat's moves just now."""
        return self.level is not None

    @property
    def is_minded(self) -> bool:
        return self.level is not None and bool(self.people)


def tidy_text(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """One line of a person's text, without stray spaces. `what` names it in a refusal."""
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    kinds = {unicodedata.category(letter) for letter in tidy}
    if kinds <= {"Cf", "Zs"}:
        raise CompendiumError(f"{what} cannot be empty.")
    if kinds & {"Cc", "Cs"}:
        raise CompendiumError(f"{what} cannot hold characters that do not print.")
    if len(tidy) > longest:
        raise CompendiumError(f"{what} can be up to {longest} letters long; that has {len(tidy)}.")
    return tidy


def tidy_name(text: str) -> str:
    name = tidy_text(text, "A name")
    if "+" in name:
        raise CompendiumError("A name cannot hold a plus sign, which joins the people in a team.")
    return name


def free_token(seats: Iterable[Seat], wanted: str | None = None) -> str:
    """`wanted` if nobody has it, or else the first token that is free."""
    taken = {seat.token for seat in seats}
    choices = [wanted, *TOKENS] if wanted else TOKENS
    return next((token for token in choices if token not in taken), TOKENS[0])


def people_seat(names: Iterable[str], token: str) -> Seat:
    people = tuple(tidy_name(name) for name in names)
    return Seat(listed(people), token, people)


def computer_seat(level: str, beside: Sequence[Seat]) -> Seat:
    """A computer with a name and a token that nobody `beside` it has."""
    taken = {name.casefold() for seat in beside for name in seat.people or (seat.name,)}
    names = (*COMPUTER_NAMES, *(f"Computer {number + 1}" for number in range(len(taken) + 1)))
    name = next(name for name in names if name.casefold() not in taken)
    return Seat(name, free_token(beside), level=level)


def renamed(seats: Iterable[Seat], old: str, new: str) -> tuple[Seat, ...]:
    """The same seats, after a person's change of name."""
    return tuple(
        people_seat([new if name == old else name for name in seat.people], seat.token)
        if old in seat.people
        else seat
        for seat in seats
    )


def check_names(seats: Sequence[Seat]) -> None:
    seen: set[str] = set()
    for seat in seats:
        for name in seat.people or (seat.name,):
            if tidy_name(name).casefold() in seen:
                raise CompendiumError(f"Two players are called {name}. Give each their own name.")
            seen.add(name.casefold())


def check_company(seats: Sequence[Seat]) -> None:
    """Refuse a company in which two players could not be told apart."""
    check_names(seats)
    tokens = [seat.token for seat in seats]
    if len(set(tokens)) < len(tokens) or not set(tokens) <= set(TOKENS):
        raise CompendiumError(f"Each player needs their own token, out of: {', '.join(TOKENS)}.")
