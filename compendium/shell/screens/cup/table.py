"""The running table of a league or a games night."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from compendium.engine import counted, ordinal
from compendium.engine.night import Night, Standing
from compendium.kit import paint, theme
from compendium.kit.printing import Printout
from compendium.kit.tokens import draw_badge

HEAD = 34
LEAST_ROW, MOST_ROW = 52, 92


def _columns(night: Night, row: Standing) -> dict[str, str]:
    if night.kind == "league":
        tally = {"Won": 3, "Drawn": 1, "Lost": 0}
        counts = {title: str(row.points.count(points)) for title, points in tally.items()}
        return {"Played": str(len(row.points)), **counts}
    word = "Game " * (len(night.ties) <= 5)
    return {
        f"{word}{number}": str(night.points(tie).get(row.entrant, "–"))
        for number, tie in enumerate(night.ties, 1)
    }


def _draw_table(night: Night, painter: QPainter, rect: QRectF, *, on_paper: bool = False) -> None:
    table = night.table()
    height = min(MOST_ROW, (rect.height() - HEAD) / len(table))
    titles = [*_columns(night, table[0]), "Points"]
    step = min(90, rect.width() * 0.56 / len(titles))
    left = rect.right() - 16 - step * len(titles)

    def cell(line: QRectF, column: int) -> QRectF:
        return QRectF(left + column * step, line.top(), step, line.height())

    head = QRectF(rect.left(), rect.top(), rect.width(), HEAD - 4)
    for column, title in enumerate(titles):
        ink = theme.OLD_BRASS if on_paper else theme.BRIGHT_BRASS
        paint.words(painter, cell(head, column), title.upper(), theme.heading(16, 1), ink, least=11)
    for number, row in enumerate(table):
        line = QRectF(
            rect.left() + 4, rect.top() + HEAD + number * height, rect.width() - 8, height - 8
        )
        seat, leads = night.entrants[row.entrant], row.place == 1 and any(row.points)
        if on_paper:
            paint.box(painter, line, None, theme.EDGE, 8)
        else:
            paint.card(painter, line, theme.LAMPLIGHT if leads else theme.CREAM, ruled=False)
        place = ordinal(row.place) if any(one.points for one in table) else "–"
        paint.words(
            painter, line.adjusted(8, 0, 64 - line.width(), 0), place, theme.bold(22), theme.SEPIA
        )
        badge = min(52, line.height() - 8)
        draw_badge(painter, seat.token, QPointF(line.left() + 96, line.center().y()), badge)
        name = line.adjusted(132, 0, left - line.right(), 0)
        paint.words(painter, name, seat.name, theme.heading(28), theme.INK, paint.LEFT, 14)
        for column, figure in enumerate(_columns(night, row).values()):
            paint.words(painter, cell(line, column), figure, theme.Type(22))
        total = cell(line, len(titles) - 1)
        paint.words(painter, total, str(sum(row.points)), theme.bold(32), theme.RED)


class PointsTable(QWidget):
    def __init__(self, night: Night) -> None:
        super().__init__()
        self.setAccessibleName("The table")
        self.show_night(night)

    def show_night(self, night: Night) -> None:
        self._night = night
        self.setAccessibleDescription(
            " ".join(
                f"{ordinal(place)}: {night.entrants[entrant].name}, {counted(sum(won), 'point')}."
                for entrant, place, won in night.table()
            )
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(560), theme.px(HEAD + LEAST_ROW * len(self._night.entrants)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            _draw_table(self._night, painter, rect)


def table_printout(night: Night) -> Printout:
    def draw(painter: QPainter, room: QRectF) -> None:
        zoom = min(1, room.height() / (HEAD + LEAST_ROW * len(night.entrants)))
        with paint.placed(painter, room.topLeft(), zoom):
            _draw_table(night, painter, QRectF(QPointF(), room.size() / zoom), on_paper=True)

    return Printout(night.title, [draw], landscape=len(night.entrants) <= 12)
