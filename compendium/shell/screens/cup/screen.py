"""A competition in progress: its bracket or table, and the ties that are in hand."""

import threading
from concurrent.futures import Future
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from compendium.engine import counted, pounds
from compendium.engine.cup import Cup
from compendium.engine.match import Match
from compendium.engine.night import SCORING, Night
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column, holding, keeping_focus, row
from compendium.kit.surfaces import Card, Scroll, Slip
from compendium.kit.text import Label, announce
from compendium.kit.toast import explaining
from compendium.shell.parts.save_card import champions
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.parts.sheet import ask_twice
from compendium.shell.screens.cup.bracket import Bracket, bracket_printout
from compendium.shell.screens.cup.draw import DrawSheet
from compendium.shell.screens.cup.honours import Trophy, certificate
from compendium.shell.screens.cup.table import PointsTable, table_printout
from compendium.shell.services.audio import Audio
from compendium.shell.services.display import Display
from compendium.shell.services.routes import Routes
from compendium.shell.services.thinking import Thought
from compendium.shell.sheets.printing import PrintSheet
from compendium.store.cups import Competition, Cups


def _play_out(match: Match, stop: threading.Event) -> Match:
    while match.turn and match.position.moves < match.rules.move_limit and not stop.is_set():
        match.play_computer()
    return match


