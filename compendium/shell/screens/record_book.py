"""The record book: wins, streaks, head-to-heads, each game's own records, and trophies."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from compendium.engine import counted, listed, pounds
from compendium.engine.discovery import installed_games, title_of
from compendium.engine.night import Night
from compendium.kit import paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Dropdown
from compendium.kit.layout import STRETCH, Part, column, keeping_focus, row
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Label, Line, group_label
from compendium.kit.tokens import Badge, draw_badge, token_colour
from compendium.shell.parts.podium import Podium
from compendium.shell.parts.save_card import full_date
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.services.routes import Routes
from compendium.store.record_book import Standings, Tally
from compendium.store.store import Store

ALL_GAMES = ""
MOST_RIVALS = 10


def _day(moment: float) -> str:
    return full_date(datetime.fromtimestamp(moment))


class _WinsBar(QWidget):
    """A person's wins, filling part of a bar that is as long as the games that they played."""

    def __init__(self, tally: Tally, most: int) -> None:
        super().__init__()
        self._tally, self._most = tally, most
        self._score = f"{tally.won.total():,} of {tally.played.total():,}"
        self._streaks = f"Best run {tally.best_streak}" + (
            f" · won the last {tally.streak}" if tally.streak > 1 else ""
        )
        self.setAccessibleName(f"{tally.member.name} has won {self._score}. {self._streaks}.")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(64))

    def paintEvent(self, event: QPaintEvent) -> None:
        tally, member = self._tally, self._tally.member
        with paint.painting_scaled(self) as (painter, rect):
            draw_badge(painter, member.token, QPointF(25, 30), 48)
            line = rect.adjusted(60, 2, 0, 28 - rect.height())
            for words, kind, ink in (
                (self._score, theme.bold(20), theme.INK),
                (self._streaks * bool(tally.best_streak), theme.NOTE, theme.SEPIA),
            ):
                line.adjust(
                    0, 0, -paint.words(painter, line, words, kind, ink, paint.RIGHT) - 16, 0
                )
            paint.words(painter, line, member.name, theme.heading(20), theme.INK, paint.LEFT, 14)
            for count, fill in (
                (tally.played, theme.PAPER),
                (tally.won, token_colour(member.token)),
            ):
                if count.total():
                    bar = QRectF(60, 32, (rect.width() - 61) * count.total() / self._most, 20)
                    paint.box(painter, bar, fill, theme.EDGE, 4)


def _entry(token: str | None, what: str, note: str, figure: str) -> Slip:
    words = column(Line(what, theme.Type(17, 600)), Line(note, theme.NOTE, theme.SEPIA), gap=0)
    return Slip(
        row(Badge(token, 34), gap=10, margins=(12, 5))
        .add(words, grow=1)
        .add(Line(figure, theme.bold(20)))
    )


