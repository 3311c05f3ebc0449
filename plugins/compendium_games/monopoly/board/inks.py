"""The colours and small pictures that stand for deeds and buildings."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES

_SETS = {
    "brown": "#8A5634",
    "light_blue": "#A5D3E6",
    "pink": "#D56A9F",
    "orange": "#EE8F35",
    "red": "#CC3A2E",
    "yellow": "#F2CF45",
    "green": "#2E8B57",
    "dark_blue": "#25488E",
}
_ART = {file.stem: file for file in (Path(__file__).parents[1] / "art").iterdir()}
_UTILITIES = {12: "electricity", 28: "water"}


def art(name: str) -> Path:
    return _ART[name]


def set_colour(site: int) -> QColor | None:
    colour = _SETS.get(SQUARES[site].group)
    return QColor(colour) if colour else None


def ink_on(fill: QColor) -> QColor:
    luminance = 0.3 * fill.red() + 0.59 * fill.green() + 0.11 * fill.blue()
    return theme.INK if luminance > 125 else QColor("white")


def picture_of(site: int) -> Path | None:
    return _ART.get(_UTILITIES.get(site, SQUARES[site].kind))


def draw_buildings(
    painter: QPainter, centre: QPointF, standing: int, *, upright: bool = False, gap: float = 15.5
) -> None:
    if standing == HOTEL:
        size = (18, 40) if upright else (30, 30)
        draw_picture(painter, art("tower" if upright else "hotel"), paint.around(centre, *size))
        return
    for number in range(standing):
        offset = (number - (standing - 1) / 2) * gap
        at = centre + (QPointF(0, offset) if upright else QPointF(offset, 0))
        draw_picture(painter, art("house"), paint.around(at, min(16, gap + 2)))


def _fitting(letters: str, width: float) -> str:
    """Fewer letters read better than an ellipsis."""
    while len(letters) > 1 and paint.text_width(letters, theme.Type(11, 600)) > width - 1:
        letters = letters[:-1]
    return letters


def draw_chip(
    painter: QPainter, rect: QRectF, board: Edition, site: int, *, mortgaged: bool = False
) -> None:
    """A deed in miniature. A mortgaged one is grey, and struck through."""
    paint.box(painter, rect, theme.GREY if mortgaged else theme.PAPER, theme.EDGE, 3)
    band = rect.height() * 0.34
    if colour := set_colour(site):
        paint.box(painter, rect.adjusted(0, 0, 0, band - rect.height()), colour, theme.EDGE, 2)
        if rect.width() >= 12 and rect.height() >= 16:
            name = board.names[site].removeprefix("The ").removeprefix("St. ")
            face, letters = rect.adjusted(0, band, 0, 0), _fitting(name[:3], rect.width())
            paint.words(painter, face, letters, theme.Type(12, 600), least=10)
    elif picture := picture_of(site):
        draw_picture(
            painter, picture, paint.around(rect.center(), min(rect.width(), rect.height()) - 1)
        )
    if mortgaged:
        paint.stroke(painter, rect.bottomLeft(), rect.topRight(), theme.RED, 1.6)


def draw_banknote(painter: QPainter, figure: str) -> None:
    """About the origin."""
    note = QRectF(-42, -21, 84, 42)
    paint.shadow(painter, note, 3)
    paint.box(painter, note, theme.SKY, theme.TEAL, 3, 1.5)
    paint.box(painter, paint.inset(note, 4), None, theme.TEAL, 2)
    paint.words(painter, paint.inset(note, 6), figure, theme.bold(21), theme.NAVY, least=10)


def draw_gap(painter: QPainter, rect: QRectF, site: int) -> None:
    """Where a deed would go: the ghost of its chip."""
    with paint.placed(painter, QPointF()):
        painter.setOpacity(0.3)
        paint.box(painter, rect, None, theme.EDGE, 3)
        if colour := set_colour(site):
            paint.box(painter, rect.adjusted(0, 0, 0, -rect.height() * 0.66), colour, None, 2)
        elif picture := picture_of(site):
            painter.setOpacity(0.18)
            draw_picture(painter, picture, paint.around(rect.center(), rect.width() - 3))
