"""Chooses what the middle of the board shows for a scene, and paints it there with the dice."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.engine import counted
from compendium.kit import paint, theme
from compendium.kit.banner import draw_banner
from compendium.kit.dice import draw_die
from compendium_games.monopoly.board import bank, centre, deed, deed_card, inks, tallies
from compendium_games.monopoly.board.scene import Scene
from compendium_games.monopoly.rules import deeds, tariff
from compendium_games.monopoly.rules.commentary import throw_in_words
from compendium_games.monopoly.rules.squares import GO, GROUP_OF
from compendium_games.monopoly.rules.state import BANK

_LIES = ((QPointF(-16, -34), -11), (QPointF(18, 36), 13))
"""Where each die comes to rest, and how it is turned."""
_PILE = (
    (0, 0, -4),
    (-5, 4, 9),
    (7, 3, -15),
    (-9, -2, 21),
    (10, 6, 5),
    (-2, -5, -27),
    (-13, 7, -9),
    (12, -4, 17),
)
"""The same for each note of the jackpot, from the top down."""
_LONGEST_NAME = 13

Keep = Callable[[QPainter, QRectF, Hashable, Callable[[QPainter], object]], None]
"""`Canvas.draw_part`."""


def dice_area(middle: QRectF) -> QRectF:
    return paint.around(middle.center() - QPointF(middle.width() * 0.325, 18), 110, 140)


def pile_centre(middle: QRectF) -> QPointF:
    return centre.pack_centre(middle, "chance") - QPointF(0, 96)


def draw_stage(painter: QPainter, middle: QRectF, scene: Scene, keep: Keep) -> None:
    view, at = scene.view, middle.center() - QPointF(0, 4)
    if scene.count and scene.reading is None:
        tallies.draw_count(painter, at, view, scene.count)
        return
    packs = [
        paint.around(centre.pack_centre(middle, deck), 150, 130) for deck in ("chance", "chest")
    ]
    keep(
        painter, packs[0] | packs[1], "packs", lambda on: centre.draw_packs(on, middle, view.board)
    )
    card = paint.around(at, 260, deed_card.TALLEST + 16)
    _draw_dice(painter, dice_area(middle).center(), scene)
    if scene.middle:
        _draw_pile(painter, pile_centre(middle), view.board.figure(scene.middle), scene.middle)
    site = scene.reading or scene.lit
    if scene.opening:
        tallies.draw_opening(painter, at, view.seats, scene.opening)
    elif headline := scene.headline:
        title, line, part = headline
        draw_banner(painter, at, title, part, below=line, size=48, widest=300)
    elif site is not None and site in GROUP_OF:
        figures, status = deed.as_it_stands(view, site), deed.ownership(view, site)
        rent = deed.rent_now(view, site)
        shown = site, tuple(figures.lines), figures.house_cost, status, rent
        keep(
            painter,
            card,
            shown,
            lambda on: deed_card.draw_deed(on, at, view.board, figures, status, rent),
        )
    elif scene.card is not None:
        pack = centre.pack_centre(middle, view.board.cards[scene.card].deck)
        centre.draw_card(painter, at, view.board, scene.card, pack, scene.card_turned)
    else:
        told = list(notices(scene))
        draw = partial(centre.draw_title, at=at, title=view.board.title, lines=told)
        keep(painter, paint.inset(card, -20), tuple(told), draw)


def notices(scene: Scene) -> Iterator[str]:
    view, house = scene.view, scene.view.house
    if deeds.sets_to_build_on(view.public, house, view.public.mover):
        yield "Click your street to build on it."
    elif any(owner != BANK for owner in view.public.owners):
        yield "A coloured tag shows the rent."
    else:
        yield "Point at a site to read its deed."
    if house.building_limit and any(view.public.buildings):
        yield f"{bank.stock(view)} left."
    prize = tariff.salary(view.public, house, view.public.mover, stopping=True)
    if prize > tariff.salary(view.public, house, view.public.mover):
        yield f"{view.money(prize)} for landing on {view.board.names[GO]}."
    if scene.seconds_left is not None:
        to_do = "throw" if view.public.to_throw else "pass the dice"
        yield f"{counted(scene.seconds_left, 'second')} to {to_do}."
    if scene.minutes_left == 0:
        yield "This is the last round."
    elif scene.minutes_left:
        yield f"{counted(scene.minutes_left, 'minute')} to play."


def _draw_pile(painter: QPainter, at: QPointF, figure: str, amount: int) -> None:
    """The Free Parking money, with a note on the pile for every fifty."""
    notes = min(len(_PILE), -(-amount // 50))
    for number, (x, y, turn) in reversed(list(enumerate(_PILE[:notes]))):
        with paint.placed(painter, at + QPointF(x, y), 1.1, turn):
            inks.draw_banknote(painter, "" if number else figure)


def _draw_dice(painter: QPainter, at: QPointF, scene: Scene) -> None:
    for face, (offset, turn) in zip(scene.dice, _LIES, strict=False):
        draw_die(painter, face, at + offset, 56, turn, scene.dice_settled)
    if scene.speed:
        centre.draw_speed_die(painter, at + QPointF(16, -100), scene.speed, scene.dice_settled)
    if scene.thrower is not None and scene.dice and scene.dice_settled == 1 and not scene.opening:
        name = scene.view.seats[scene.thrower].name
        throw = throw_in_words(scene.dice, scene.speed).replace("a double ", "a\xa0double\xa0")
        said = f"{name} threw" if len(name) <= _LONGEST_NAME else "The throw was"
        area = paint.around(at + QPointF(0, 104), 130, 60)
        centre.draw_ground(painter, area.adjusted(-2, 5, 2, -5), scene.view.board)
        gap = "\xa0" if throw.isdecimal() else " "
        paint.paragraph(painter, area, said + gap + throw, theme.heading(18), least=13)
