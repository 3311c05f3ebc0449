"""What the floor plan shows just now. It starts as a view, and animations change it."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from compendium_games.cluedo.rules.editions import Card
from compendium_games.cluedo.rules.mansion import Place, Route
from compendium_games.cluedo.rules.view import CluedoView


class Exhibit(NamedTuple):
    """Cards held up over the middle of the board. None is a card seen from behind."""

    caption: str
    cards: tuple[Card | None, ...]
    footnote: str = ""


@dataclass
class Scene:
    view: CluedoView
    places: dict[Card, Place]
    """Of every pawn and weapon."""
    dice: tuple[int, ...]
    exhibit: Exhibit | None
    turned: float = 1
    """How far the exhibit's cards have been turned face up."""
    dice_settled: float = 1
    journeys: dict[Card, Route] = field(default_factory=dict)
    travelled: float = 0

    @classmethod
    def of(cls, view: CluedoView) -> Self:
        table = view.table
        return cls(view, {**table.pawns, **table.weapons}, table.dice, _exhibit(view))


def _exhibit(view: CluedoView) -> Exhibit | None:
    table, seats = view.table, view.seats
    if table.ending and view.file:
        return Exhibit("In the case file", view.file)
    if not table.has_asked:
        return None
    enquiry, card = table.enquiries[-1], view.shown[-1]
    asker = seats[enquiry.seat].name
    if enquiry.shower is None:
        return Exhibit(f"{asker} suggests", enquiry.theory, "Nobody can show a card")
    shower = seats[enquiry.shower].name
    if card and view.seat == enquiry.seat:
        return Exhibit(f"{shower} shows you", (card,))
    if card:
        who = "You show" if view.seat == enquiry.shower else f"{shower} shows"
        return Exhibit(f"{who} {asker}", (card,))
    shows = "must show" if table.stage == "showing" else "shows"
    return Exhibit(f"{asker} suggests", enquiry.theory, f"{shower} {shows} a card")