class RecordBookScreen(Screen):
    def __init__(self, go: Routes, store: Store) -> None:
        super().__init__("Record book")
        self._store = store
        self._book, self._game, self._tab = store.record_book, ALL_GAMES, "By game"
        self._pages: dict[str, Callable[[], Sequence[Part]]] = {
            "By game": self._by_game,
            "Head to head": self._head_to_head,
            "Records": self._feats,
            "Trophies": self._trophies,
        }
        games = {ALL_GAMES: "All games"} | {
            game.id: game.title for game in installed_games().values()
        }
        self._filter = Dropdown("Game", games, ALL_GAMES, self._choose_game)
        self._bars, self._tabs, self._page = column(gap=4), row(gap=0), column(gap=5)
        wins = column(
            row(Line("Who wins?", theme.heading(26)), STRETCH, self._filter), margins=(26, 18)
        )
        rest = column(self._tabs, margins=(26, 18)).add(
            Scroll(self._page, "Details", readable=True), grow=1
        )
        wins.add(Scroll(self._bars, "Wins", readable=True), grow=1)
        body = row(gap=8, margins=(12, 12, 12, 10)).add(Card(wins), Card(rest), grow=1)
        bar = top_bar(go.shelf, "Record book", subtitle("Every finished game with a person in it"))
        self.lay_out(column(bar, gap=0).add(body, grow=1))
        self._choose_game(ALL_GAMES)

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._filter.set_value(game)
        self._standings: Standings = self._book.standings(game or None)
        most = max((tally.played.total() for tally in self._standings.tallies), default=1)
        bars = [_WinsBar(tally, most) for tally in self._standings.tallies]
        self._bars.refill(*self._or_say(bars, "Finish a game, and the winner goes in the book."))
        self._turn_to(self._tab)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        chips = [
            Button(name, partial(self._turn_to, name), Look.CHIP).choose(name == tab)
            for name in self._pages
        ]
        with keeping_focus(self):
            self._tabs.refill(*chips, STRETCH)
        self._page.refill(
            *self._or_say(self._pages[tab](), "This page is waiting for its first entry.")
        )

    @staticmethod
    def _or_say(parts: Sequence[Part], words: str) -> list[Part]:
        if parts:
            return [*parts, STRETCH]
        return [
            STRETCH,
            Podium([]),
            Label(words, theme.Type(18, italic=True), theme.SEPIA, paint.CENTRE),
            STRETCH,
        ]

    def _by_game(self) -> list[Part]:
        tallies, parts = self._standings.tallies, []
        for game in sorted({game for tally in tallies for game in tally.played}, key=title_of):
            ranked = sorted((t for t in tallies if t.played[game]), key=lambda t: -t.won[game])
            scores = ", ".join(
                f"{t.member.name} {t.won[game]:,} of {t.played[game]:,}" for t in ranked
            )
            words = column(
                Line(title_of(game), theme.heading(20)),
                Label(scores, theme.BODY, theme.SEPIA),
                gap=0,
            )
            leader = Badge(ranked[0].member.token if ranked[0].won[game] else None, 40)
            parts.append(Slip(row(leader, gap=12, margins=(12, 7)).add(words, grow=1)))
        return [*parts]

    def _head_to_head(self) -> list[Part]:
        tallies, ahead = self._standings
        rivalries = [
            (ahead[a.id, b.id], ahead[b.id, a.id], a, b)
            for a in (tally.member for tally in tallies)
            for b in (tally.member for tally in tallies)
            if ahead[a.id, b.id] and (ahead[a.id, b.id], a.id) > (ahead[b.id, a.id], b.id)
        ]
        rivalries.sort(key=lambda rivalry: -rivalry[0] - rivalry[1])
        slips = [
            Slip(
                row(Badge(a.token, 34), gap=10, margins=(12, 5))
                .add(Line(a.name, theme.heading(19)), grow=1)
                .add(Line(f"{wins:,} – {losses:,}", theme.bold(22)))
                .add(Line(b.name, theme.heading(19), align=paint.RIGHT), grow=1)
                .add(Badge(b.token, 34))
            )
            for wins, losses, a, b in rivalries[: 3 * MOST_RIVALS]
        ]
        note = Label("How often each has finished ahead of the other.", theme.ASIDE, theme.SEPIA)
        return [note, *slips] if slips else []

    def _feats(self) -> list[Part]:
        parts: list[Part] = []
        game = None
        for feat in self._book.feats(self._game or None):
            if feat.game != game:
                parts.append(group_label(title_of(game := feat.game)))
            parts.append(
                _entry(None, feat.label, f"{listed(feat.holders)}, {_day(feat.when)}", feat.text)
            )
        return parts

    def _trophies(self) -> list[Part]:
        parts: list[Part] = []
        for saved in self._store.cups.latest():
            cup = saved.cup
            games = [item.game for item in cup.items] if isinstance(cup, Night) else [cup.game]
            for seat in cup.winners if self._game in (ALL_GAMES, *games) else ():
                today = (self._book.members_of(tie.match, seat) for tie in cup.ties)
                name = listed(member.name for member in next(filter(None, today), [])) or seat.name
                size = counted(len(cup.entrants), "entrant")
                if isinstance(cup, Night):
                    prize = counted(sum(cup.table()[0].points), "point")
                else:
                    prize = pounds(cup.prize) if cup.prize else ""
                note = f"{cup.title}, {size}, {_day(saved.updated)}"
                parts.append(_entry(seat.token, name, note, prize))
        return parts
