"""The open dictionary: whether a word is allowed, what it means, and the words that follow it."""

from collections.abc import Callable
from heapq import merge
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from compendium.kit import theme
from compendium.kit.fields import TextField
from compendium.kit.large_print import Fitted
from compendium.kit.panel import Panel
from compendium_games.scrabble.board.glossary import explained
from compendium_games.scrabble.rules.view import ScrabbleView
from compendium_games.scrabble.words.lexicon import words_beginning
from compendium_games.scrabble.words.meanings import is_model_written
from compendium_games.scrabble.words.playable import playable

MOST_LISTED = 40


class Dictionary(Panel):
    def __init__(self, view: Callable[[], ScrabbleView], close: Callable[[], object]) -> None:
        super().__init__("Dictionary", close)
        self._view, self._close = view, close
        self.field = TextField(
            "Word to look up", "Type a word, or how it begins", "search"
        ).enlarge()
        self.field.setMaxLength(15)
        self.field.textChanged.connect(self._look_up)
        self._verdict = Fitted("", theme.STRONG)
        self._meaning = Fitted("", theme.BODY, theme.SEPIA, lines=(2, 4))
        self._others = Fitted("", theme.BODY, lines=(6, 9))
        self.body.add(self.field, self._verdict, self._meaning, self._others)
        self._look_up("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the table, where it would hide the rack or move a tile."""
        if event.key() == Qt.Key.Key_Escape:
            self._close()

    def _look_up(self, typed: str) -> None:
        view, typed = self._view(), typed.strip().upper()
        word = playable(typed) or typed
        verdict = meant = others = ""
        if word.isascii() and word.isalpha():
            ours = view.lexicon.family.union(view.public.allowed)
            allowed = word in ours or word in view.lexicon
            verdict = f"{word} is allowed." if allowed else view.lexicon.why_not([word])
            if allowed:
                meant = explained(view, word) + " (model-written)" * is_model_written(word)
            others = _beginning(view, word, ours)
        elif word:
            verdict = "A word has only letters."
        self._verdict.setText(verdict)
        self._meaning.setText(meant)
        self._others.setText(others)
        self.field.setAccessibleDescription(f"{verdict} {meant}".strip())


def _beginning(view: ScrabbleView, opening: str, ours: frozenset[str]) -> str:
    """A slur or a swear word is found only by typing it in full."""
    own = sorted(word for word in ours if word.startswith(opening))
    found = merge(words_beginning(view.lexicon.polite(), opening), own)
    words = list(dict.fromkeys(islice((w for w in found if w != opening), MOST_LISTED + 1)))
    if not words:
        return f"No longer word begins with {opening}."
    more = "…" if len(words) > MOST_LISTED else "."
    return f"Longer words: {', '.join(words[:MOST_LISTED]).lower()}{more}"
