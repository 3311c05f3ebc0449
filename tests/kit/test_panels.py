"""The panels that games share follow the reader's text size."""

from typing import NamedTuple

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QScrollBar, QWidget

from compendium.engine.contest import Contest
from compendium.engine.discovery import load_game
from compendium.kit import paint, theme
from compendium.kit.buttons import Button
from compendium.kit.canvas import Canvas
from compendium.kit.large_print import wrapped
from compendium.kit.layout import column, discard
from compendium.kit.match_report import MatchReport
from compendium.kit.panel import Panel
from compendium.kit.plate import Plate
from compendium.kit.ruled import Cell, Column, Row, RuledTable
from compendium.kit.standings import Standings
from compendium.testing import company

NAMES = [f"Great-Aunt Wilhelmina Featherstonehaug{letter}" for letter in "abcdefgh"]


class Words(NamedTuple):
    text: str
    size: float
    """In pixels, as painted."""
    whole: bool


@pytest.fixture
def painted(player, monkeypatch):
    """Gives every line that a widget paints, or that a function does."""
    lines, words = [], paint.words

    def recording(painter, rect, text, kind, colour=theme.INK, align=paint.CENTRE, least=0):
        width = words(painter, rect, text, kind, colour, align, least)
        size = painter.font().pixelSize()
        whole = width >= paint.text_width(text, kind._replace(size=size)) - 0.01
        lines.append(Words(text, size * painter.transform().m11(), whole))
        return width

    def of(subject):
        player.settle()
        lines.clear()
        subject.grab() if isinstance(subject, QWidget) else subject()
        return [line for line in lines if line.text]

    monkeypatch.setattr(paint, "words", recording)
    return of


@pytest.fixture
def sheet(player):
    """A bare window, whose reader can be changed."""
    window = QWidget()
    window.resize(480, 640)
    window.show()
    yield window
    window.close()
    window.deleteLater()


def read_at(player, per_cent):
    player.program.display.prefer(replace(player.program.display.preferences, text_size=per_cent))
    player.settle()
    player.settle()


def enlarge(sheet):
    design = QWidget()
    design.resize(theme.DESIGN_WIDTH, theme.DESIGN_HEIGHT)
    theme.fit_to(design, prose=2)
    theme.refit(sheet)


def size_of(text, lines):
    return max(line.size for line in lines if line.text == text)


def play_on(player, game_id, names, moves):
    game = load_game(game_id)
    match = player.store.matches.start(game, company(*names), game.preset(), 2)
    for _ in range(moves):
        match.play(match.turn.seat, match.thinker(game.levels[game.middle_level], 0.1)().move)
    player.window.resize(1366, 700)
    player.open(match.id)


@pytest.mark.parametrize(
    ("game_id", "seats", "moves", "text"),
    [
        ("monopoly", 8, 0, "£1,500"),
        ("monopoly", 3, 0, "28 deeds for sale"),
        ("scrabble", 4, 0, "0"),
        ("pools", 6, 0, "Forecast"),
        ("pools", 6, 30, "1"),
    ],
)
def test_the_side_of_each_table_grows_and_cuts_nothing_short(
    player, painted, game_id, seats, moves, text
):
    play_on(player, game_id, NAMES[:seats], moves)
    side = player.table.board.side
    sizes, heights = [size_of(text, painted(side))], [side.height()]
    for per_cent in (150, 200):
        read_at(player, per_cent)
        lines = painted(side)
        assert [line.text for line in lines if not line.whole] == []
        assert side.mapTo(player.window, side.rect().topRight()).x() < 1366
        sizes.append(size_of(text, lines))
        heights.append(side.height())
    assert heights[0] < heights[1] < heights[2]
    assert sizes[1] >= 1.4 * sizes[0]
    assert sizes[2] >= 1.7 * sizes[0]
    read_at(player, 100)
    assert (size_of(text, painted(side)), side.height()) == (sizes[0], heights[0])


