"""The cards that give a result: who won, everyone's place, and the game's own summary."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from compendium.engine import Result, Seat, ordinal
from compendium.engine.notices import RuleActed, Ruled
from compendium.engine.phrases import how_often
from compendium.engine.viewpoint import Viewpoint
from compendium.kit import paint, theme
from compendium.kit.layout import STRETCH, Box, Part, column, row
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Label, Line
from compendium.kit.tokens import Badge
from compendium.shell.parts.podium import Podium
from compendium.shell.parts.save_card import verdict

MOST_BELOW_A_PODIUM = 5


def _place(place: str, seat: Seat, score: str, *, lit: bool) -> Slip:
    line = row(
        Line(place, theme.bold(18), theme.SEPIA), Badge(seat.token, 34), gap=10, margins=(14, 4)
    )
    line.add(Line(seat.name, theme.heading(20)), grow=1).add(Line(score, theme.bold(20)))
    return Slip(line, lit=lit)


def _places(seen: Viewpoint, result: Result) -> Box:
    page = column(gap=4)
    others = map(seen.score_text, result.other_scores or ())
    for winner in result.other_winners:
        page.add(_place(ordinal(1), winner, next(others, ""), lit=True))
    for number in sorted(range(len(seen.seats)), key=result.places.__getitem__):
        place, score = result.places[number], seen.score_text(result.scores[number])
        words = ordinal(place) if result.winners or result.other_winners else "–"
        page.add(_place(words, seen.seats[number], score, lit=place == 1))
    for record in result.records:
        feat = f"{record.label}: {record.text}, {seen.seats[record.seat].name}"
        page.add(Label(feat, theme.NOTE, theme.SEPIA, paint.CENTRE))
    page.add(*(Label(said, theme.NOTE, theme.SEPIA, paint.CENTRE) for said in _our_rules(seen)))
    return page.add(STRETCH)


def _our_rules(seen: Viewpoint) -> Iterator[str]:
    """What each came to. A bar leaves no trace of what it stopped."""
    book = seen.house.ours
    if not seen.house.writable():
        return
    events = seen.history()
    for rule in (rule for rule in book.awake.values() if rule.shape != "bar") if book else ():
        sums = [e.came_to for e in events if isinstance(e, RuleActed) and e.rule == rule.id]
        assert book
        yield book.wording.came_to(rule, len(sums), sum(sums))
    if rulings := sum(isinstance(event, Ruled) for event in events):
        yield f"Put right by the table: {how_often(rulings)}"


def headline(seen: Viewpoint) -> str:
    assert seen.result
    has_winner = seen.result.winners or seen.result.other_winners
    return verdict(seen.result, seen.seats) + ("!" if has_winner else "")


def placings(seen: Viewpoint, summary: QWidget | None, *buttons: Part) -> Box:
    seats, result, words = seen.seats, seen.result, headline(seen)
    assert result
    winners = [*(seats[seat] for seat in result.winners), *result.other_winners]
    crowded = len(seats) + len(result.other_winners) > MOST_BELOW_A_PODIUM
    left = column(
        *([] if crowded else [Podium([winner.token for winner in winners])]),
        Label(words, theme.heading(40 if len(words) < 24 else 26), align=paint.CENTRE),
        Label(result.reason, theme.Type(17, italic=True), theme.SEPIA, paint.CENTRE),
        gap=6,
        margins=(28, 22),
    )
    left.add(Scroll(_places(seen, result), "Places", readable=True), grow=1)
    cards, card = row(gap=10, margins=16), Card(left.add(*buttons))
    if summary:
        return cards.add(card, grow=2).add(Card(column(summary, margins=(30, 24))), grow=3)
    return cards.add(STRETCH).add(card, grow=2).add(STRETCH)
