"""In large print, the coupon of whoever is to play is held up beside the table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium.kit.large_print import Printed, zoomed
from compendium_games.pools.board import pieces
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules import payout
from compendium_games.pools.rules.money import figure
from compendium_games.pools.rules.state import TRANSACTOR

_BAND, _ROW = 26, 27


class CouponInHand(Printed):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.rescale()

    @property
    def _company(self) -> int:
        state, seat = self._scene.state, self._scene.view.waiting_for
        return TRANSACTOR if seat is None or seat not in state.places else state.places.index(seat)

    def height_at(self, width: float) -> float:
        """Stakes that are chosen are on their buttons, so the coupon would add nothing."""
        scene = self._scene
        is_shown = self._company != TRANSACTOR and (
            bool(scene.pays) or scene.view.house.stake_by == "dice"
        )
        return is_shown * ((_BAND + 2 * _ROW + 6) * theme.text_size() + 8)

    def _cells(self) -> list[tuple[int, str, bool]]:
        """A die's face, a figure and whether it is lit: the stakes, or what each forecast gains."""
        scene, state = self._scene, self._scene.state
        if scene.pays:
            return [(number, f"+{figure(pays)}", False) for number, pays in scene.pays.items()]
        line = state.players[state.places[self._company] or 0].line
        stakes = payout.stakes_of(state, scene.view.house, self._company)
        return [(face, figure(stake), face == line) for face, stake in stakes.items()]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.height_at(rect.width()):
            return
        company = self._company
        paint.card(painter, paint.inset(rect, 4), theme.LAMPLIGHT, ruled=False)
        with zoomed(painter, paint.inset(rect, 9)) as room:
            band = QRectF(0, 0, room.width(), _BAND)
            paint.box(painter, band, pieces.INKS[company], None, 3)
            title = (
                "If right, you gain"
                if self._scene.pays
                else f"{company} · {pieces.place_name(company)}"
            )
            paint.words(painter, band, title, theme.heading(17), theme.PAPER, least=12)
            width = room.width() / 3
            for number, (face, words, lit) in enumerate(self._cells()):
                down, across = divmod(number, 3)
                cell = QRectF(across * width, _BAND + 1 + down * _ROW, width, _ROW)
                paint.box(painter, cell, theme.MUSTARD if lit else theme.PAPER, theme.RULE)
                draw_die(painter, face, QPointF(cell.left() + 14, cell.center().y()), 19)
                paint.words(painter, cell.adjusted(26, 0, 0, 0), words, theme.bold(18), least=12)
