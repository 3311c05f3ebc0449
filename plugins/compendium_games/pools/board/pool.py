"""The middle of the table: the common pool, its plaque, and the rack of forecast cards."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from compendium.kit import paint, theme
from compendium.kit.surfaces import draw_baize, draw_board_frame
from compendium.kit.tokens import draw_badge
from compendium_games.pools.board import pieces
from compendium_games.pools.board.geometry import HUB_RADIUS, RIM, Geometry, bearing
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import figure
from compendium_games.pools.rules.state import CARDS_OF_EACH_NUMBER, State
from compendium_games.pools.rules.transaction import can_come_up

BED = RIM - 34


def in_place(state: State, company: int) -> int:
    """The half tokens lying in a company's part of the pool."""
    holder = state.places[company]
    staked = 0
    if holder is not None and company == state.places.index(holder):
        staked = state.players[holder].in_pool
    return staked + (state.won if company == state.covered else 0)


def cards_left(state: State, company: int) -> int:
    return CARDS_OF_EACH_NUMBER - len(state.backers(company))


def tilt(card: int) -> float:
    """Of a card lying face down, in degrees."""
    return card * 5 % 7 * 3 - 9


def draw_cloth(painter: QPainter, geometry: Geometry) -> None:
    cloth = paint.inset(geometry.area, 7)
    draw_board_frame(painter, geometry.area)
    draw_baize(painter, cloth)
    with paint.placed(painter, QPointF()):
        painter.setClipRect(cloth)
        pieces.draw_rays(painter, geometry.centre, cloth.width(), theme.faded(theme.SAGE, 0.06))
    paint.box(painter, cloth, None, theme.faded(theme.BRASS, 0.6))


def draw_wheel(painter: QPainter, centre: QPointF, *, is_drawn: bool) -> None:
    """The pool with nothing in it. Until the places are drawn, it is a tray for the cards."""
    paint.disc(painter, centre + QPointF(0, 4), RIM + 2, theme.faded(theme.SHADOW, 0.35))
    paint.disc(painter, centre, RIM, theme.WALNUT, theme.BRASS, 2.5)
    if not is_drawn:
        paint.disc(painter, centre, RIM - 12, theme.BAIZE_EDGE, theme.BRASS, 1.2)
        return
    for company in COUPONS:
        draw_sector(painter, centre, company, BED, RIM - 1, pieces.INKS[company])
        _draw_bed(painter, centre, company, theme.PAPER if company % 2 else theme.CREAM)
    paint.disc(painter, centre, BED, None, theme.BRASS, 2.5)
    paint.disc(painter, centre, HUB_RADIUS, theme.BAIZE, theme.BRASS, 4)
    paint.disc(painter, centre, HUB_RADIUS - 5, None, theme.faded(theme.SHADOW, 0.3), 5)


def _draw_bed(painter: QPainter, centre: QPointF, company: int, fill: QColor) -> None:
    paint.ink(painter, fill, theme.EDGE, 1.2)
    painter.drawPie(paint.around(centre, 2 * BED), round((60 - bearing(company)) * 16), 60 * 16)


def draw_contents(painter: QPainter, geometry: Geometry, scene: Scene) -> None:
    """Over the wheel."""
    if scene.state.pack:
        _draw_pack(painter, geometry, scene.state)
        return
    for company in COUPONS:
        _draw_part(painter, geometry, scene.state, company)
    for company in COUPONS:
        _draw_rim(painter, geometry, scene, company)


def draw_sector(
    painter: QPainter, centre: QPointF, company: int, inner: float, outer: float, colour: QColor
) -> None:
    """A company's sixth of a ring."""
    painter.setPen(QPen(colour, outer - inner, c=Qt.PenCapStyle.FlatCap))
    start = round((60 - bearing(company)) * 16)
    painter.drawArc(paint.around(centre, inner + outer), start, 60 * 16)


def _draw_rim(painter: QPainter, geometry: Geometry, scene: Scene, company: int) -> None:
    """With its holder's token beside it, a child can see whose number has come up."""
    number, holder = geometry.number(company), scene.state.places[company]
    paint.diamond(painter, geometry.towards(company, RIM - 17, -30), 7, theme.BRIGHT_BRASS)
    if company == scene.state.covered:
        paint.disc(painter, number, 26, theme.MUSTARD, theme.PAPER, 2)
        pieces.draw_hat(painter, number, company)
    else:
        paint.words(painter, paint.around(number, 34), str(company), theme.heading(30), theme.PAPER)
    if holder is not None:
        draw_badge(painter, scene.everyone[holder].token, geometry.holder(company), 31)


