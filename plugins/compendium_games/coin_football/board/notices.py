"""The card below the table: the ball close up, why the whistle went, and the shove's strength."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from compendium.engine import agreeing
from compendium.engine.contest import Period
from compendium.kit import paint, theme
from compendium.kit.large_print import Printed, is_large
from compendium.kit.surfaces import draw_board_frame
from compendium_games.coin_football.board.aim import Aim
from compendium_games.coin_football.board.close_up import draw_close_up
from compendium_games.coin_football.board.scene import Scene
from compendium_games.coin_football.rules import commentary, practice
from compendium_games.coin_football.rules.laws import MOST_MISSES
from compendium_games.coin_football.rules.moves import Shove
from compendium_games.coin_football.rules.physics import push_of, strength_to_push
from compendium_games.coin_football.rules.state import Piece
from compendium_games.coin_football.rules.tabletop import BALL, INCH

_SHOVING = (
    "Drag back from {} and let go. Or aim with the arrow keys (Shift is finer), and press Space."
)
_PLACING = "Click where you want to stand, in the lit area. Or use the arrow keys, and press Space."
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_GLASS = 144
"""The width that the close-up takes."""


class NoticeCard(Printed):
    """It is no part of the table's canvas, so stays in sight when that is zoomed."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.setAccessibleName("{}\n{}".format(*_notice(scene)))
        self.update()

    def update_frame(self, part: float) -> None:
        """In the middle of a motion, only the close-up changes."""
        self.update(0, 0, theme.px(_GLASS) if 0 < part < 1 else self.width(), self.height())

    def height_at(self, width: float) -> float:
        return 132 * (1 + 0.4 * (theme.text_size() - 1))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_board_frame(painter, rect)
        card = paint.inset(rect, 4)
        painter.fillRect(card, theme.CREAM)
        glass = QPointF(card.left() + 70, card.center().y())
        draw_close_up(painter, self._scene, BALL, glass, 56, 1.35)
        if is_large():
            _draw_large(painter, self._scene, card.adjusted(_GLASS, 8, -16, -10))
        else:
            _draw_usual(painter, self._scene, card.adjusted(_GLASS, 0, 0, 0))


def _notice(scene: Scene) -> tuple[str, str]:
    """A heading, and what is under it."""
    view, contest = scene.view, scene.view.state.contest
    if contest.ending:
        return "Full time", agreeing(contest.verdict(view.seats), view.seats)
    if scene.call:
        shoot_out = contest.period is Period.SHOOT_OUT or view.is_practice
        return commentary.cry(scene.call), agreeing(
            commentary.explain(scene.call, view.seats, shoot_out), view.seats
        )
    if view.is_practice:
        how = f"Miss, and the coins go straight back. You have {practice.MOST_TRIES} tries at each."
        return practice.drill_of(view.state).title, how
    if view.state.piece is Piece.LAG:
        return "The lag", "One shove each, on a clear table. The nearer to the ball kicks off."
    if view.state.piece is Piece.PENALTY:
        return "A penalty", "The keeper picks a place, and then the kicker has one shove to score."
    if view.state.misses > 1:
        rule = "Six running is a free kick to the side attacking the half where the ball lies."
        return f"{view.state.misses} misses out of {MOST_MISSES}", rule
    return "How to score", "Get behind the ball, knock it into their danger zone, and then shoot."


def _draw_usual(painter: QPainter, scene: Scene, card: QRectF) -> None:
    left = QRectF(card.left(), card.top() + 12, card.width() * 0.47, 26)
    heading, text = _notice(scene)
    ink = theme.RED if scene.call else theme.OLD_BRASS
    paint.words(painter, left, heading, theme.heading(22), ink, paint.LEFT)
    below = left.adjusted(0, 34, 0, card.height() - 44)
    paint.paragraph(painter, below, text, theme.Type(18), theme.INK, _TOP_LEFT, least=12)
    x = left.right() + 14
    paint.stroke(painter, QPointF(x, card.top() + 12), QPointF(x, card.bottom() - 12), theme.RULE)
    right = QRectF(x + 16, left.top(), card.right() - x - 32, card.height() - 20)
    if scene.aim:
        _draw_advice(painter, scene.aim, right)
    else:
        _draw_gauge(painter, right, scene.strength, None)


