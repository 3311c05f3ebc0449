"""Where a family gives the board its own names, pictures and colours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import HouseRules
from compendium.kit import guard, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.editor import AssetEditor, ask_for_picture
from compendium.kit.fields import Dropdown, TextField
from compendium.kit.layout import STRETCH, Box, column, in_rows, keeping_focus, row
from compendium.kit.surfaces import Scroll
from compendium.kit.text import Line, group_label
from compendium_games.monopoly.board.draft import Draft
from compendium_games.monopoly.board.proofs import CloseUp, Mark, Swatch, Thumbnail, WholeBoard
from compendium_games.monopoly.rules import edition_file, edition_zip
from compendium_games.monopoly.rules.colours import COLOURS
from compendium_games.monopoly.rules.editions import PRINTED, Edition
from compendium_games.monopoly.rules.own_edition import Item, Renaming, about_square
from compendium_games.monopoly.rules.squares import DECKS

_KEEP = "Leave one empty to keep its usual name."
_BLANKS = "Words in curly brackets, such as {amount}, are filled in for you."
_SQUARES, _BOARD = "Squares", "Whole board"
_BUTTONS_WIDTH = 214
_PAGES = {
    _SQUARES: (("square",), _KEEP),
    "Chance": (("chance",), _BLANKS),
    "Community Chest": (("chest",), _BLANKS),
    "Tokens and money": (("currency", "token"), _KEEP),
    "Buildings": (("building",), _KEEP),
    _BOARD: ((), "Click a square to change it."),
}


class _Field(TextField):
    def __init__(self, item: Item, text: str, entered: Callable[[], object]) -> None:
        is_card = item.kind in DECKS
        super().__init__(f"{item.key}: {item.about if is_card else item.usual}", item.usual)
        self._entered = entered
        self.setMaxLength(item.longest)
        # A card is more often altered than rewritten, so its words are there to work on.
        self.setText(text or (item.usual if is_card else ""))
        self.setCursorPosition(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._entered()


class _PictureButtons(QWidget):
    """They keep their places, so that no click meant for one lands on another."""

    def __init__(self, draft: Draft, item: Item, changed: Callable[[Item], object]) -> None:
        super().__init__()
        self._draft, self._item, self._changed = draft, item, changed
        fellows, what = draft.fellows(item), item.key
        self._thumbnail = Thumbnail(
            f"Picture for {what}", guard.careful(guard.Stake.CHOICE, self._ask)
        )
        remove = partial(self._give, [item], None)
        self._remove = Button(
            "", remove, Look.BARE, icon="x", height=28, name=f"No picture for {what}"
        )
        label = "On both" if len(fellows) == 2 else f"On all {len(fellows)}"
        self._share = Button(
            label, self._give_to_all, Look.LINK, name=f"{label}: the picture for {what}"
        )
        self._has_fellows = len(fellows) > 1
        self.setLayout(row(self._thumbnail, self._remove, self._share, STRETCH, gap=0))
        self.rescale()

    def rescale(self) -> None:
        self.setFixedWidth(theme.px(_BUTTONS_WIDTH))

    def refresh(self) -> None:
        draft, pack = self._draft, self._draft.pack_of(self._item)
        own = draft.picture(self._item)
        self._thumbnail.show_picture(own or (draft.picture(pack) if pack else None))
        self._remove.setVisible(bool(own))
        self._share.setVisible(bool(own) and self._has_fellows)

    def _ask(self) -> None:
        if picture := ask_for_picture(self, self._item.picture_side):
            self._give([self._item], picture)

    def _give_to_all(self) -> None:
        self._give(self._draft.fellows(self._item), self._draft.picture(self._item))

    def _give(self, wanting: list[Item], picture: bytes | None) -> None:
        self._draft.set_picture(wanting, picture)
        if self._remove.hasFocus():
            self._thumbnail.setFocus()
        self._changed(self._item)


class EditionEditor(AssetEditor):
    def __init__(self, blob: bytes | None, house: HouseRules) -> None:
        super().__init__(blob, house)
        chosen = str(house.values["edition"])
        fresh = Renaming(chosen if chosen in PRINTED else "london")
        self._draft = draft = Draft(fresh if blob is None else edition_file.read(blob))
        self._page, self._set = _SQUARES, 0
        self._fields: dict[Item, _Field] = {}
        self._pictures: list[_PictureButtons] = []
        titles = {base: printed.title for base, printed in PRINTED.items()}
        self._based_on = Dropdown("Based on", titles, draft.base, self._change_base)
        self._tabs = [
            Button(page, partial(self._turn_to, page), Look.CHIP, height=34) for page in _PAGES
        ]
        self._note, self._size = (Line("", theme.NOTE, theme.SEPIA) for _ in range(2))
        self._list = column(gap=0)
        self._scroll = Scroll(self._list, "Names")
        self._close_up = CloseUp(draft.edition(), draft.square(1))
        self._board = WholeBoard(draft.edition(), int(house.values["salary"]))
        self._board.picked.connect(self._go_to)
        based_on = row(Line("Based on", theme.STRONG), self._based_on, gap=2)
        tabs = (row(*three, gap=2) for three in (self._tabs[:3], self._tabs[3:]))
        top = row(*tabs, STRETCH, based_on, gap=2)
        middle = row(gap=12).add(self._board, grow=3).add(self._scroll, grow=2).add(self._close_up)
        notes = row(self._note, STRETCH, self._size, margins=(4, 0))
        self.setLayout(column(top, notes, gap=4).add(middle, grow=1))
        self._turn_to(self._page)

    def content(self) -> bytes:
        return self._draft.blob()

    def _change_base(self, base: str) -> None:
        self._draft.base = base
        self._based_on.set_value(base)
        self._turn_to(self._page)

    def _turn_to(self, page: str) -> None:
        self._page, (kinds, note), draft = page, _PAGES[page], self._draft
        for tab in self._tabs:
            tab.choose(tab.label == page)
        self._note.setText(note)
        shown, board = draft.items(*kinds), draft.edition()
        packs = [draft.square(DECKS[kind]) for kind in kinds if kind in DECKS]
        self._fields, self._pictures = {}, []
        with keeping_focus(self):
            rows = [self._row(item, board) for item in packs + shown] or [self._board_controls()]
            self._list.refill(*rows, STRETCH)
        self._board.setVisible(page == _BOARD)
        self._close_up.setVisible(page != _BOARD)
        self._scroll.verticalScrollBar().setValue(0)
        self._prove(shown[0] if shown and page != _SQUARES else draft.square(1))

    def _go_to(self, site: int) -> None:
        self._turn_to(_SQUARES)
        guard.meanings_changed()
        field = self._fields[self._draft.square(site)]
        field.show()
        field.setFocus()
        QTimer.singleShot(0, field, partial(self._scroll.ensureWidgetVisible, field))

    def _picture_buttons(self, item: Item) -> _PictureButtons:
        self._pictures.append(_PictureButtons(self._draft, item, self._prove))
        return self._pictures[-1]

    def _row(self, item: Item, board: Edition) -> Box:
        field = _Field(item, self._draft.words(item), partial(self._prove, item))
        field.textChanged.connect(partial(self._type, item))
        self._fields[item] = field
        label = row(gap=10, margins=(2, 0))
        if item.kind in ("square", "token"):
            label.add(Mark(self._close_up, item))
        label.add(Line(_about(board, item), theme.NOTE, theme.SEPIA), grow=1)
        line = row(gap=2).add(label, grow=2).add(field, grow=3)
        if item.picture_side:
            return line.add(self._picture_buttons(item))
        return row(line, margins=(0, 0, _BUTTONS_WIDTH + 2, 0))

    def _board_controls(self) -> Box:
        draft = self._draft
        [centre], sets = draft.items("centre"), draft.items("set")
        middle = row(Line(centre.about, theme.STRONG), STRETCH, self._picture_buttons(centre))
        ours = [
            Swatch(f"Set {n + 1}: {ink}", ink, partial(self._pick_set, n), chosen=n == self._set)
            for n, ink in enumerate(map(draft.colour, sets))
        ]
        now = draft.colour(sets[self._set])
        colours = [
            Swatch(f"Make it {colour}", colour, partial(self._paint, colour), chosen=colour == now)
            for colour in COLOURS
        ]
        street = draft.edition().names[sets[self._set].number]
        return column(
            middle,
            group_label("The sets, from the cheapest"),
            in_rows(ours, 4),
            group_label(f"A colour for the set of {street}"),
            in_rows(colours, 4),
            gap=4,
        )

    def _pick_set(self, number: int) -> None:
        self._set = number
        self._turn_to(_BOARD)

    def _paint(self, colour: str) -> None:
        self._draft.set_colour(self._draft.items("set")[self._set], colour)
        self._turn_to(_BOARD)

    def _type(self, item: Item, text: str) -> None:
        self._draft.set_words(item, text)
        self._prove(item)

    def _prove(self, item: Item) -> None:
        board, size = self._draft.edition(), self._draft.size
        self._close_up.board, self._close_up.item = board, item
        if self._page == _BOARD:
            self._board.show_edition(board)
        for one, field in self._fields.items():
            field.setPlaceholderText(_unless_typed(board, one))
        for buttons in self._pictures:
            buttons.refresh()
        most = edition_zip.LARGEST // 10**6
        self._size.setText(f"Pictures: {max(0.1, size / 10**6):.1f} of {most} MB" if size else "")
        self.update()


def _about(board: Edition, item: Item) -> str:
    if item.kind in DECKS:
        return board.card_gist(item.number)
    if item.kind != "square":
        return item.about
    is_pack = item.number in DECKS.values()
    return "The pack, and its squares" if is_pack else about_square(board, item.number)


def _unless_typed(board: Edition, item: Item) -> str:
    """What an empty field stands for, which may follow from another."""
    plurals = {"Houses": board.house, "Hotels": board.hotel, "Stations": board.stations}
    if item.key in plurals:
        return plurals[item.key].many
    return board.names[item.number] if item.kind == "square" else item.usual
