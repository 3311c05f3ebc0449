"""The marks that a notebook makes by itself, and the reason for each."""

from msgspec.structs import replace

from compendium.engine import listed
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import deduction
from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.evidence import FACE_DOWN, FACE_UP, FILE, Clue, Source, gather
from compendium_games.cluedo.rules.view import CluedoView


class Notebook:
    def __init__(self, view: CluedoView) -> None:
        assert view.seat is not None
        self._view = view
        style = view.house.for_seat(House.notebook, view.seat)
        self.is_by_hand = style == "by_hand"
        self._evidence = gather(view)
        self._owners: deduction.Findings = {}
        if style == "deduces":
            self._owners = deduction.in_full(self._evidence)
        elif style == "marks_shown_cards":
            self._evidence = self._evidence.only(lambda clue: clue.is_first_hand)
            self._owners = deduction.at_a_glance(self._evidence)

    def mark(self, card: Card, owner: int) -> bool | None:
        """Whether a seat, or the `FILE`, has a card. None is left for the player to fill in."""
        owners = self._owners.get(card)
        # An empty hand would be a column of crosses that vanish at its first card.
        if owner != FILE and not self._view.public.held[owner]:
            return None
        if owners is None or (owner in owners and len(owners) > 1):
            return None
        return owner in owners

    def open_answers(self) -> dict[tuple[Card, int], list[int]]:
        """By card and shower, the numbers of the suggestions that it may have answered.

        One is left out once a card that its shower is known to hold accounts for it.
        """
        found: dict[tuple[Card, int], list[int]] = {}
        for number, enquiry in enumerate(() if self.is_by_hand else self._view.public.enquiries, 1):
            if (shower := enquiry.shower) is not None:
                marks = {card: self.mark(card, shower) for card in enquiry.theory}
                for card in marks if True not in marks.values() else ():
                    if marks[card] is None:
                        found.setdefault((card, shower), []).append(number)
        return found

    def explain(self, card: Card, owner: int) -> list[str]:
        """A mark in words, and then clues that are enough to prove it, with none to spare."""
        evidence, has = self._evidence, self.mark(card, owner)
        pockets = evidence.pockets_of(owner)
        opposite = Clue(Source.LOOKED, (evidence.cards.index(card),), ~pockets if has else pockets)

        def proves(clues: list[Clue]) -> bool:
            return deduction.any_deal(replace(evidence, clues=(*clues, opposite))) is None

        needed = sorted(evidence.clues, key=lambda clue: clue.source.value)
        needed = next(([clue] for clue in needed if proves([clue])), needed)
        for clue in needed[::-1]:
            if proves(rest := [other for other in needed if other is not clue]):
                needed = rest
        reasons = self._in_words(needed)
        outright = deduction.step_by_step(replace(evidence, clues=tuple(needed)))[card]
        if (outright != {owner}) if has else (owner in outright):
            reasons.append("Count the cards that each player holds, and nothing else fits.")
        elif len(needed) > 1:
            reasons.append("That leaves no other way.")
        return [self._claim(card, owner), *reasons]

    def _claim(self, card: Card, owner: int) -> str:
        view, has = self._view, self.mark(card, owner)
        name = view.edition.name(card)
        if owner == FILE:
            return f"{name[0].upper()}{name[1:]} is {'' if has else 'not '}in the case file."
        if owner == view.seat:
            return f"You {'hold' if has else 'do not hold'} {name}."
        return f"{view.seats[owner].name} {'holds' if has else 'does not hold'} {name}."

    def _names(self, cards: tuple[int, ...], joiner: str = "and") -> str:
        return listed((self._view.edition.name(self._evidence.cards[n]) for n in cards), joiner)

    def _in_words(self, clues: list[Clue]) -> list[str]:
        own = tuple(clue.cards[0] for clue in clues if clue.source is Source.IN_HAND)
        lines = [f"Your own cards include {self._names(own)}."] if own else []
        return lines + [self._tell(clue) for clue in clues if clue.source is not Source.IN_HAND]

    def _tell(self, clue: Clue) -> str:
        cards, either = self._names(clue.cards), self._names(clue.cards, "or")
        when = f"At suggestion {clue.enquiry + 1},"
        match clue.source:
            case Source.FACE_UP:
                return f"Everyone can see {cards}, face up."
            case Source.LOOKED:
                return "You have seen inside the case file."
            case Source.GLIMPSED if clue.seat == FACE_DOWN:
                return f"You saw {cards} among the face-down cards."
            case Source.NOT_IN_HAND if clue.seat == FACE_DOWN:
                return "You have seen all the face-down cards."
            case Source.NOT_IN_HAND if clue.seat == FACE_UP:
                return "You can see which cards are face up."
            case Source.NOT_IN_HAND:
                return "You can see which cards are yours."
        who = self._view.seats[clue.seat].name
        return {
            Source.SHOWN: f"{when} {who} showed {cards}.",
            Source.GLIMPSED: f"{who} let you see {cards}.",
            Source.PASSED: f"{when} {who} could not show {either}.",
            Source.ANSWERED: f"{when} {who} showed {either}.",
            Source.ACCUSED: f"{who} was wrong to name {cards}.",
        }[clue.source]