def _draw_large(painter: QPainter, scene: Scene, card: QRectF) -> None:
    """There is room for the gauge and one message. A warning comes first."""
    aim, room = scene.aim, card.adjusted(0, 0, 0, -34)
    warning, kind = aim.warning if aim else "", theme.Type(17, 600).enlarged()
    if warning:
        paint.box(painter, room, theme.RED, None, 6)
        paint.paragraph(painter, paint.inset(room, 6), warning, kind, theme.PAPER, least=18)
    else:
        heading, text = _notice(scene)
        words = f"{heading}{'' if heading.endswith('!') else ':'} {text}"
        paint.paragraph(painter, room, words, kind, theme.INK, paint.LEFT, least=18)
    bar = card.adjusted(0, card.height() - 24, 0, 0)
    if aim and isinstance(aim.move, Shove):
        _draw_bar(painter, bar, aim.move.strength, _limit(aim))
    else:
        _draw_bar(painter, bar, scene.strength, None)


def _limit(aim: Aim) -> float | None:
    """Beyond this strength, the shove would be a push shot."""
    length = aim.strikes_ball_after
    return length and strength_to_push(length)


def _draw_advice(painter: QPainter, aim: Aim, room: QRectF) -> None:
    if isinstance(aim.move, Shove):
        text = _SHOVING.format("the ball" if aim.coin == BALL else "your coin")
        _draw_gauge(painter, room, aim.move.strength, _limit(aim))
        room = room.adjusted(0, 56, 0, 0)
    else:
        text = _PLACING
        _draw_label(painter, room, "WHERE TO STAND")
        room = room.adjusted(0, 30, 0, -26)
    if warning := aim.warning:
        paint.box(painter, room, theme.RED, None, 6)
        paint.paragraph(painter, paint.inset(room, 4), warning, theme.STRONG, theme.PAPER, least=12)
    else:
        paint.paragraph(painter, room, text, theme.BODY, theme.SEPIA, paint.LEFT, least=12)


def _draw_label(painter: QPainter, room: QRectF, label: str) -> QRectF:
    line = QRectF(room.left(), room.top(), room.width(), 24)
    paint.words(painter, line, label, theme.GROUP_LABEL, theme.OLD_BRASS, paint.LEFT)
    return line


def _draw_gauge(painter: QPainter, room: QRectF, strength: float, limit: float | None) -> None:
    line = _draw_label(painter, room, "STRENGTH")
    if strength:
        reading = f"{strength:.0%}, with a push of {push_of(strength) / INCH:.1f} in"
        paint.words(painter, line, reading, theme.STRONG, theme.INK, paint.RIGHT)
    _draw_bar(painter, QRectF(room.left(), room.top() + 28, room.width(), 20), strength, limit)


def _draw_bar(painter: QPainter, bar: QRectF, strength: float, limit: float | None) -> None:
    paint.box(painter, bar, theme.PAPER, theme.EDGE, 5)
    if strength:
        paint.box(painter, bar.adjusted(0, 0, (strength - 1) * bar.width(), 0), theme.NAVY, None, 5)
    if limit is not None and limit < 1:
        too_hard = bar.adjusted(limit * bar.width(), 0, 0, 0)
        paint.box(painter, too_hard, theme.RED, None, 5)
        if too_hard.width() > 70 * theme.text_size():
            paint.words(painter, too_hard, "Push shot", theme.bold(14).enlarged(1.5), theme.PAPER)
    needle = paint.around(QPointF(bar.left() + strength * bar.width(), bar.center().y()), 7, 26)
    paint.box(painter, needle, theme.BRASS, theme.INK, 3)
