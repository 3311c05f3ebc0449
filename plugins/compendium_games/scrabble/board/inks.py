"""How tiles and squares look."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from compendium.kit import paint, theme
from compendium_games.scrabble.rules.tiles import BLANK, FACE_DOWN, VALUE, VOWELS

PLAIN_SQUARE, GRID = QColor("#4F8468"), QColor("#A9C4A6")
PREMIUMS = {
    "double letter": (QColor("#93C2D1"), theme.INK),
    "triple letter": (theme.NAVY, theme.PAPER),
    "double word": (QColor("#E9A083"), theme.INK),
    "triple word": (theme.RED, theme.PAPER),
}
TINT, VOWEL_TINT = QColor("#E3EEF0"), QColor("#FBE0CF")
"""Grounds that glare less than white, for spelling help."""
_BACK = QColor("#E4D3A8")


class Finish(Enum):
    """A tile's ground, if it has a special one, and the colour and width of its outline."""

    SETTLED = None, theme.EDGE, 0.8
    NEWEST = theme.LAMPLIGHT, theme.RED, 2.4
    LOOSE = theme.LAMPLIGHT, theme.NAVY, 2.4


def spoken(letter: str) -> str:
    if letter in (BLANK, FACE_DOWN):
        return "blank" if letter == BLANK else "face down"
    return f"blank as {letter.upper()}" if letter.islower() else f"{letter}, worth {VALUE[letter]}"


def draw_tile(
    painter: QPainter,
    rect: QRectF,
    letter: str,
    finish: Finish = Finish.SETTLED,
    *,
    helper: bool = False,
) -> None:
    """It is drawn 40 across, and scaled to `rect`."""
    ground, line, width = finish.value
    is_vowel = helper and letter.upper() in VOWELS
    usual = VOWEL_TINT if is_vowel else TINT if helper else theme.PAPER
    with paint.placed(painter, rect.topLeft(), rect.width() / 40):
        paint.box(painter, QRectF(0.5, 3, 39, 37), theme.OLD_BRASS, None, 4)
        face = QRectF(0.5, 0.5, 39, 37)
        fill = _BACK if letter == FACE_DOWN else ground or usual
        paint.box(painter, paint.inset(face, width / 3), fill, line, 4, width)
        if letter == FACE_DOWN:
            paint.diamond(painter, face.center(), 5, theme.faded(theme.EDGE, 0.55))
        if not letter.isalpha():
            return
        is_blank = letter.islower()
        if is_blank:
            paint.disc(painter, QPointF(19.5, 19), 14.5, None, theme.RED, 1.2)
        kind = theme.Type(29, 700, readable=True) if helper else theme.bold(26)
        area = QRectF(0 if is_blank else -2.5, -3 if helper else 0, 39, 37 if is_blank else 34)
        shown = letter.lower() if helper else letter.upper()
        paint.words(painter, area, shown, kind, theme.RED if is_blank else theme.INK)
        if is_vowel:
            paint.stroke(painter, QPointF(11, 30), QPointF(24, 30), theme.RED, 2)
        if not is_blank:
            corner = QRectF(20, 24.5, 16.3, 11)
            paint.words(
                painter,
                corner,
                str(VALUE[letter]),
                theme.bold(11 if VALUE[letter] > 9 else 12),
                align=paint.RIGHT,
            )
