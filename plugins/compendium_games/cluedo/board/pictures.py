"""Cards, pawns and weapons, as they are drawn everywhere."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium.kit.tokens import draw_badge
from compendium_games.cluedo.rules.editions import Card, Edition

ART = Path(__file__).parent.parent / "art"
CASE_FILE = ART / "file.svg"
_BESIDE_ITS_NAME = 52
"""The width of the picture on a card that is long and low."""

_COLOURS = {
    "scarlett": "#C8382B",
    "mustard": "#E9B23C",
    "white": "#FFFAEC",
    "green": "#2F7F4B",
    "peacock": "#2A66AE",
    "plum": "#7A4486",
    "nurse": "#FFFAEC",
    "silver": "#9FB4C0",
    "yellow": "#F2CF45",
    "black": "#33302E",
    "brown": "#9A6238",
    "gold": "#C8922A",
    "grey": "#7F878C",
}


def suspect_colour(suspect: Card) -> QColor:
    return QColor(_COLOURS[suspect])


@cache
def picture(card: Card) -> Path:
    return next(ART.glob(f"*/{card}.svg"))


def draw_card_picture(painter: QPainter, card: Card, rect: QRectF) -> None:
    if picture(card).parent.name == "weapons":
        size = min(rect.width(), rect.height())
        painter.fillRect(rect, theme.SKY)
        paint.disc(painter, rect.center(), size * 0.45, theme.CREAM)
        draw_picture(painter, picture(card), paint.around(rect.center(), size * 0.9))
    else:
        draw_picture(painter, picture(card), rect)


def draw_card(
    painter: QPainter, edition: Edition, card: Card, rect: QRectF, *, chosen: bool = False
) -> QRectF:
    """Gives where its picture went."""
    paint.shadow(painter, rect, 6)
    paint.box(painter, rect, theme.BAIZE if chosen else theme.PAPER, theme.EDGE, 6)
    size, squat = 17 if rect.width() > 120 else 14, False
    if rect.width() > 2 * rect.height():
        frame = QRectF(rect.left() + 4, rect.top() + 4, _BESIDE_ITS_NAME, rect.height() - 8)
        size, label = 15, rect.adjusted(_BESIDE_ITS_NAME + 5, 0, -2, 0)
    else:
        # A squat card has only one line for its name, or its picture would be a slit.
        squat = rect.height() < rect.width()
        foot = (1.2 if squat else 2.3) * size + 4
        frame = rect.adjusted(4, 4, -4, -foot)
        label = QRectF(rect.left() + 2, frame.bottom(), rect.width() - 4, foot)
    draw_card_picture(painter, card, frame)
    paint.box(painter, frame, None, theme.INK, 0, 0.8)
    colour = theme.PAPER if chosen else theme.INK
    write = paint.words if squat else paint.paragraph
    write(painter, label, edition.title(card), theme.bold(size), colour, least=11)
    return frame


def draw_tag(painter: QPainter, frame: QRectF, words: str) -> None:
    """A word or two across the foot of a card's picture."""
    band = QRectF(frame.left(), frame.bottom() - 17, frame.width(), 17)
    painter.fillRect(band, theme.INK)
    paint.words(painter, paint.inset(band, 2), words, theme.bold(13), theme.BRIGHT_BRASS, least=11)


def draw_pile(painter: QPainter, count: int, centre: QPointF, size: float) -> None:
    """Cards fanned out, face down."""
    for number in range(count):
        along = number - (count - 1) / 2
        with paint.placed(painter, centre + QPointF(along * size / 5, 0), size / 40, 12 * along):
            draw_card_back(painter, paint.around(QPointF(), 22, 31))


def draw_card_back(painter: QPainter, rect: QRectF) -> None:
    paint.shadow(painter, rect, 6)
    paint.box(painter, rect, theme.NAVY, theme.PAPER, 6, max(1, rect.width() / 40))
    with paint.placed(painter, rect.center(), rect.width() / 100):
        paint.disc(painter, QPointF(), 38, None, theme.BRASS, 1.5)
        paint.stroke(painter, QPointF(6, 6), QPointF(21, 21), theme.BRASS, 8)
        paint.disc(painter, QPointF(-6, -6), 16, theme.SKY, theme.BRASS, 5)


def draw_portrait(painter: QPainter, suspect: Card, centre: QPointF, size: float) -> None:
    """A face in a round frame of the suspect's colour."""
    with paint.placed(painter, centre):
        inside = QPainterPath()
        inside.addEllipse(paint.around(QPointF(), size * 0.92))
        painter.setClipPath(inside)
        draw_picture(painter, picture(suspect), paint.around(QPointF(0, size * 0.06), size * 1.1))
    paint.disc(painter, centre, size * 0.46, None, suspect_colour(suspect), size * 0.09)
    paint.disc(painter, centre, size * 0.5, None, theme.INK, 1.1)


def draw_pawn(
    painter: QPainter, suspect: Card, token: str | None, centre: QPointF, size: float
) -> None:
    """A played pawn wears its player's token."""
    paint.disc(painter, centre + QPointF(1, 4), size / 2, theme.faded(theme.SHADOW, 0.35))
    rim = suspect_colour(suspect).darker(150)
    paint.disc(painter, centre + QPointF(0, 2.5), size / 2, rim, theme.INK)
    draw_portrait(painter, suspect, centre, size)
    if token:
        draw_badge(painter, token, centre + QPointF(size, size) * 0.34, size * 0.5)


def draw_weapon(painter: QPainter, weapon: Card, centre: QPointF, size: float) -> None:
    tile = paint.around(centre, size)
    paint.box(painter, tile.translated(0, 2), theme.EDGE, None, 5)
    paint.box(painter, tile, theme.PAPER, theme.EDGE, 5)
    draw_picture(painter, picture(weapon), paint.inset(tile, 1.5))


def draw_tick(painter: QPainter, centre: QPointF, colour: QColor, width: float = 2.4) -> None:
    foot = centre + QPointF(-1.5, 4.5)
    paint.stroke(painter, centre + QPointF(-5, 0.5), foot, colour, width)
    paint.stroke(painter, foot, centre + QPointF(5.5, -4.5), colour, width)


def draw_cross(painter: QPainter, centre: QPointF, colour: QColor, width: float = 1.4) -> None:
    for arm in (QPointF(3.5, 3.5), QPointF(3.5, -3.5)):
        paint.stroke(painter, centre - arm, centre + arm, colour, width)


def draw_star(painter: QPainter, centre: QPointF, size: float, *, lit: bool = True) -> None:
    with paint.placed(painter, centre, size / 20):
        points = paint.star(QPointF(), 5, 10, 4.9)
        paint.shape(painter, points, theme.MUSTARD if lit else theme.PAPER, theme.INK, 1.2)
