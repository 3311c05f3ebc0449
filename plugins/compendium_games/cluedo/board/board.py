"""Cluedo's floor plan, casebook and players, put together for the table."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event, Move, Offer
from compendium.kit import theme
from compendium.kit.board import Action, Board, Host
from compendium.kit.canvas import ARROWS
from compendium.kit.large_print import is_large
from compendium.kit.layout import discard, is_on_telly
from compendium.kit.loupe import Loupe
from compendium.kit.motion import Motion
from compendium.kit.panel import Panel
from compendium.kit.text import announce
from compendium_games.cluedo.board import walking
from compendium_games.cluedo.board.acting import Actor
from compendium_games.cluedo.board.canvas import PlanCanvas
from compendium_games.cluedo.board.casebook import CARDS, HOUSE, NOTEBOOK, Casebook
from compendium_games.cluedo.board.exhibit import hand
from compendium_games.cluedo.board.geometry import SIZE, fitted_in
from compendium_games.cluedo.board.intent import Intent
from compendium_games.cluedo.board.panels import (
    Picker,
    Reasons,
    accusation_picker,
    suggestion_picker,
)
from compendium_games.cluedo.board.players import Players
from compendium_games.cluedo.board.scene import Scene
from compendium_games.cluedo.board.summary import opened_file
from compendium_games.cluedo.rules import moving, referee, suggesting
from compendium_games.cluedo.rules.editions import ROOMS
from compendium_games.cluedo.rules.moves import Accuse, Show, Stay, Suggest, TakePassage, Walk
from compendium_games.cluedo.rules.view import CluedoView

_NARROWEST = 880
_CASEBOOK = 296, 400
"""Its least and greatest width."""
_BRIEFLY: dict[Move, str] = {TakePassage(): "Passage", Stay(): "Suggest"}


class CluedoBoard(Board[CluedoView]):
    side_width = 420

    def __init__(self, host: Host, view: CluedoView) -> None:
        super().__init__(host, view)
        self.canvas = PlanCanvas(Scene.of(view))
        self.casebook = Casebook(host, view)
        self._loupe = Loupe(self.canvas)
        for part in (self._loupe, self.casebook):
            part.setParent(self)
        self.side = self._players = Players(view, self._look)
        self.below = self.casebook.margin
        self.picker: Picker | None = None
        self._reasons: Reasons | None = None
        self._intent = Intent(view)
        self._moment: object = None
        """What the picker was made for."""
        self.canvas.picked.connect(self._go)
        self.canvas.pointed.connect(self._point)
        self.canvas.card_pressed.connect(self._show_card)
        self.casebook.pencilled.connect(self._annotate)
        self.casebook.queried.connect(self._explain)
        self.casebook.turned.connect(self._close_reasons)
        self.casebook.turned.connect(self._share_the_room)

    def show_view(self, view: CluedoView) -> None:
        self._intent.follow(view)
        super().show_view(view)
        scene = Scene.of(view)
        if self._is_seeing_the_deal:
            scene.exhibit = hand(view)
        self.canvas.show_scene(scene)
        self.canvas.light(walking.ways(view), dusk=self.host.mover is not None)
        self.casebook.show_view(view)
        if scene.exhibit and scene.exhibit.offered:
            self.casebook.make_way()
        self._players.show_view(view)
        self._close_reasons()
        self._show_picker()
        if self.canvas.focused and view.routes:
            self.canvas.focus_spot(view.public.here)

    @property
    def _is_seeing_the_deal(self) -> bool:
        view = self.view
        at_the_curtain = self.host.mover is None and view.has_company
        return at_the_curtain and bool(view.hand) and view.public.is_newly_dealt

    def animate(self, event: Event) -> Iterable[Motion]:
        self.casebook.make_way()
        if event.seen_by is None:
            self.canvas.light({})
            self._close_picker()
        return Actor(self.canvas, self.host).act(event)

    def opening(self) -> Iterable[Motion]:
        return Actor(self.canvas, self.host).deal() if self.view.public.is_newly_dealt else ()

    def summary(self) -> QWidget | None:
        return opened_file(self.view)

    # Laying out

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_NARROWEST), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def _share_the_room(self) -> None:
        house_alone = is_large() and self.casebook.shows_the_house
        self._loupe.setVisible(house_alone or not is_large())
        # Nobody can press a tab on the telly.
        self.casebook.setHidden(house_alone and is_on_telly(self))
        if is_large():
            tabs = 0 if self.casebook.isHidden() else self.casebook.minimumSizeHint().height()
            self.casebook.setGeometry(0, 0, self.width(), tabs if house_alone else self.height())
            self._loupe.setGeometry(fitted_in(self.rect().adjusted(0, tabs, 0, 0)))
        else:
            self._set_side_by_side()
        self._place_panels()

    def _set_side_by_side(self) -> None:
        least, most = map(theme.px, _CASEBOOK)
        wanted = round(self.height() * SIZE.width() / SIZE.height())
        book = min(most, max(least, self.width() - wanted))
        plan = self.width() - book
        self._loupe.setGeometry(fitted_in(QRect(0, 0, plan, self.height())))
        self.casebook.setGeometry(plan + theme.px(4), 0, book, self.height())

    def rescale(self) -> None:
        if self.picker and self.picker.text_size != theme.text_size():
            self._close_picker()
            self._show_picker()
        self._share_the_room()

    def _place_panels(self) -> None:
        """The picker leaves the mover's end of the house in sight, and a reason the whole of it."""
        here = self.canvas.plan.area(self.view.public.here).center()
        if self.picker:
            below_tabs = QRect(0, self._loupe.y(), self.width(), self._loupe.height())
            room = below_tabs if is_large() else self._loupe.geometry()
            self.picker.place(room, here.y() <= self.canvas.area.center().y())
            self.picker.setVisible(self._loupe.isVisibleTo(self))
        if self._reasons:
            pages = self.casebook.geometry().adjusted(0, self.casebook.tabs_height, 0, 0)
            self._reasons.place(pages, self._reasons.is_low)

    def _lay_over(self, panel: Panel) -> None:
        panel.setParent(self)
        panel.show()
        self._place_panels()

    # Walking

    def _go(self, place: Hashable) -> None:
        seat, public = self.host.mover, self.view.public
        if seat is None or self.picker or public.stage not in ("starting", "walking"):
            return
        if (
            public.stage == "starting"
            and place
            and place == moving.passage(public, self.view.house)
        ):
            self.host.play(seat, TakePassage())
        elif isinstance(place, int | str):
            self.host.play(seat, Walk(walking.destination(self.view, place)))

    def _point(self, place: Hashable) -> None:
        if self.host.mover is not None and isinstance(place, int | str):
            self.canvas.show_trail(self.canvas.lit.get(walking.destination(self.view, place), ()))
        else:
            self.canvas.show_trail(())

    def _is_spent(self, room: str) -> bool:
        """Whether there is less to gain in a room, so far as the viewer can tell."""
        public, page = self.view.public, self.casebook.page
        if public.counters or public.lying:
            return room not in public.lying
        return page is not None and page.is_ruled_out(room) and room not in self.view.hand

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() not in ARROWS:
            return False
        if self.picker:
            self.picker.start_again()
        else:
            self.canvas.focus_spot(self.view.public.here)
        return True

    # Suggesting and accusing

    def _show_picker(self) -> None:
        view, intent = self.view, self._intent
        wanted = intent.needs_picker(may_move=self.host.mover == view.public.mover)
        moment = (view.public, view.seat, view.house, intent.to_accuse) if wanted else None
        if moment != self._moment:
            self._close_picker()
            if moment:
                self.picker = (
                    accusation_picker(view, self.cancel if intent.to_accuse else None)
                    if intent.is_accusing
                    else suggestion_picker(view)
                )
                self.picker.pick(*intent.picks())
                self.picker.picked.connect(self._keep_picks)
                self._lay_over(self.picker)
                self.casebook.open_at(HOUSE if is_large() else NOTEBOOK)
                if self.canvas.focused:
                    self.picker.take_focus()
            self._moment = moment
        self._annotate()

    def _keep_picks(self) -> None:
        if self.picker:
            self._intent.keep(self.picker.picks)
        self.changed.emit()

    def _close_picker(self) -> None:
        if self.picker:
            discard(self.picker)
        self.picker = self._moment = None

    def _annotate(self) -> None:
        """Copy the mover's notebook on to what they are choosing from."""
        public = self.view.public
        page = self.casebook.page if self.view.seat == public.mover else None
        if self.picker and page:
            self.picker.annotate(page)
        # In 1944, the room that you name need not be the one that you enter.
        rooms = () if public.counters else ROOMS
        self.canvas.note_rooms({room: page.tag(room) for room in rooms} if page else {})

    def _set_accusing(self, accusing: bool) -> None:
        self._intent.to_accuse = accusing
        self._show_picker()
        self.changed.emit()

    def _begin_suggesting(self) -> None:
        self._intent.to_suggest = True
        self._set_accusing(False)

    def _submit(self, seat: int) -> None:
        theory = self.picker.theory if self.picker else None
        if theory and self._intent.is_accusing:
            told = self.view.edition.tell(theory)
            ours = self.view.house.ours
            fate = "may be" if ours and ours.speaks_of("when", "accuses_wrongly") else "are"
            question = f"Do you accuse {told}? If you are wrong, you {fate} out of the game."
            self.host.play(seat, Accuse(theory), question, "Yes, open the file")
        elif theory:
            self.host.play(seat, Suggest(theory))

    def _show_card(self, card: str) -> None:
        if (seat := self.host.mover) is not None:
            self.host.play(seat, Show(card))

    # The notebook

    def _look(self, seat: int) -> None:
        if self.view.hands:
            self.casebook.open_at(CARDS)
        elif seat == self.view.seat:
            self.casebook.open_at(NOTEBOOK)
        else:
            self._set_accusing(self._intent.to_accuse and seat == self.view.public.mover)
            self.host.peek(seat)

    def _explain(self, lines: list[str], high: bool) -> None:
        self._close_reasons()
        self._reasons = Reasons(lines, self._close_reasons, is_low=high)
        self._lay_over(self._reasons)
        announce(self, " ".join(lines))

    def _close_reasons(self) -> None:
        if self._reasons:
            discard(self._reasons)
        self._reasons = None

    # The prompt

    def prompt(self) -> str:
        name = self.view.seats[self.view.public.mover].name
        if self._intent.to_accuse:
            return f"{name}, who did it, with what, and where?"
        if self._intent.is_admiring:
            cost = " for a counter" if self.view.public.counters else ""
            return f"{name}, end your turn, or suggest{cost}."
        return super().prompt()

    def _offers(self, seat: int) -> list[Offer]:
        walks = walking.offers(self.view, self._is_spent)
        return [] if self._intent.to_accuse else [*walks, *super().offers(seat)]

    def offers(self, seat: int) -> Sequence[Offer]:
        """The prompt's first row has room for two, and the rest go in its second."""
        return self._offers(seat)[: 1 if self.view.public.stage == "showing" else 2]

    def buttons(self, seat: int) -> list[Action]:
        view, actions = self.view, []
        more = self._offers(seat)[len(self.offers(seat)) :]
        for offer in more:
            label = _BRIEFLY.get(offer.move, offer.label) if len(more) > 1 else offer.label
            actions.append(Action(label, partial(self.host.play, seat, offer.move)))
        if self.picker:
            label = "Accuse" if self._intent.is_accusing else "Suggest"
            submit = partial(self._submit, seat)
            actions.append(Action(label, submit, self.picker.why_not, top=True))
        elif self._intent.is_admiring:
            actions.append(Action("Suggest…", self._begin_suggesting))
        elif view.public.stage == "suggesting" and not view.can_suggest:
            bar = suggesting.bar(view.public, view.house, view.public.here)
            actions.append(Action("Suggest…", self._begin_suggesting, bar))
        elif view.public.stage == "starting" and (
            bar := moving.passage_bar(view.public, view.house)
        ):
            actions.append(Action("Passage", partial(self.host.play, seat, TakePassage()), bar))
        if self._intent.to_accuse:
            actions.append(Action("Cancel", partial(self._set_accusing, False)))
        elif view.public.stage not in ("showing", "last_word"):
            why_not = None if Accuse in view.free_form(seat) else referee.why_not_accuse(view)
            actions.append(Action("Accuse…", partial(self._set_accusing, True), why_not))
        if view.seat != seat:
            crowded = more or len(actions) > 1 + bool(self.picker)
            label = "My cards" if crowded else "My cards and notebook"
            label = "Notebook first" if self.picker else label
            actions.append(Action(label, partial(self._look, seat)))
        return actions

    def show_hint(self, advice: Advice, step: int) -> None:
        if isinstance(advice.move, Walk):
            self.canvas.show_trail(self.view.routes[advice.move.to])
        elif isinstance(advice.move, Suggest) and not self._intent.to_accuse:
            self._begin_suggesting()
            if self.picker:
                self.picker.pick(*advice.move.theory)

    def cancel(self) -> bool:
        if self._reasons:
            self._close_reasons()
        elif self._intent.to_accuse:
            self._set_accusing(False)
        else:
            return False
        return True
