"""Paints the deeds on a player's card."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium_games.monopoly.board import chips
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.squares import GROUP_OF, SITES, in_set_order
from compendium_games.monopoly.rules.view import MonopolyView

_ORDER = in_set_order(SITES)
_RACK = (_ORDER[:8], [*_ORDER[8:14], 12, 28], _ORDER[14:22], [5, 15, 25, 35])


def draw_rack(painter: QPainter, room: QRectF, view: MonopolyView, seat: int) -> None:
    """A place for every deed in the game."""
    pitch = room.height() / len(_RACK)
    for number, sites in enumerate(_RACK):
        line = QRectF(room.left(), room.top() + number * pitch, room.width(), pitch - 4)
        _draw_row(painter, line, view, seat, sites, (room.width() - 4.5) / 8)


def draw_strip(painter: QPainter, room: QRectF, view: MonopolyView, seat: int) -> None:
    """Each deed while there is room to name them, and after that each set."""
    held = in_set_order(deeds.deeds_of(view.public.owners, seat))
    if not held:
        paint.box(painter, room, theme.faded(theme.RULE, 0.25), None, 5)
        paint.words(painter, room, "No deeds yet", theme.ASIDE, theme.SEPIA, least=12)
        return
    groups = [tuple(sites) for _, sites in groupby(held, GROUP_OF.__getitem__)]
    room.setHeight(min(34, room.height()))
    step = (room.width() - 3 * (len(groups) - 1)) / len(held)
    if step >= chips.CHIP_WIDTH:
        _draw_row(painter, room, view, seat, held, min(30, step))
        return
    step = min(46, room.width() / len(groups))
    for number, sites in enumerate(groups):
        tile = QRectF(room.left() + number * step, room.top(), step - 2, room.height())
        mortgaged = not view.public.mortgaged.isdisjoint(sites)
        chips.draw_set(painter, tile, view.board, sites, mortgaged=mortgaged)


def _draw_row(
    painter: QPainter,
    room: QRectF,
    view: MonopolyView,
    seat: int,
    sites: Sequence[int],
    step: float,
) -> None:
    """Chips, with a space between groups. A deed that is not held leaves its gap."""
    left = room.left()
    for site, following in zip(sites, [*sites[1:], sites[-1]], strict=True):
        chip = QRectF(left, room.top(), step - 1.5, room.height())
        if view.public.owners[site] == seat:
            chips.draw_chip(
                painter, chip, view.board, site, mortgaged=site in view.public.mortgaged
            )
        else:
            chips.draw_gap(painter, chip, view.board, site)
        left += step + 3 * (GROUP_OF[site] != GROUP_OF[following])