def _draw_pack(painter: QPainter, geometry: Geometry, state: State) -> None:
    for card in state.face_down:
        with paint.placed(painter, geometry.face_down(card), turn=tilt(card)):
            pieces.draw_card_back(painter)


def _draw_part(painter: QPainter, geometry: Geometry, state: State, company: int) -> None:
    if company == state.covered or state.places[company] is None:
        fill = theme.MUSTARD if company == state.covered else theme.GREY
        draw_sector(painter, geometry.centre, company, HUB_RADIUS + 2, BED - 1.2, fill)
    spot = geometry.stake(company)
    if halves := in_place(state, company):
        pieces.draw_tokens(painter, spot - QPointF(0, 4), halves)
        label = paint.around(spot + QPointF(0, 18), 50, 18)
        paint.words(painter, label, figure(halves), theme.bold(17))
    elif state.places[company] is None:
        paint.words(painter, paint.around(spot, 60, 18), "Empty", theme.ASIDE, theme.SEPIA)
    else:
        pieces.draw_emblem(painter, company, spot, 42, theme.faded(pieces.INKS[company], 0.3))


def draw_plaque(painter: QPainter, geometry: Geometry, scene: Scene) -> None:
    rect = geometry.plaque
    paint.shadow(painter, rect, 6)
    paint.box(painter, rect, theme.FRAME, theme.BRASS, 6, 1.5)
    for x in (rect.left() + 11, rect.right() - 11):
        paint.diamond(painter, QPointF(x, rect.center().y()), 4, theme.BRASS)
    inner, kind = rect.adjusted(24, 0, -24, 0), theme.heading(16, 1.4)
    title, amount = on_plaque(scene)
    paint.words(
        painter, inner, title, kind, theme.BRIGHT_BRASS, paint.LEFT if amount else paint.CENTRE
    )
    paint.words(painter, inner, amount, theme.bold(24), theme.PAPER, paint.RIGHT)


def on_plaque(scene: Scene) -> tuple[str, str]:
    state = scene.state
    if state.pack:
        return "DRAW FOR PLACES", ""
    if not (state.covered and state.number == len(state.ledger)):
        return "COMMON POOL", figure(state.pool + scene.sweeping)
    last = state.ledger[-1]
    return (
        ("ROLLS OVER", figure(last.pool))
        if last.winner is None
        else ("THE PRIZE WAS", figure(last.prize))
    )


def draw_rack(painter: QPainter, geometry: Geometry, scene: Scene) -> None:
    rect, state, choosing = geometry.rack, scene.state, bool(scene.choices)
    paint.shadow(painter, rect, 6)
    if choosing:
        paint.box(painter, paint.inset(rect, -3), None, theme.BRIGHT_BRASS, 9, 3)
    paint.box(painter, rect, theme.LAMPLIGHT if choosing else theme.WALNUT, theme.BRASS, 6, 1.2)
    title = "PICK YOUR FORECAST" if choosing else "FORECAST CARDS"
    paint.words(
        painter,
        QRectF(rect.left(), rect.top() + 5, rect.width(), 18),
        "IF RIGHT, YOU GAIN ABOUT" if scene.pays else title,
        theme.GROUP_LABEL,
        theme.INK if choosing else theme.BRIGHT_BRASS,
    )
    for company in COUPONS:
        pile, left = geometry.pile(company), cards_left(state, company)
        paint.dashed_box(painter, pieces.FORECAST_CARD.translated(pile), theme.EDGE, 5)
        for depth in range(left - 1, 0, -1):
            edge = pieces.FORECAST_CARD.translated(pile + QPointF(0, 1.8 * depth))
            paint.box(painter, edge, theme.PAPER, theme.EDGE, 5, 0.8)
        if left:
            with paint.placed(painter, pile):
                draw_top_card(painter, scene, company)


def draw_top_card(painter: QPainter, scene: Scene, company: int) -> None:
    """About the origin. While someone is choosing, it shows whose company it is."""
    state = scene.state
    pieces.draw_forecast_card(painter, company)
    if not state.pack and not can_come_up(state, scene.view.house, company):
        paint.box(painter, pieces.FORECAST_CARD, theme.faded(theme.GREY, 0.7), None, 5)
    elif scene.choices and (holder := state.places[company]) is not None:
        draw_badge(painter, scene.everyone[holder].token, QPointF(0, 14), 28)
    if company in scene.pays:
        ticket = paint.around(QPointF(0, 32), 44, 20)
        paint.box(painter, ticket, theme.MUSTARD, theme.INK, 5)
        paint.words(painter, ticket, f"+{figure(scene.pays[company])}", theme.bold(16), least=11)
