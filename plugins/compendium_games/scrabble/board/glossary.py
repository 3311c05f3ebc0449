"""What the words on the board mean, and the two-letter words."""

import math
import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from compendium.kit import paint, theme
from compendium.kit.large_print import Printed
from compendium_games.scrabble.board.inks import TINT
from compendium_games.scrabble.rules.grid import ACROSS, DOWN, EMPTY, read, run_through
from compendium_games.scrabble.rules.view import ScrabbleView
from compendium_games.scrabble.words.meanings import meaning

LONGEST = 180
"""Letters that fit on two lines."""
WORDS_ACROSS = 19


def words_through(board: str, square: int) -> list[str]:
    if board[square] == EMPTY:
        return []
    runs = (run_through(board, square, step) for step in (ACROSS, DOWN))
    return [read(board, run).upper() for run in runs if len(run) > 1]


def explained(view: ScrabbleView, word: str) -> str:
    if meant := meaning(word):
        return f"{word}: {meant}"
    if word in view.lexicon.family or word in view.public.allowed:
        return f"{word} is one of the family’s own words"
    return f"The dictionary has no meaning for {word}"


def explanation(view: ScrabbleView, words: Sequence[str]) -> str:
    """Of these words, or else of the latest."""
    public = view.public
    if public.query and public.query.about == "challenging":
        # A meaning would tell the table whether a word is worth challenging.
        return "No meanings are given until the word is settled."
    if not words and public.last and meaning(public.last.word):
        words = [public.last.word]
    parts = [
        textwrap.shorten(explained(view, word), LONGEST // len(words), placeholder="…")
        for word in words
    ]
    sentences = [
        part if part.endswith(("…", ".", "!", "?”", "!”")) else f"{part}." for part in parts
    ]
    return "  ".join(sentences) or "Point at a word on the board, or tap it, to read what it means."


class TwoLetterWords(Printed):
    pointed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._words: list[str] = []
        self.setAccessibleName("The two-letter words")
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_words(self, words: list[str]) -> None:
        self._words = words
        self.setAccessibleDescription(", ".join(words))
        self.rescale()

    @property
    def _shape(self) -> tuple[int, int]:
        """Words across and down."""
        across = int(WORDS_ACROSS / theme.text_size())
        return across, math.ceil(len(self._words) / across)

    def height_at(self, width: float) -> float:
        return (22 * self._shape[1] + 10) * theme.text_size()

    def _cell(self, place: int) -> QRectF:
        area, (across, rows) = paint.inset(self.rect().toRectF(), theme.px(5)), self._shape
        width, height = area.width() / across, area.height() / rows
        down, along = divmod(place, across)
        return QRectF(area.left() + along * width, area.top() + down * height, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        for place, word in enumerate(self._words):
            if self._cell(place).contains(event.position()):
                self.pointed.emit(word)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            paint.box(painter, self.rect().toRectF(), TINT, None, theme.px(8))
            for place, word in enumerate(self._words):
                opens = place == 0 or self._words[place - 1][0] != word[0]
                kind = theme.Type(18, 700 if opens else 400, readable=True).enlarged().at_scale()
                paint.words(painter, self._cell(place), word.lower(), kind, least=12)
