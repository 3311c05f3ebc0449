"""Paints what lies in the middle of the board: its backdrop, a deed, a card and the packs."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.art import draw_picture
from compendium_games.monopoly.board import inks
from compendium_games.monopoly.rules.editions import Edition
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES, set_name
from compendium_games.monopoly.rules.state import BANK, BUS
from compendium_games.monopoly.rules.view import MonopolyView

_DECK_INKS = {"chance": theme.RED, "chest": theme.TEAL}


def pack_centre(centre: QRectF, deck: str) -> QPointF:
    return centre.center() + QPointF(centre.width() * 0.33, -54 if deck == "chance" else 48)


def draw_backdrop(painter: QPainter, centre: QRectF, board: Edition) -> None:
    with paint.placed(painter, QPointF()):
        painter.setClipRect(centre)
        painter.fillRect(centre, theme.SAGE)
        for ray in range(-8, 9):
            with paint.placed(
                painter, QPointF(centre.center().x(), centre.bottom()), turn=ray * 11
            ):
                paint.shape(
                    painter, [(0, 0), (-58, -1200), (58, -1200)], theme.faded(theme.PAPER, 0.3)
                )
        height = centre.width() * 140 / 612
        draw_picture(
            painter,
            inks.art(board.base),
            QRectF(centre.left(), centre.bottom() - height, centre.width(), height),
        )
    for deck, colour in _DECK_INKS.items():
        top = paint.around(pack_centre(centre, deck), 114, 84)
        for depth in (6, 3, 0):
            paint.box(painter, top.translated(depth * 0.6, depth), theme.PAPER, theme.EDGE, 6)
        paint.box(painter, paint.inset(top, 5), None, colour, 3, 1.3)
        draw_picture(painter, inks.art(deck), paint.around(top.center() - QPointF(0, 16), 33))
        paint.paragraph(
            painter,
            top.adjusted(8, 43, -8, -5),
            board.deck_name(deck),
            theme.heading(15),
            colour,
            least=10,
        )


def draw_title(painter: QPainter, at: QPointF, title: str, lines: list[str]) -> None:
    """What the middle shows when there is no deed or card to read."""
    plate = paint.around(at, 236, 104 + 20 * len(lines))
    paint.card(painter, plate, theme.PAPER)
    area = QRectF(plate.left() + 14, plate.top() + 14, 208, 52)
    paint.paragraph(
        painter,
        area,
        title.upper(),
        theme.heading(34, 3 if len(title) < 9 else 1),
        theme.RED,
        least=11,
    )
    paint.diamond(painter, QPointF(at.x(), plate.top() + 72), 4, theme.BRASS)
    for number, line in enumerate(lines):
        area = QRectF(plate.left() + 12, plate.top() + 84 + 20 * number, 212, 20)
        paint.words(painter, area, line, theme.NOTE, theme.SEPIA, least=12)


def draw_card(
    painter: QPainter, at: QPointF, board: Edition, number: int, pack: QPointF, turned: float
) -> None:
    """A card that has been drawn. While `turned` runs up to 1, it comes over from its pack."""
    card = board.cards[number]
    colour, rect = _DECK_INKS[card.deck], paint.around(QPointF(), 252, 236)
    with paint.placed(painter, paint.between(pack, at, turned), 0.4 + 0.6 * turned):
        painter.scale(max(0.02, abs(2 * turned - 1)), 1)
        paint.card(painter, rect, theme.PAPER, ruled=False)
        paint.box(painter, paint.inset(rect, 8), None, colour, 5, 2)
        draw_picture(
            painter, inks.art(card.deck), paint.around(QPointF(0, -80 if turned > 0.5 else 0), 42)
        )
        if turned > 0.5:
            paint.words(
                painter,
                QRectF(-112, -58, 224, 28),
                board.deck_name(card.deck),
                theme.heading(23),
                colour,
                least=14,
            )
            area = rect.adjusted(20, 92, -20, -16)
            if board.is_reworded(number):
                foot = area.adjusted(-4, area.height() - 18, 4, 0)
                paint.words(
                    painter, foot, board.card_gist(number), theme.ASIDE, theme.SEPIA, least=11
                )
                area.setBottom(foot.top())
            paint.paragraph(painter, area, board.card_text(number), theme.Type(19, 600), least=12)


def rent_lines(board: Edition, site: int, houses: int) -> list[tuple[str, int, str]]:
    """A deed's rents: what each is for, the buildings to picture, and how much."""
    kind, rents = SQUARES[site].kind, board.charges[site]
    if kind == "station":
        return [
            (f"With {counted(n, board.station)}", 0, board.money(rent))
            for n, rent in enumerate(rents, 1)
        ]
    if kind == "utility":
        return [("Rent", 0, f"{rents[0]} × the throw"), ("With both", 0, f"{rents[1]} × the throw")]
    return [
        ("Rent", 0, board.money(rents[0])),
        ("With the whole set", 0, board.money(2 * rents[0])),
        *((counted(n, "house"), n, board.money(rents[n])) for n in range(1, houses + 1)),
        ("Hotel", HOTEL, board.money(rents[HOTEL])),
    ]


