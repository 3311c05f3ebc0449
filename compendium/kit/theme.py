"""The palette, the type, and the scale at which the window is drawn.

Sizes are given as they are at 1366 × 700, and `px` turns them into the window's own.
"""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase
from PySide6.QtWidgets import QLayout, QWidget

from compendium_resources import FOLDER

WALNUT, SHELF, FRAME = QColor("#4A2C1A"), QColor("#6B4226"), QColor("#2E1B10")
BAIZE, BAIZE_CENTRE, BAIZE_EDGE = QColor("#1B4D3A"), QColor("#235E47"), QColor("#123629")
CREAM, PAPER, LAMPLIGHT = QColor("#F7EED7"), QColor("#FFFAEC"), QColor("#FCEBB6")
INK, SEPIA = QColor("#26211C"), QColor("#5E5140")
EDGE, RULE = QColor("#86704A"), QColor("#D5C299")
BRASS, BRIGHT_BRASS, OLD_BRASS = QColor("#D4A84B"), QColor("#F0D58A"), QColor("#7D5A14")
RED, RED_LIP, NAVY = QColor("#B23226"), QColor("#6E1B14"), QColor("#1D3557")
TURF, SAGE = QColor("#2F7347"), QColor("#D9E2C3")
TEAL, SKY, MUSTARD = QColor("#1F6F73"), QColor("#A9D0D6"), QColor("#E9B23C")
CORAL, PLUM = QColor("#E58A5C"), QColor("#5E3563")
SHADOW, GREY = QColor("#140A04"), QColor("#DDD5C2")

DESIGN_WIDTH, DESIGN_HEIGHT = 1366, 700
SMALLEST_TEXT = 12

_MOST_DENSITY = 1.25

_scale = _magnified = _density = 1.0
_readable = False
_text_size = 1.0

TEXT_SIZES = (100, 125, 150, 200)
_BLACK, _WHITE = "#000000", "#FFFFFF"
_CONTRASTS = [
    (colour, colour.name(), stark)
    for colours, stark in (
        ((INK, SEPIA, EDGE, OLD_BRASS, WALNUT, FRAME, BAIZE, BAIZE_CENTRE, BAIZE_EDGE), _BLACK),
        ((CREAM, PAPER, SAGE), _WHITE),
        ((BRASS, BRIGHT_BRASS), "#FFE033"),
        ((LAMPLIGHT,), "#FFF07A"),
        ((RULE,), "#8C8C8C"),
        ((RED,), "#9E0B00"),
        ((NAVY,), "#001A66"),
    )
    for colour in colours
]


def scale() -> float:
    return _scale


def px(size: float) -> int:
    return round(size * _scale)


def text_size() -> float:
    """How many times larger than usual the reader wants words that are meant to be read."""
    return _text_size


def is_magnified() -> bool:
    """Whether everything is drawn large, as it is for large print where there is no board."""
    return _magnified > 1


def density(window: QWidget) -> float:
    """Under display scaling a pixel is larger, so things may be so many times fewer across."""
    return max(1, min(_MOST_DENSITY, window.devicePixelRatioF()))


def smallest_text() -> int:
    return round(SMALLEST_TEXT / _density)


def fit_to(
    window: QWidget, magnified: float = 1, prose: float = 1, *, readable_face: bool = False
) -> None:
    """Follow the window's size and the reader's needs. Whatever has a `rescale` is then told."""
    global _scale, _magnified, _text_size, _readable, _density
    fit = min(window.width() / DESIGN_WIDTH, window.height() / DESIGN_HEIGHT)
    fit = max(0.75 / density(window), int(fit * 20 + 0.25) / 20) * magnified
    wanted = fit, magnified, prose, readable_face, density(window)
    if wanted != (_scale, _magnified, _text_size, _readable, _density):
        _scale, _magnified, _text_size, _readable, _density = wanted
        refit(window)


def use_high_contrast(window: QWidget, on: bool) -> None:
    """The palette's colours are changed where they stand, so every picture follows."""
    if on != (INK.name() == _BLACK):
        for colour, usual, stark in _CONTRASTS:
            colour.setRgb(QColor(stark if on else usual).rgb())
        refit(window)


def refit(window: QWidget) -> None:
    """Tell whatever has a `rescale` that the scale, the type or the palette has changed."""
    for part in (window, *window.findChildren(QWidget), *window.findChildren(QLayout)):
        if rescale := getattr(part, "rescale", None):
            rescale()
        if isinstance(part, QWidget):
            part.updateGeometry()
    window.update()


def faded(colour: QColor, opacity: float) -> QColor:
    copy = QColor(colour)
    copy.setAlphaF(opacity)
    return copy


class Type(NamedTuple):
    size: int
    weight: int = 400
    heading: bool = False
    italic: bool = False
    tracking: float = 0
    readable: bool = False
    """In the dyslexia-friendly face, whoever is reading."""

    def in_use(self) -> "Type":
        return self._replace(readable=True) if _readable else self

    def font(self) -> QFont:
        """At its own size, for a painter that is already scaled."""
        return _font(self.in_use())

    def enlarged(self, most: float = 2) -> "Type":
        """At the reader's text size. A heading grows only as far as it must to match body text."""
        return self._replace(size=max(self.size, round(min(self.size, 17) * min(most, _text_size))))

    def at_scale(self) -> "Type":
        return self._replace(size=max(smallest_text(), px(self.size)))

    def scaled(self) -> QFont:
        """At the window's scale, for a widget."""
        return self.at_scale().font()


def heading(size: int, tracking: float = 0) -> Type:
    return Type(size, 700, heading=True, tracking=tracking)


def bold(size: int) -> Type:
    return Type(size, 700)


BODY, STRONG, NOTE, ASIDE = Type(16), Type(16, 600), Type(15), Type(15, italic=True)
GROUP_LABEL = heading(14, 1.4)


@cache
def _load(family: str) -> None:
    for file in sorted((FOLDER / "fonts").glob(f"{family.replace(' ', '')}-*")):
        QFontDatabase.addApplicationFont(str(file))


@cache
def _font(kind: Type) -> QFont:
    family = "OpenDyslexic" if kind.readable else "League Spartan" if kind.heading else "Cabin"
    _load(family)
    font = QFont(family)
    # OpenDyslexic's letters are much larger for their nominal size.
    font.setPixelSize(round(kind.size * 0.82) if kind.readable else kind.size)
    font.setWeight(QFont.Weight(kind.weight))
    font.setItalic(kind.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if kind.tracking:
        # Absolute spacing would grow with a printer's resolution. A capital is about 0.65 wide.
        spacing = 100 + 100 * kind.tracking / (0.65 * kind.size)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, spacing)
    return font
