"""Choosing which character a player will be."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from compendium.engine import Character, CharacterChoice, HouseRules, Seat
from compendium.engine.house_rules import seat_key
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.buttons import Button, Look, Pressable
from compendium.kit.layout import STRETCH, in_rows, row
from compendium.kit.tokens import draw_badge
from compendium.shell.parts.sheet import Sheet


def character_rule(house: HouseRules) -> CharacterChoice | None:
    return next(
        (rule for rule in house.declared().values() if isinstance(rule, CharacterChoice)), None
    )


def cast_in(house: HouseRules, seats: Sequence[Seat]) -> list[str]:
    """The name of each seat's character, if the game has any."""
    role = character_rule(house)
    return [role.characters(house)[key].name for key in role.cast(house, seats)] if role else []


class _Portrait(Pressable):
    def __init__(
        self, character: Character, player: Seat | None, mine: bool, action: Callable[[], object]
    ) -> None:
        super().__init__(character.name, action)
        self._character, self._player, self._mine = character, player, mine
        self.setAccessibleDescription(f"Played by {player.name}" if player else "Free")

    def sizeHint(self) -> QSize:
        return QSize(theme.px(150), theme.px(204))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill, ink = (theme.BAIZE, theme.PAPER) if self._mine else (theme.PAPER, theme.INK)
        paint.box(painter, rect, self.warm(fill), theme.EDGE, 8)
        frame = rect.adjusted(6, 6, -6, -58)
        draw_picture(painter, self._character.picture, frame)
        line = QRectF(frame.left(), frame.bottom() + 3, frame.width(), 26)
        paint.words(painter, line, self._character.name, theme.bold(18), ink, least=13)
        if self._player:
            draw_badge(painter, self._player.token, paint.inset(frame, 18).bottomRight(), 34)
        who = self._player.name if self._player else "Free"
        paint.words(painter, line.translated(0, 24), who, theme.ASIDE, ink)


class CastingSheet(Sheet):
    def __init__(
        self,
        screen: QWidget,
        house: HouseRules,
        seats: Sequence[Seat],
        seat: int,
        use: Callable[[HouseRules], object],
    ) -> None:
        role = character_rule(house)
        assert role
        characters, self._cast = role.characters(house), list(role.cast(house, seats))
        across = -(-len(characters) // 2)
        super().__init__(screen, f"Who will {seats[seat].name} be?", 60 + 164 * across)
        self._house, self._role, self._seat, self._use = house, role, seat, use
        players = dict(zip(self._cast, seats, strict=False))
        portraits = [
            _Portrait(one, players.get(key), key == self._cast[seat], partial(self._choose, key))
            for key, one in characters.items()
        ]
        leave = Button(role.words(role.default), partial(self._choose, role.default), Look.LINK)
        self.body.add(in_rows(portraits, across), row(STRETCH, leave, STRETCH))

    def _choose(self, key: str) -> None:
        """Whoever had that character takes this seat's old one."""
        wishes = {self._seat: key}
        if key in self._cast:
            wishes = {self._cast.index(key): self._cast[self._seat]} | wishes
        self.dismiss()
        self._use(self._house.updated({seat_key(self._role.key, n): wishes[n] for n in wishes}))