def deed_in_words(board: Edition, site: int, houses: int) -> str:
    """What `draw_deed` shows, for a screen reader or a large-print caption."""
    square = SQUARES[site]
    facts = [f"{what}: {rent}" for what, _, rent in rent_lines(board, site, houses)]
    if square.kind == "street":
        cost = board.money(square.house_cost)
        facts = [f"The {set_name(site)} set", *facts, f"Houses cost {cost} each"]
    return ". ".join([*facts, f"Mortgage value {board.money(square.mortgage)}"])


def ownership(view: MonopolyView, site: int) -> str:
    owner = view.table.owners[site]
    if owner == BANK:
        return f"For sale: {view.money(SQUARES[site].price)}"
    return f"{'Mortgaged' if site in view.table.mortgaged else 'Owned'} by {view.seats[owner].name}"


def draw_deed(
    painter: QPainter, at: QPointF, board: Edition, site: int, houses: int, status: str
) -> None:
    """`houses` is how many come before a hotel, and `status` says whose the deed is."""
    square, rents = SQUARES[site], rent_lines(board, site, houses)
    colour, picture = inks.set_colour(site) or theme.NAVY, inks.picture_of(site)
    rect = paint.around(at, 244, 174 + 26 * len(rents) + (38 if picture else 0))
    paint.card(painter, rect, theme.PAPER, ruled=False)
    paint.box(painter, paint.inset(rect, 8), None, theme.INK, 2)
    band = QRectF(rect.left() + 13, rect.top() + 13, 218, 62)
    paint.box(painter, band, colour)
    kind = {"street": f"{set_name(site)} set", "station": board.station}.get(square.kind, "utility")
    on_band = inks.ink_on(colour)
    paint.words(
        painter,
        band.adjusted(4, 6, -4, -36),
        f"TITLE DEED · {kind.upper()}",
        theme.Type(12, 700, tracking=0.8),
        on_band,
    )
    paint.words(
        painter,
        band.adjusted(6, 24, -6, -4),
        board.names[site],
        theme.heading(27),
        on_band,
        least=12,
    )
    line = QRectF(rect.left() + 22, band.bottom() + 7, 200, 26)
    if picture:
        draw_picture(painter, picture, paint.around(line.center() + QPointF(0, 10), 52))
        line.translate(0, 52)
    paint.words(painter, line, status, theme.Type(18, 600), least=13)
    line.translate(0, 5)
    for label, standing, rent in rents:
        line.translate(0, 26)
        paint.stroke(painter, line.topLeft(), line.topRight(), theme.faded(theme.RULE, 0.7))
        free = line.adjusted(
            0, 0, -4 - paint.words(painter, line, rent, theme.bold(16), theme.INK, paint.RIGHT), 0
        )
        paint.words(painter, free, label, theme.BODY, theme.INK, paint.LEFT, 12)
        if free.width() > 142:
            left = line.left() + 78 + (15 if standing == HOTEL else 8 * standing)
            inks.draw_buildings(painter, QPointF(left, line.center().y()), standing)
    paint.stroke(
        painter, line.bottomLeft() + QPointF(0, 3), line.bottomRight() + QPointF(0, 3), theme.INK
    )
    notes = [f"Houses cost {board.money(square.house_cost)} each"] if square.house_cost else []
    for number, note in enumerate([*notes, f"Mortgage value {board.money(square.mortgage)}"]):
        paint.words(
            painter, line.translated(0, 30 + 20 * number), note, theme.NOTE, theme.SEPIA, least=12
        )


def draw_speed_die(painter: QPainter, at: QPointF, face: int, settled: float) -> None:
    wild, body = 1 - settled, paint.around(QPointF(), 46)
    face = face if settled >= 0.8 else (face + int(settled * 10)) % 6 + 1
    for drop, fill in ((5, theme.faded(theme.SHADOW, 0.22)), (3, theme.RED_LIP), (0, theme.RED)):
        with paint.placed(
            painter, at + QPointF(-24 * wild * wild, drop), turn=6 - 400 * wild * wild
        ):
            paint.box(painter, body, fill, None, 9)
            if not drop and face < BUS:
                paint.words(painter, body, str(face), theme.heading(34), theme.PAPER)
            elif not drop:
                draw_picture(
                    painter, inks.art("bus" if face == BUS else "express"), paint.inset(body, 4)
                )
