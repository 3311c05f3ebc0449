"""One saved match or cup, as the shelf and the list of saved games show it."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import Description, Result, Seat, agreeing, listed
from compendium.engine.discovery import installed_games
from compendium.engine.phrases import duration
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.buttons import Button
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Card
from compendium.kit.text import Line
from compendium.kit.tokens import Badge

if TYPE_CHECKING:
    from compendium.store.cups import Competition, SavedCup
    from compendium.store.matches import Save


def full_date(day: datetime) -> str:
    return f"{day.day} {day:%B %Y}"


def when(then: datetime, now: datetime) -> str:
    """'Yesterday, 7.40 pm'."""
    days = (now.date() - then.date()).days
    if not 0 <= days < 7:
        return full_date(then)
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{then:%A}")
    return f"{day}, {then.hour % 12 or 12}.{then.minute:02} {'am' if then.hour < 12 else 'pm'}"


def verdict(result: Result, seats: tuple[Seat, ...]) -> str:
    winners = [*(seats[seat] for seat in result.winners), *result.other_winners]
    names = [winner.name for winner in winners]
    if len(winners) == 1:
        return agreeing(f"{names[0]} wins", winners)
    if len(result.winners) == len(seats) and not result.other_winners:
        return "You all win" if result.together is True else "A draw"
    return f"{listed(names)} share the win" if names else "Nobody wins"


def champions(cup: "Competition") -> str:
    names = [winner.name for winner in cup.winners]
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share'} the {cup.noun}"


class LidPicture(QWidget):
    def __init__(self, lid: Path, width: int, height: int) -> None:
        super().__init__()
        self._lid, self._size = lid, QSize(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._size * theme.scale()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            draw_picture(painter, self._lid, rect)
            paint.box(painter, paint.inset(rect, 0.5), None, theme.INK)


class Blurb(NamedTuple):
    game: Description | None
    title: str
    updated: float
    seats: tuple[Seat, ...]
    state: str
    seat: int | None
    """Whom the state is about."""
    so_far: str = ""
    """'Round 14 · 52 minutes played'."""
    lead: str = ""

    @classmethod
    def of_match(cls, save: "Save") -> "Blurb":
        game, summary = installed_games().get(save.game), save.summary
        seat: int | None = summary.turn or 0
        if save.is_damaged:
            state, seat = "This game is damaged, but may still open", None
        elif summary.result:
            state, seat = (
                verdict(summary.result, summary.seats),
                next(iter(summary.result.winners), None),
            )
        elif save.is_transcript or save.abandoned:
            state, seat = "An unfinished record" if save.is_transcript else "Abandoned", None
        else:
            state = f"{summary.seats[seat or 0].name}’s turn"
        title = save.title or (game.title if game else save.game)
        so_far, lead = "", ""
        if standing := summary.standing:
            played = f"{duration(standing.seconds)} played" if standing.seconds else ""
            so_far, lead = " · ".join(filter(None, [standing.progress, played])), standing.lead
        so_far = so_far[:1].upper() + so_far[1:]
        return cls(game, title, save.updated, summary.seats, state, seat, so_far, lead)

    @classmethod
    def of_cup(cls, saved: "SavedCup") -> "Blurb":
        cup, winners = saved.cup, saved.cup.winners
        state, first = (
            (champions(cup), cup.entrants.index(winners[0])) if winners else (cup.stage, None)
        )
        game = installed_games().get(cup.game)
        return cls(game, cup.title, saved.updated, cup.entrants, state, first)


class SaveCard(Card):
    def __init__(self, blurb: Blurb, opener: Button, *others: Button) -> None:
        game, title, updated, seats, state, seat, so_far, lead = blurb
        names = [one.name + ("" if one.people else " (computer)") for one in seats]
        company = " v ".join(names) if any(len(one.people) > 1 for one in seats) else listed(names)
        if game is None:
            state = "This game is no longer installed"
            opener.set_why_not(f"{state}, so it cannot be opened. It stays saved.")
        played = when(datetime.fromtimestamp(updated), datetime.now())
        badge = Badge(None if seat is None else seats[seat].token, 23)
        date = Line(played, theme.NOTE, theme.SEPIA)
        date.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        lines = column(
            row(Line(title, theme.heading(20)), date, STRETCH),
            Line(company, theme.NOTE, theme.SEPIA),
            *([Line(so_far, theme.NOTE, theme.SEPIA)] if so_far else []),
            row(badge, Line(state, theme.bold(15)), Line(lead, theme.NOTE), STRETCH, gap=8),
            gap=0,
        )
        for button in (opener, *others):
            button.setAccessibleName(f"{button.label}: {title}, {played}")
        about = row(*([LidPicture(game.lid, 90, 72)] if game else []), gap=12).add(lines, grow=1)
        layout = row(gap=12, margins=(12, 9, 14, 9)).add(about, grow=1)
        super().__init__(layout.add(row(*others, opener, gap=12)), ruled=False)
