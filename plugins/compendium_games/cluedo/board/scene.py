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


def showing(view: CluedoView, asker: int, shower: int, card: Card) -> Exhibit:
    who = "You show" if view.seat == shower else f"{view.seats[shower].name} shows"
    return Exhibit(f"{who} {'you' if view.seat == asker else view.seats[asker].name}", (card,))


def _exhibit(view: CluedoView) -> Exhibit | None:
    table, seats = view.table, view.seats
    # With the screen to themselves, someone who is out would rather watch the rest of the game.
    peeking = view.seat not in (None, table.waiting_for) and sum(bool(s.people) for s in seats) > 1
    if view.file and (table.ending or peeking):
        return Exhibit("In the case file", view.file)
    if not table.has_asked:
        return None
    enquiry, card = table.enquiries[-1], view.shown[-1]
    caption = f"{seats[enquiry.seat].name} suggests"
    if enquiry.shower is None:
        doubt = f", with {view.uncollected} uncollected" if view.uncollected else ""
        return Exhibit(caption, enquiry.theory, f"Nobody can show a card{doubt}")
    if card:
        return showing(view, enquiry.seat, enquiry.shower, card)
    shows = "must show" if table.stage == "showing" else "shows"
    return Exhibit(caption, enquiry.theory, f"{seats[enquiry.shower].name} {shows} a card")
