"""The whole game in five lines, since nobody who sits down will have heard of it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from compendium.kit import paint, theme
from compendium.kit.dice import draw_die
from compendium.kit.large_print import Printed, is_large, wrapped, zoomed
from compendium_games.pools.board import pieces
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.state import TRANSACTIONS, State

Stage = Literal["draw", "stake", "forecast", "cover", "win"]

_LIT = theme.Type(15, 600)
_HEIGHT, _TITLE, _LINE = 209, 36, 19
"""The first is the ledger's, so that the book keeps its size when the page is turned."""
_STAKES = {
    "dice": "Throw. Your coupon says how many tokens you put in the pool.",
    "choice": "Choose what to put in. A small stake wins only part of a prize.",
}
_FORECASTS = {
    "dice": "Throw again, to guess the winning number.",
    "choice": "Pick the number that you think will win.",
}
_REWARDS = {
    "for_glory": "It is just for fun.",
    "stake_back": "If right, have your stake back.",
    "share_pool": "If right, you share the pool.",
}
_ENDINGS = {
    "seven_transactions": "after {} rounds, or transactions",
    "member_short": "when someone cannot pay a stake",
    "six_pools": "when someone has won six pools",
}


class Instruction(NamedTuple):
    title: str
    words: str


def instructions(house: House, last: int = TRANSACTIONS) -> dict[Stage, Instruction]:
    most = "pools" if house.winner == "most_pools" else "tokens"
    ending = _ENDINGS[house.ending].format("seven" if last == TRANSACTIONS else last)
    thrower = "One of you" if house.empty_places == "shared" else "The Transactor"
    return {
        "draw": Instruction("Draw", "Each card gives you a company. Remember its number!"),
        "stake": Instruction("Stake", _STAKES[house.stake_by]),
        "forecast": Instruction(
            "Forecast", f"{_FORECASTS[house.forecast_by]} {_REWARDS[house.forecasts]}"
        ),
        "cover": Instruction(
            "The pool", f"{thrower} throws. If your number comes up, you win the pool!"
        ),
        "win": Instruction("To win", f"Have the most {most} {ending}."),
    }


def stage_of(state: State) -> Stage:
    if state.ending:
        return "win"
    if (job := state.duty.job) != "open":
        return job
    return "win" if state.ledger else "draw"


def draw_guide(
    painter: QPainter, room: QRectF, lines: Mapping[Stage, Instruction], lit: Stage | None = None
) -> None:
    height = room.height() / len(lines)
    for number, (stage, (title, words)) in enumerate(lines.items()):
        line = QRectF(room.left(), room.top() + number * height, room.width(), height)
        _draw_ground(painter, line, lit=stage == lit)
        _draw_title(painter, QRectF(line.left(), line.top(), 121, height), stage, title)
        kind = _LIT if stage == lit else theme.NOTE
        paint.paragraph(
            painter, line.adjusted(124, 0, -4, 0), words, kind, theme.INK, paint.LEFT, 12
        )


def _draw_ground(painter: QPainter, line: QRectF, *, lit: bool) -> None:
    if lit:
        paint.box(painter, paint.inset(line, 0.8), theme.LAMPLIGHT, theme.BRASS, 6, 1.5)
    else:
        paint.stroke(painter, line.topLeft(), line.topRight(), theme.RULE)


def _draw_title(painter: QPainter, area: QRectF, stage: Stage, title: str) -> None:
    _draw_picture(painter, stage, QPointF(area.left() + 23, area.center().y()))
    paint.words(
        painter, area.adjusted(47, 0, 0, 0), title, theme.heading(18), align=paint.LEFT, least=13
    )


def _draw_picture(painter: QPainter, stage: Stage, centre: QPointF) -> None:
    match stage:
        case "draw":
            with paint.placed(painter, centre, 0.36, -8):
                pieces.draw_card_back(painter)
        case "stake":
            pieces.draw_tokens(painter, centre + QPointF(0, 3), 3)
        case "forecast":
            with paint.placed(painter, centre, 0.55, 6):
                pieces.draw_forecast_card(painter, 3)
        case "cover":
            draw_die(painter, 3, centre - QPointF(0, 1), 26, -7)
        case "win":
            paint.disc(painter, centre, 14, theme.RED)
            pieces.draw_star(painter, centre, 11.5, theme.BRIGHT_BRASS)


class Guide(Printed):
    """The line for what is happening now is lit. In large print, words go under their title."""

    def __init__(self) -> None:
        super().__init__()
        self.stage: Stage = "draw"
        self._lines: Mapping[Stage, Instruction] = {}
        self.setAccessibleName("How the game goes")

    def show_house(self, house: House, last: int) -> None:
        self._lines = instructions(house, last)
        self.setAccessibleDescription(
            " ".join(f"{t}: {words}" for t, words in self._lines.values())
        )
        self.rescale()

    def light(self, stage: Stage) -> None:
        self.stage = stage
        self.update()

    def height_at(self, width: float) -> float:
        size = theme.text_size()
        heights = (_height(words, width / size) for _, words in self._lines.values())
        return size * sum(heights) if is_large() else _HEIGHT

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._lines and not is_large():
            draw_guide(painter, rect, self._lines, self.stage)
            return
        with zoomed(painter, rect) as line:
            for stage, (title, words) in self._lines.items():
                line.setHeight(_height(words, line.width()))
                _draw_ground(painter, line, lit=stage == self.stage)
                _draw_title(painter, QRectF(0, line.top() + 2, line.width(), _TITLE), stage, title)
                paint.paragraph(
                    painter, line.adjusted(6, _TITLE, -4, -4), words, _LIT, align=paint.LEFT
                )
                line.translate(0, line.height())


def _height(words: str, width: float) -> float:
    return _TITLE + _LINE * len(wrapped(words, _LIT, width - 10)) + 6
