"""Cluedo's floor plan, casebook and players, put together for the table."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import Advice, Event, Move, Offer
from compendium.kit import theme
from compendium.kit.board import Action, Board, Host
from compendium.kit.canvas import ARROWS
from compendium.kit.layout import discard
from compendium.kit.motion import Motion
from compendium.kit.text import announce
from compendium_games.cluedo.board.acting import Actor
from compendium_games.cluedo.board.canvas import PlanCanvas
from compendium_games.cluedo.board.casebook import CARDS, NOTEBOOK, Casebook
from compendium_games.cluedo.board.geometry import SIZE
from compendium_games.cluedo.board.panels import Panel, Picker, Reasons
from compendium_games.cluedo.board.players import Players
from compendium_games.cluedo.board.scene import Scene
from compendium_games.cluedo.board.summary import opened_file
from compendium_games.cluedo.rules import accusing, moving, referee, suggesting
from compendium_games.cluedo.rules.editions import ROOMS, room_name
from compendium_games.cluedo.rules.mansion import Place, distances
from compendium_games.cluedo.rules.moves import Accuse, Suggest, TakePassage, Walk
from compendium_games.cluedo.rules.view import CluedoView

_CASEBOOK = 296, 400
"""Its least and greatest width."""
_BRIEFLY: dict[Move, str] = {TakePassage(): "Passage"}


class CluedoBoard(Board[CluedoView]):
    side_width = 420

    def __init__(self, host: Host, view: CluedoView) -> None:
        super().__init__(host, view)
        self.canvas = PlanCanvas(Scene.of(view))
        self.casebook = Casebook(host, view)
        for part in (self.canvas, self.casebook):
            part.setParent(self)
        self.side = self._players = Players(view, self._look)
        self.picker: Picker | None = None
        self._reasons: Reasons | None = None
        self._accusing = False
        """Whether the person whose turn it is has asked to make an accusation."""
        self._moment: object = None
        self.canvas.picked.connect(self._go)
        self.canvas.pointed.connect(self._point)
        self.casebook.pencilled.connect(self._annotate)
        self.casebook.queried.connect(self._explain)

    def show_view(self, view: CluedoView) -> None:
        if view.table != self.view.table:
            self._accusing = False
        super().show_view(view)
        self.canvas.show_scene(Scene.of(view))
        self.casebook.show_view(view)
        self._players.show_view(view)
        self._close_reasons()
        self._show_picker()
        if self.canvas.focused and view.routes:
            self.canvas.focus_spot(view.table.here)

    def animate(self, event: Event) -> Iterable[Motion]:
        if event.seen_by is None:
            self.canvas.light({})
            self._close_picker()
        return Actor(self.canvas.scene, self.canvas.update).act(event)

    def summary(self) -> QWidget | None:
        return opened_file(self.view)

    # Laying out

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        least, most = map(theme.px, _CASEBOOK)
        wanted = round(self.height() * SIZE.width() / SIZE.height())
        book = min(most, max(least, self.width() - wanted))
        plan = self.width() - book
        height = min(self.height(), round(plan * SIZE.height() / SIZE.width()))
        self.canvas.setGeometry(0, (self.height() - height) // 2, plan, height)
        self.casebook.setGeometry(plan + theme.px(4), 0, book, self.height())
        for panel in filter(None, (self.picker, self._reasons)):
            self._place(panel)

    def _place(self, panel: Panel) -> None:
        """Over the end of the house that the mover is not in."""
        plan, margin = self.canvas.geometry(), theme.px(6)
        width = plan.width() - 2 * margin
        height = min(panel.heightForWidth(width), self.height())
        here = self.canvas.plan.area(self.view.table.here).center()
        above = here.y() > self.canvas.area.center().y()
        top = plan.top() + margin if above else plan.bottom() - margin - height
        top = max(0, min(top, self.height() - height))
        panel.setGeometry(QRect(plan.left() + margin, top, width, height))

    def _lay_over(self, panel: Panel) -> None:
        panel.setParent(self)
        self._place(panel)
        panel.show()

    # Walking

    def _destination(self, place: Hashable) -> Place | None:
        """Where a press on a place leads. A room that is out of reach is made for."""
        view, routes = self.view, self.view.routes
        if not isinstance(place, int | str):
            return None
        squares = [square for square in routes if square not in view.table.pawns.values()]
        squares = [square for square in squares if isinstance(square, int)]
        if isinstance(place, int) or place in routes or place == view.table.here or not squares:
            return place
        return min(squares, key=distances(view.edition.mansion, place).__getitem__)

    def _go(self, place: Hashable) -> None:
        seat, table = self.host.mover, self.view.table
        if seat is None or self.picker or table.stage not in ("starting", "walking"):
            return
        if table.stage == "starting" and place and place == moving.passage(table, self.view.house):
            self.host.play(seat, TakePassage())
        elif (to := self._destination(place)) is not None:
            self.host.play(seat, Walk(to))

    def _point(self, place: Hashable) -> None:
        to = self._destination(place) if self.host.mover is not None else None
        self.canvas.show_trail(() if to is None else self.canvas.lit.get(to, ()))

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() not in ARROWS:
            return False
        if self.picker:
            self.picker.start_again()
        else:
            self.canvas.focus_spot(self.view.table.here)
        return True

    def _walks(self) -> list[Offer]:
        """Buttons for the nearest rooms within reach, or else to make for the nearest beyond it."""
        view, here = self.view, self.view.table.here
        rooms = [place for place in view.routes if isinstance(place, str)]
        if rooms or not view.routes:
            return [Offer(Walk(room), room_name(room)) for room in rooms[:2]]
        nearest = distances(view.edition.mansion, here)
        room = next(str(place) for place in nearest if place in ROOMS and place != here)
        to = self._destination(room)
        if to is None or to not in view.routes:
            return [Offer(Walk(next(iter(view.routes))), "Land on the nearest pawn")]
        return [Offer(Walk(to), f"Head for the {room_name(room)}")]

    # Suggesting and accusing

    @property
    def _is_accusing(self) -> bool:
        return self._accusing or self.view.table.stage == "last_word"

    def _show_picker(self) -> None:
        view, table = self.view, self.view.table
        own = view.seat == table.mover == self.host.mover
        wanted = self._accusing or (own and table.stage in ("suggesting", "last_word"))
        moment = (
            (table, view.seat, view.house, self._accusing) if wanted and not table.ending else None
        )
        if moment != self._moment:
            self._close_picker()
            if moment:
                self.picker = self._new_picker()
                self.picker.picked.connect(self.changed)
                self._lay_over(self.picker)
                self.casebook.open_at(NOTEBOOK)
                if self.canvas.focused:
                    self.picker.take_focus()
            self._moment = moment
        self._annotate()

    def _new_picker(self) -> Picker:
        view, table, name = self.view, self.view.table, self.view.edition.name
        if self._is_accusing:
            rooms = accusing.rooms_open(table, view.house)
            title = (
                f"Your accusation, in {name(rooms[0])}" if len(rooms) == 1 else "Your accusation"
            )
            close = self.cancel if self._accusing else None
            return Picker(title, view.edition, (*table.kinds[:2], rooms), close)
        suspects, _, rooms = kinds = suggesting.choices(table, table.here)
        title = f"Suggest {name(suspects[0])}" if len(suspects) == 1 else "Your suggestion"
        title += f", in {name(rooms[0])}" if len(rooms) == 1 else ", for one counter"
        return Picker(title, view.edition, kinds)

    def _close_picker(self) -> None:
        if self.picker:
            discard(self.picker)
        self.picker = self._moment = None

    def _annotate(self) -> None:
        if self.picker and self.casebook.page and self.view.seat == self.view.table.mover:
            self.picker.annotate(self.casebook.page)

    def _set_accusing(self, accusing: bool) -> None:
        self._accusing = accusing
        self._show_picker()
        self.changed.emit()

    def _submit(self, seat: int) -> None:
        theory = self.picker.theory if self.picker else None
        if theory and self._is_accusing:
            told = self.view.edition.tell(theory)
            question = f"Do you accuse {told}? If you are wrong, you are out of the game."
            self.host.play(seat, Accuse(theory), question, "Yes, open the file")
        elif theory:
            self.host.play(seat, Suggest(theory))

    # The notebook

    def _look(self, seat: int) -> None:
        if self.view.hands:
            self.casebook.open_at(CARDS)
        elif seat == self.view.seat:
            self.casebook.open_at(NOTEBOOK)
        else:
            self._set_accusing(self._accusing and seat == self.view.table.mover)
            self.host.peek(seat)

    def _explain(self, lines: list[str]) -> None:
        self._close_reasons()
        self._reasons = Reasons(lines, self._close_reasons)
        self._lay_over(self._reasons)
        announce(self, " ".join(lines))

    def _close_reasons(self) -> None:
        if self._reasons:
            discard(self._reasons)
        self._reasons = None

    # The prompt

    def prompt(self) -> str:
        if self._accusing:
            name = self.view.seats[self.view.table.mover].name
            return f"{name}, you have just one accusation. Who was it?"
        return super().prompt()

    def _offers(self, seat: int) -> list[Offer]:
        return [] if self._accusing else [*self._walks(), *super().offers(seat)]

    def offers(self, seat: int) -> Sequence[Offer]:
        """The prompt's first row has room for two, and the rest go in its second."""
        return self._offers(seat)[: 1 if self.view.table.stage == "showing" else 2]

    def buttons(self, seat: int) -> list[Action]:
        view, actions = self.view, []
        for offer in self._offers(seat)[len(self.offers(seat)) :]:
            label = _BRIEFLY.get(offer.move, offer.label)
            actions.append(Action(label, partial(self.host.play, seat, offer.move)))
        crowded = bool(actions)
        if self.picker:
            label = "Accuse" if self._is_accusing else "Suggest"
            actions.append(Action(label, partial(self._submit, seat), self.picker.why_not, True))
        if self._accusing:
            actions.append(Action("Cancel", partial(self._set_accusing, False)))
        elif view.table.stage not in ("showing", "last_word"):
            why_not = None if Accuse in view.free_form(seat) else referee.AT_THE_SCENE
            actions.append(Action("Accuse…", partial(self._set_accusing, True), why_not))
        if view.seat != seat:
            label = "My cards" if crowded else "My cards and notebook"
            actions.append(Action(label, partial(self._look, seat)))
        return actions

    def show_hint(self, advice: Advice, step: int) -> None:
        if isinstance(advice.move, Walk):
            self.canvas.show_trail(self.view.routes[advice.move.to])
        elif isinstance(advice.move, Suggest) and self.picker and not self._accusing:
            self.picker.pick(*advice.move.theory)

    def cancel(self) -> bool:
        if self._reasons:
            self._close_reasons()
        elif self._accusing:
            self._set_accusing(False)
        else:
            return False
        return True