@pytest.mark.parametrize(("game_id", "text"), [("battleship", "Mum’s fleet"), ("pools", "Mum")])
def test_a_plate_on_a_board_grows(player, painted, game_id, text):
    def size():
        [canvas] = player.usable(Canvas)
        return size_of(text, painted(lambda: (canvas.rescale(), canvas.grab())))

    play_on(player, game_id, ["Mum", "Dad"], 12)
    usual = size()
    read_at(player, 200)
    assert size() >= 1.2 * usual


@pytest.mark.parametrize(("height", "growth"), [(40, 1), (60, 1.5), (200, 2)])
def test_a_plate_grows_as_far_as_its_room_allows(sheet, painted, height, growth):
    def draw():
        with paint.painting(image) as painter:
            Plate("owl", "Mum", "12", "Your turn").draw(painter, QRectF(0, 0, 400, height))

    image = QImage(400, 200, QImage.Format.Format_RGB32)
    enlarge(sheet)
    assert size_of("12", painted(draw)) == 21 * growth


def test_standings_go_one_abreast_with_every_letter_of_a_name(sheet, painted):
    standings = Standings(2)
    sheet.setLayout(column(standings, None))
    standings.show_seats(company("W" * 40, "Dad"), 1, ["1,000", "20"])
    usual = size_of("1,000", painted(sheet))
    enlarge(sheet)
    lines = painted(sheet)
    assert size_of("1,000", lines) == 2 * usual
    assert "".join(line.text for line in lines if line.whole).count("W") == 40


def test_a_ruled_table_folds_its_rows_and_keeps_the_latest_in_sight(sheet, painted):
    table = RuledTable("Ledger", [Column("Who", 0), *[Column("Sum", 70)] * 3], 4)
    sheet.setLayout(column(table, None))
    table.show_rows([Row([Cell(NAMES[0]), *[Cell(str(n))] * 3], "", n == 8) for n in range(9)])
    usual, height = size_of("8", painted(sheet)), table.height()
    enlarge(sheet)
    painted(sheet)
    lines = painted(sheet)
    assert (size_of("8", lines), table.height() > 1.7 * height) == (2 * usual, True)
    assert all(line.whole for line in lines)


def test_a_match_report_grows(sheet, painted):
    report = MatchReport(company("Mum", "Dad"), Contest(0), [["4 min"], []], {"Shots": (7, 3)})
    sheet.setLayout(column(report))
    usual = size_of("7", painted(sheet))
    enlarge(sheet)
    assert size_of("7", painted(sheet)) == 2 * usual


def test_a_panel_that_has_been_seen_never_moves_or_shrinks_and_scrolls_when_full(sheet, painted):
    panel, room = Panel("Choose"), QRect(20, 20, 400, 400)
    first, *more = (Button(f"Way {n}", str).enlarge() for n in range(9))
    panel.body.add(first)
    panel.setParent(sheet)
    panel.place(room)
    panel.show()
    usual = size_of("Choose", painted(sheet))
    top = panel.y()
    assert abs(panel.geometry().center().y() - room.center().y()) <= 1
    panel.body.add(*more)
    painted(sheet)
    assert (panel.y(), panel.geometry().bottom()) == (top, room.bottom())
    assert any(bar.maximum() for bar in panel.findChildren(QScrollBar))
    for button in more:
        discard(button)
    painted(sheet)
    assert (panel.y(), panel.geometry().bottom()) == (top, room.bottom())
    enlarge(sheet)
    assert size_of("Choose", painted(sheet)) > usual
    assert room.contains(panel.geometry())


def test_wrapping_loses_no_letter_even_beside_an_emoji(qapp):
    lines = wrapped("Zoë 🎄🎄 Featherstonehaugh", theme.BODY, 60)
    assert len(lines) > 2
    assert "".join(lines).replace(" ", "") == "Zoë🎄🎄Featherstonehaugh"
