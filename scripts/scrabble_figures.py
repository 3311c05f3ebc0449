"""Draws the pictures in Scrabble's rulebook: `python scripts/scrabble_figures.py`.

Letters are written as outlines, since a picture cannot count on finding our fonts.
"""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication, QPainterPath

from compendium.kit import paint, theme
from compendium_games import scrabble
from compendium_games.scrabble.board import inks
from compendium_games.scrabble.rules.grid import (
    ACROSS,
    BARE_BOARD,
    DOWN,
    EMPTY,
    SIZE,
    premium_name,
    square_at,
    tiles_for,
    with_tiles,
)
from compendium_games.scrabble.rules.scoring import score
from compendium_games.scrabble.rules.tiles import VALUE

ART = Path(scrabble.__file__).parent / "art"
CELL, WIDTH = 38, 640

Word = tuple[str, int, str]


def lettering(text: str, x: float, y: float, kind: theme.Type, colour: QColor = theme.INK) -> str:
    """Centred on x, and standing on y."""
    path = QPainterPath()
    path.addText(x - paint.text_width(text, kind) / 2, y, kind.font(), text)
    points = (path.elementAt(number) for number in range(path.elementCount()))
    steps = "".join(f"{'MLC '[point.type.value]}{point.x:.1f} {point.y:.1f}" for point in points)
    return f'<path d="{steps}" fill="{colour.name()}"/>'


def box(x: float, y: float, side: float, fill: QColor, line: QColor, radius: int = 0) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}"'
        f' fill="{fill.name()}" stroke="{line.name()}" stroke-width="{2 if radius else 1}"/>'
    )


def corner_of_board(left: float, first: str, size: tuple[int, int], *words: Word) -> Iterator[str]:
    """Some squares from `first`, with the last word newly laid, and its sum beneath."""
    board = BARE_BOARD
    for start, step, word in words:
        laying = score(board, tiles_for(board, square_at(start), step, word), 0)
        board = with_tiles(board, laying.tiles)
    columns, rows = size
    for row, column in (divmod(place, columns) for place in range(columns * rows)):
        square, x, y = square_at(first) + row * SIZE + column, left + column * CELL, 2 + row * CELL
        premium, letter = premium_name(square), board[square]
        fill, ink = inks.PREMIUMS.get(premium, (inks.PLAIN_SQUARE, theme.INK))
        yield box(x, y, CELL, fill, inks.GRID)
        if letter != EMPTY:
            new = (
                (theme.LAMPLIGHT, theme.RED)
                if square in laying.squares
                else (theme.PAPER, theme.EDGE)
            )
            yield box(x + 2, y + 2, CELL - 4, *new, 4)
            yield lettering(letter, x + 17, y + 26, theme.Type(23, 600))
            yield lettering(str(VALUE[letter]), x + 30, y + 33, theme.bold(10))
        elif premium:
            yield lettering(
                "×2" if "double" in premium else "×3", x + 19, y + 17, theme.bold(13), ink
            )
            yield lettering(premium.split()[1], x + 19, y + 30, theme.Type(12, 600), ink)
    made = " + ".join(f"{word.text} {word.points}" for word in laying.words)
    caption = laying.working if len(laying.words) == 1 else f"{made} = {laying.points}"
    yield lettering(caption, left + columns * CELL / 2, rows * CELL + 24, theme.Type(15, 600))


def save(name: str, rows: int, *parts: Iterator[str]) -> None:
    size = f'viewBox="0 0 {WIDTH} {rows * CELL + 32}" width="{WIDTH}" height="{rows * CELL + 32}"'
    body = "\n".join(line for part in parts for line in part)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{body}\n</svg>\n'
    (ART / f"{name}.svg").write_text(svg, encoding="utf-8")


def main() -> None:
    application = QGuiApplication(["figures", "-platform", "offscreen"])
    cat = ("G8", ACROSS, "CAT")
    save(
        "joining",
        4,
        corner_of_board(4, "F7", (5, 4), cat, ("G8", ACROSS, "CATS")),
        corner_of_board(225, "F7", (5, 4), cat, ("H7", DOWN, "HAND")),
        corner_of_board(446, "F7", (5, 4), cat, ("H9", ACROSS, "TOY")),
    )
    save(
        "premiums",
        3,
        corner_of_board(20, "G7", (7, 3), ("H8", ACROSS, "JOG")),
        corner_of_board(354, "G7", (7, 3), ("H8", ACROSS, "HAPPY")),
    )
    application.shutdown()


if __name__ == "__main__":
    main()
