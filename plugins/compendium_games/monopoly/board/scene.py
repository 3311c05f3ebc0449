"""What is on show while a move is acted out, which runs ahead of the last view."""

from dataclasses import dataclass
from typing import Self

from compendium_games.monopoly.rules.state import Gamble
from compendium_games.monopoly.rules.view import MonopolyView


@dataclass
class Scene:
    view: MonopolyView
    places: list[int]
    jailed: list[bool]
    cash: list[int]
    middle: int
    dice: tuple[int, ...]
    speed: int
    thrower: int | None = None
    dice_settled: float = 1
    card: int | None = None
    card_turned: float = 1
    hop: tuple[int, int, float] | None = None
    """A token in the air: its seat, the square that it is bound for, and how far it has got."""
    money: tuple[int, int, int, float] | None = None
    """A payment in the air: payer, payee, amount, and how far it has got."""
    lit: int | None = None
    """The square of the moment."""

    @classmethod
    def of(cls, view: MonopolyView) -> Self:
        table = view.table
        scene = cls(
            view,
            [player.at for player in table.players],
            [player.jailed for player in table.players],
            [player.cash for player in table.players],
            table.middle,
            table.dice,
            table.speed,
        )
        if table.agenda or not table.to_throw or table.doubles:
            scene.lit, scene.thrower = table.players[table.mover].at, table.mover
        if isinstance(table.task, Gamble):
            scene.card = next(
                n for n, card in enumerate(view.board.cards) if card.effect == "pay_or_draw"
            )
        return scene
