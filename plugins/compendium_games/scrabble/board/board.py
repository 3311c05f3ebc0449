"""Scrabble at the table: the board, the rack and the score sheet, kept in step with one draft."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, CompendiumError, Event, Offer, counted
from compendium.kit.board import Action, Board, Host
from compendium.kit.chart import FortunesChart
from compendium.kit.large_print import Abreast
from compendium.kit.layout import column, row
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Cue, Motion
from compendium.kit.surfaces import Scroll
from compendium.kit.toast import explaining
from compendium_games.scrabble.board import hints, saved_draft
from compendium_games.scrabble.board.acting import Actor
from compendium_games.scrabble.board.books import Books
from compendium_games.scrabble.board.canvas import BoardCanvas
from compendium_games.scrabble.board.columns import Column
from compendium_games.scrabble.board.draft import Draft
from compendium_games.scrabble.board.gestures import Gestures
from compendium_games.scrabble.board.glossary import explanation, words_through
from compendium_games.scrabble.board.hand import FOR_A_BLANK, Hand
from compendium_games.scrabble.board.prompting import Prompting
from compendium_games.scrabble.board.score_sheet import ScoreSheet
from compendium_games.scrabble.computer.easy_words import easy_words
from compendium_games.scrabble.rules import moves
from compendium_games.scrabble.rules.events import Laid
from compendium_games.scrabble.rules.grid import Tiles
from compendium_games.scrabble.rules.sheet import totals_by_turn
from compendium_games.scrabble.rules.tiles import FACE_DOWN, tile_name
from compendium_games.scrabble.rules.view import ScrabbleView


class ScrabbleBoard(Board[ScrabbleView]):
    side_width = 690

    def __init__(self, host: Host, view: ScrabbleView) -> None:
        super().__init__(host, view)
        self.draft = Draft()
        self.canvas = BoardCanvas(self.draft)
        self.hand = self._hand = Hand(Draft() if view.house.own_tiles else self.draft)
        self._books = Books(self, view)
        self.side = self._sheet = ScoreSheet(host, view, self._books)
        self.glance = self._sheet.totals
        self._actor = Actor(host, self.canvas)
        self._hinted: list[Tiles] = []
        """The easy words that a hint has offered."""
        self._gestures = Gestures(
            self.draft, self.canvas, self._hand, self._is_my_turn, self._take_blank
        )
        self._gestures.changed.connect(self._draft_changed)
        self._gestures.laid.connect(partial(host.sound, "tick"))
        self._gestures.finished.connect(lambda: self._press(self._prompting.main()))
        self.canvas.pointed.connect(self._point_at)
        self._sheet.two_letters.pointed.connect(self._explain)
        for keys, action in (("Ctrl+E", self._exchange), ("Ctrl+S", self._shuffle)):
            QShortcut(QKeySequence(keys), self, action, autoRepeat=False)
        self.setLayout(row(Loupe(self.canvas)))
        self._take_up_draft()
        self.show_view(view)

    @property
    def _holder(self) -> int:
        """Whose rack is on show. With real racks, the screen is the mover's."""
        view = self.view
        if view.house.own_tiles:
            return view.public.mover if view.public.pending else view.public.awaited
        return view.public.mover if view.seat is None else view.seat

    @property
    def _tiles(self) -> str:
        view = self.view
        return view.out_of_sight() if view.house.own_tiles else view.racks[self._holder]

    @property
    def _helping(self) -> bool:
        return self.view.has_helper(self._holder)

    def _is_my_turn(self) -> bool:
        return self.host.mover == self._holder and bool(self.view.free_form(self._holder))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sheet.share_height(self.height())
        self._books.place()

    # Showing

    def show_view(self, view: ScrabbleView) -> None:
        holder, viewer = self._holder, self.view.seat
        super().show_view(view)
        public, canvas, kinds = view.public, self.canvas, view.free_form(self._holder)
        self._gestures.let_go()
        if (holder, viewer) != (self._holder, view.seat):
            self._take_up_draft()
        self._books.show_view(view)
        self.draft.deal(self._tiles, public.board)
        if not kinds or view.looking_back:
            self.draft.clear()
        # Leftovers are chosen as tiles to exchange are.
        self.draft.exchanging |= moves.Declare in kinds
        if holder != self._holder or not self._helping:
            self._sheet.show_two_letter_words(False)
        newest = public.pending or public.last
        canvas.hinted, canvas.flying, self._hinted = {}, None, []
        canvas.show_tiles(public.board, newest.squares if newest else (), self._helping)
        self._hand.rack.helper = self._hand.alphabet.helper = self._helping
        tiles = counted(len(self.draft.rack), "tile")
        self._hand.rack.plate = f"{view.seats[self._holder].name}’s rack · {tiles}"
        self._sheet.show_view(view)
        self._explain()
        self._show_draft()

    def _take_up_draft(self) -> None:
        public = self.view.public
        saved_draft.take_up(self.draft, self.host.notes(), self._tiles, public.board, public.turns)

    def _draft_changed(self) -> None:
        self._show_draft()
        self.changed.emit()
        notes = saved_draft.notes_of(self.draft, self.view.public.turns)
        if notes != self.host.notes():
            with explaining(self):
                self.host.keep_notes(notes)

    def _show_draft(self) -> None:
        view, hand, draft = self.view, self._hand, self.draft
        self._prompting = now = Prompting(self.host, view, self._holder, draft, self._gestures.do)
        self.canvas.points = (now.laying, 0) if now.laying and not now.is_misspelt else None
        self.canvas.describe()
        self.canvas.update()
        letters = draft.unnamed_blank or view.house.own_tiles
        hand.alphabet.ask(FOR_A_BLANK if draft.unnamed_blank else "Letter")
        # The look back speaks of the turn just taken, and the next player's rack would confuse.
        has_none = view.public.ending or (view.looking_back and (letters or not draft.tiles))
        hand.show_part(None if has_none else hand.alphabet if letters else hand.rack)
        hand.rack.lay_out()
        if now.meant:
            hand.suggest("Did you mean", [now.word_for(now.meant)])
        elif self._hinted and not now.is_misspelt:
            hand.suggest("Try", [now.word_for(tiles) for tiles in self._hinted])
        else:
            self._show_sum(now)

    def _show_sum(self, now: Prompting) -> None:
        view, hand = self.view, self._hand
        between_turns = not (view.free_form(self._holder) or view.looking_back)
        hand.offer(now.ways_to_arrange() if between_turns and self._can_arrange else [])
        if now.laying and not now.is_misspelt:
            hand.say(now.why_not or now.laying.working, strong=not now.why_not)
        elif pending := view.public.pending:
            hand.say(pending.working, strong=True)
        elif now.is_misspelt:
            hand.say(view.lexicon.why_not(now.unknown))
        else:
            hand.say(now.why_not or "" if self.draft.tiles else self._how_to)

    @property
    def _can_arrange(self) -> bool:
        return not self.view.house.own_tiles and FACE_DOWN not in self.draft.order

    @property
    def _how_to(self) -> str:
        draft = self.draft
        if not self.view.free_form(self._holder) or self.view.looking_back:
            arranging = self._can_arrange and not self.view.looking_back
            return "Drag your tiles about, and think ahead." * arranging
        if not self._is_my_turn():
            return ""
        if self._prompting.is_declaring:
            return self._prompting.leftovers
        if draft.exchanging:
            return "You get new tiles for them, but it uses up your turn."
        if draft.marked:
            return "Now click the square where it goes."
        if draft.cursor is not None:
            return "Type, or click tiles. Click the arrow to turn it."
        if self.view.house.own_tiles:
            return "Click the square where your word begins, and then type it or click its letters."
        return "Drag tiles to the board, or click a square and type."

    def _point_at(self, square: int | None) -> None:
        self._explain(*[] if square is None else words_through(self.view.public.board, square))

    def _explain(self, *words: str) -> None:
        self._sheet.explain(explanation(self.view, words))

    def parting(self, view: ScrabbleView) -> Cue | None:
        has_drawn = self.view.in_bag and not view.public.query
        if not (has_drawn and (self.draft.tiles or self.draft.marked)):
            return None
        who = view.seats[self._holder]
        return Cue(f"{who.name}, here are your new tiles.", who.token, "Hide them, and carry on")

    def animate(self, event: Event) -> Iterable[Motion]:
        if isinstance(event, Laid):
            by_hand = sorted(self.draft.tiles) == sorted(event.laying.tiles)
            self._actor.laid_by_hand = event.laying.tiles * by_hand
            self.canvas.hinted, self._hinted = {}, []
            self.draft.lay_out(event.laying.tiles if event.seat == self._holder else ())
            self.draft.deal(self.draft.unplayed, self.view.public.board)
            self._show_draft()
        return self._actor.act(event, self.view)

    def summary(self) -> QWidget:
        view = self.view
        columns = [Column(view, seat) for seat in range(len(view.seats))]
        totals = totals_by_turn(view.public)
        chart = FortunesChart("How the scores grew", "Turns", view.seats, totals, str)
        page = column(Abreast(columns, (len(columns), 2))).add(chart, grow=1)
        return Scroll(page, "The whole score sheet", readable=True)

    # The prompt

    def prompt(self) -> str:
        return self._prompting.sentence()

    def offers(self, seat: int) -> Sequence[Offer]:
        return self._prompting.offers(super().offers(seat))

    def buttons(self, seat: int) -> list[Action]:
        if not (self.view.free_form(seat) and self.draft.rack):
            return []
        actions = self._prompting.actions()
        if self._helping and not self._prompting.is_declaring:
            listing = self._sheet.two_letters.isVisible()
            label = "Score sheet" if listing else "Two-letter words"
            turn_over = partial(self._gestures.do, self._sheet.show_two_letter_words, not listing)
            actions += [Action(label, turn_over), Action("Read aloud", self._read_aloud)]
        return actions

    def _exchange(self) -> None:
        if self._is_my_turn() and not self.draft.exchanging:
            self._press(self._prompting.exchange())

    def _press(self, action: Action) -> None:
        """By a key, as its button would be."""
        with explaining(self):
            if action.why_not:
                raise CompendiumError(action.why_not)
            action.do()

    def _shuffle(self) -> None:
        if self._can_arrange:
            self._gestures.do(self.draft.shuffle)

    def _take_blank(self, square: int) -> bool:
        swap = moves.SwapBlank(square)
        return self.view.allows(self._holder, swap) and self.host.play(self._holder, swap)

    def _read_aloud(self) -> None:
        """The word that was meant, or the one being made, or else the rack."""
        now = self._prompting
        if now.meant:
            text = f"Did you mean {now.word_for(now.meant).label}?"
        elif now.laying:
            text = now.laying.word.lower()
        elif self._can_arrange:
            text = ", ".join(tile_name(tile.face) for tile in self.draft.rack)
        else:
            raise CompendiumError("First put a word on the board.")
        self.host.read_aloud(text, secret=self.view.house.has_curtain)

    def take_key(self, event: QKeyEvent) -> bool:
        return self._gestures.take_key(event)

    def cancel(self) -> bool:
        """A word half laid is left alone."""
        draft = self.draft
        if self._books.close():
            return True
        if draft.tiles or self._prompting.is_declaring:
            return False
        busy = bool(draft.marked or draft.exchanging or draft.cursor is not None)
        if busy:
            self._gestures.do(draft.clear)
        return busy

    # Hints

    def _easy_words(self) -> list[Tiles]:
        if not self._helping or self.view.looking_back:
            return []
        return [one.tiles(self.view.public.board) for one in easy_words(self.view)]

    def hint_steps(self, advice: Advice) -> list[str]:
        if not isinstance(advice.move, moves.Lay):
            return []
        if words := self._easy_words():
            return [hints.choice([self.view.score(tiles).word for tiles in words])]
        laying = self.view.score(advice.move.tiles)
        return hints.sentences(laying, advice.reason, small_letters=self._helping)

    def show_hint(self, advice: Advice, step: int) -> None:
        if not isinstance(advice.move, moves.Lay):
            return
        laying, draft = self.view.score(advice.move.tiles), self.draft
        self._hinted = self._easy_words()
        if self.view.looking_back:
            draft.lay_out(laying.tiles)
        elif not self._hinted:
            self.canvas.hinted = hints.marks(laying, step)
            if not (draft.tiles or draft.marked or draft.exchanging):
                draft.cursor, draft.step = laying.start, laying.step
        self._show_draft()