class CupScreen(Screen):
    def __init__(self, go: Routes, cups: Cups, display: Display, audio: Audio, cup_id: int) -> None:
        self.cup = cup = cups.open(cup_id)
        super().__init__(cup.title)
        self._go, self._cups, self._display, self._audio = go, cups, display, audio
        self._id = cup_id
        self._thought, self._stop = Thought(self), threading.Event()
        self._picture = Bracket(cup) if isinstance(cup, Cup) else PointsTable(cup)
        self._head, self._ties = column(gap=2), column(gap=4)
        self._finish = Button("Finish here", self._ask_to_finish, Look.BAR)
        self.main = Button("", str, Look.MAIN)
        self._spoilers = holding(self._ties), self._picture
        side = column(self._head, margins=(24, 20))
        side.add(Scroll(column(self._spoilers[0]), "Ties"), grow=1)
        picture = Scroll(column(self._picture), self._picture.accessibleName(), readable=True)
        body = row(gap=8, margins=(12, 8, 12, 10)).add(picture, grow=7)
        body.add(Card(side), grow=3)
        facts = subtitle(counted(len(cup.entrants), "entrant"))
        tools = self._finish, Button("Print", self._print, Look.BAR)
        bar = top_bar(go.shelf, cup.title, facts, *tools)
        self.lay_out(column(bar, gap=0).add(body, grow=1), (self.main, side))
        self._show(cup)

    def arrive(self) -> None:
        if self.cup.winners:
            self._audio.play("fanfare")

    def leave(self) -> None:
        self._stop.set()
        self._thought.drop()

    def hold_the_draw(self) -> None:
        """It was made already, so without motion there is nothing to see."""
        if self._display.preferences.motion:
            ties = [(self.cup.in_words(n), self.cup.booking(n).seats) for n in self._open_ties()]
            sheet = DrawSheet(self, ties, self._audio.play)
            for spoiler in self._spoilers:
                spoiler.hide()
                sheet.closed.connect(spoiler.show)
            sheet.open()

    def _open_ties(self) -> list[int]:
        return [n for n in range(len(self.cup.ties)) if not self.cup.ties[n].is_decided]

    def _show(self, cup: Competition) -> None:
        self.cup = cup
        if isinstance(self._picture, Bracket) and isinstance(cup, Cup):
            self._picture.show_cup(cup)
        elif isinstance(self._picture, PointsTable) and isinstance(cup, Night):
            self._picture.show_night(cup)
        self._show_heading(cup)
        computers = self._computers_ties()
        with keeping_focus(self):
            slips = (self._slip(n, watched=n in computers) for n in range(len(cup.ties)))
            self._ties.refill(*slips, STRETCH)
        open_ties, tie = self._open_ties(), "tie" if isinstance(cup, Cup) else "game"
        peoples = [number for number in open_ties if number not in computers]
        label, action = "Print a certificate", self._print
        if peoples:
            label, action = f"Play the next {tie}", partial(self._play, peoples[0])
        elif open_ties:
            label, action = f"Play out the computers’ {tie}s", self._play_out_next
        elif not cup.winners:
            label, action = "Draw the next round", self._draw
        self.main.set_label(label)
        self.main.action = action
        self.main.set_why_not("The computers are playing." if self._thought.pending else None)
        self._finish.setVisible(isinstance(cup, Night) and 0 < len(open_ties) < len(cup.ties))
        guard.meanings_changed()

    def _show_heading(self, cup: Competition) -> None:
        terms = SCORING[cup.kind] * (not cup.winners) if isinstance(cup, Night) else _money(cup)
        if not cup.winners:
            title = Label(cup.stage, theme.heading(28))
            self._head.refill(title, Label(terms, theme.BODY, theme.SEPIA))
            return
        cheer = f"{champions(cup)}!"
        title = Label(cheer, theme.heading(32 if len(cheer) < 48 else 20), align=paint.CENTRE)
        self._head.refill(Trophy(cup.winners), title)
        if terms:
            self._head.add(Label(terms, theme.Type(17), theme.SEPIA, paint.CENTRE))
        announce(self, title.text())

    def _slip(self, number: int, *, watched: bool) -> Slip:
        tie, said = self.cup.ties[number], self.cup.in_words(number)
        words = column(Label(said, theme.STRONG), gap=0)
        line = row(margins=(12, 6, 4, 6)).add(words, grow=1)
        if not tie.is_decided:
            if isinstance(self.cup, Cup) and self.cup.ties[number].replays:
                words.add(Label("Drawn, so it is replayed.", theme.NOTE, theme.SEPIA))
            label = "Carry on" if tie.match else "Watch" if watched else "Play"
            line.add(Button(label, partial(self._play, number), height=34, name=f"{label}: {said}"))
        return Slip(line, lit=not tie.is_decided)

    def _print(self) -> None:
        cup = self.cup
        sheets = [bracket_printout(cup) if isinstance(cup, Cup) else table_printout(cup)]
        if cup.winners:
            sheets.insert(0, certificate(cup, datetime.fromtimestamp(self._cups.ended(self._id))))
        PrintSheet(self, sheets).open()

    def _ask_to_finish(self) -> None:
        def finish() -> None:
            self._thought.drop()
            self._show(self._cups.cut_short(self._id))
            self.arrive()

        left = counted(len(self._open_ties()), "game")
        ask_twice(
            self,
            f"The table as it stands will be final, with {left} left out.",
            "Finish here",
            finish,
        )

    def _draw(self) -> None:
        self._show(self._cups.draw_next_round(self._id))
        self._audio.play("chime")
        if len(self.cup.ties) > 1:
            self.hold_the_draw()

    def _play(self, number: int) -> None:
        self._go.carry_on(self._cups.match_for(self._id, number))

    def _computers_ties(self) -> list[int]:
        """Those that nobody has begun to watch."""
        return [
            number
            for number in self._open_ties()
            if self.cup.ties[number].match is None
            and all(seat.is_computer for seat in self.cup.booking(number).seats)
        ]

    def _play_out_next(self) -> None:
        self._begin_next()
        self._show(self.cup)

    def _begin_next(self) -> None:
        for number in self._computers_ties()[:1]:
            match = self._cups.unsaved(self.cup.booking(number))
            self._thought.ask(
                partial(_play_out, match, self._stop), partial(self._played_out, number)
            )

    def _played_out(self, number: int, answer: Future[Match]) -> None:
        with explaining(self):
            self.cup = self._cups.add_played(self._id, number, answer.result())
            self._begin_next()
        self._show(self.cup)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.main.click()


def _money(cup: Cup) -> str:
    fee = f"{pounds(cup.fee)} each to enter. " * bool(cup.fee)
    if cup.winners:
        return fee + f"{cup.winners[0].name} takes the prize of {pounds(cup.prize)}." * bool(
            cup.prize
        )
    return fee + (f"The winner takes {pounds(cup.prize)}." if cup.prize else "For the glory alone.")
