"""'What does this do?': computers play with and without a rule, and the figures come in."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from compendium.engine import Game, HouseRules, counted
from compendium.engine.chance import new_seed
from compendium.engine.comparison import Experiment, Findings, basis, in_words, weigh
from compendium.engine.comparison_words import ROUGH
from compendium.engine.simulation import Trial, usual_company
from compendium.kit import guard, paint, theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Fitted, Printed, is_large, zoomed
from compendium.kit.layout import STRETCH, column
from compendium.kit.surfaces import Scroll
from compendium.kit.text import announce
from compendium.shell.parts.sheet import Sheet
from compendium.shell.sheets.rules.experiment import Run

ROW = 88


class _Chart(Printed):
    """Two bars for each measure, and under them how many of the games are in."""

    def __init__(self) -> None:
        super().__init__()
        self._lines, self._progress = in_words(weigh([])), 0.0
        self.setAccessibleName("Chart: with and without the rule")

    def height_at(self, width: float) -> float:
        return (3 * ROW + 14) * theme.text_size()

    def show_findings(self, findings: Findings, progress: float) -> None:
        self._lines, self._progress = in_words(findings), progress
        self.setAccessibleDescription(
            " ".join(f"{n}: {a} without, {b} with; {d}." for n, _, a, b, d in self._lines)
        )
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with zoomed(painter, rect) as area:
            for number, (name, measure, without, with_rule, change) in enumerate(self._lines):
                line = QRectF(0, number * ROW, area.width(), 24)
                paint.words(painter, line, name, theme.bold(18), theme.INK, paint.LEFT)
                aside = line.adjusted(150, 0, 0, 0)
                paint.words(
                    painter, aside, change.capitalize(), theme.NOTE, theme.SEPIA, paint.RIGHT
                )
                most = max(measure.without, measure.with_rule, 0.25)
                line.translate(0, 27)
                _draw_bar(painter, line, "Without", measure.without / most, without)
                line.translate(0, 25)
                _draw_bar(painter, line, "With", measure.with_rule / most, with_rule)
            track = QRectF(0, area.bottom() - 9, area.width(), 8)
            paint.box(painter, track, theme.RULE, None, 4)
            track.setWidth(track.width() * self._progress)
            paint.box(painter, track, theme.BAIZE, None, 4)


def _draw_bar(painter: QPainter, line: QRectF, label: str, part: float, figure: str) -> None:
    paint.words(painter, line, label, theme.NOTE, theme.SEPIA, paint.LEFT)
    bar = QRectF(76, line.top() + 2, max(2, (line.width() - 286) * part), 20)
    paint.box(painter, bar, theme.MUSTARD if label == "With" else theme.RULE, theme.EDGE, 3)
    paint.words(painter, line, figure, theme.bold(16), theme.INK, paint.RIGHT)


class ComparisonSheet(Sheet):
    def __init__(
        self, screen: QWidget, game: Game, name: str, houses: Sequence[HouseRules], seats: int
    ) -> None:
        """`houses` are without the rule, and with it."""
        levels, seed = usual_company(game, houses, seats), new_seed()
        experiment = Experiment(*(Trial.of(game, levels, one, seed) for one in houses))
        super().__init__(
            screen,
            f"What does “{name}” do?",
            1240 if is_large() else 780,
            tall=True,
        )
        self._description = game.description
        self._who = f"{counted(len(levels), 'computer')}"
        self._verdict = Fitted("", theme.heading(24), theme.RED, lines=(3, 3))
        self._chart, self._note = _Chart(), Fitted("", theme.NOTE, theme.SEPIA, lines=(3, 3))
        self.main = self._stop = Button("Stop", self._stop_early, Look.MAIN, height=48)
        findings = column(self._verdict, self._chart, self._note, STRETCH, margins=(0, 0, 12, 0))
        self.body.add(Scroll(findings, "Findings"), grow=1).add(self._stop)
        self._run = Run(experiment)
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self.closed.connect(self._run.stop)
        self._look()

    def _look(self) -> None:
        run, complete = self._run, self._run.is_complete
        findings = weigh(list(run.pairs))
        self._chart.show_findings(findings, findings.games / (run.planned or 1))
        played = f"{findings.games:,} of {run.planned:,} games" if run.planned else "no games yet"
        self._note.setText(
            f"{self._who} have played {played} each way, with the same luck."
            f" {basis(findings, self._description)}"
        )
        if complete:
            self._finish(f"{findings.verdict} {ROUGH}" if findings.rough else findings.verdict)
        elif run.failed:
            self._finish("The computers could not play under these rules.")
        else:
            self._verdict.setText("Playing. The verdict comes when all the games are in.")

    def _stop_early(self) -> None:
        self._run.stop()
        self._finish("Stopped early, so there is no verdict.")

    def _finish(self, verdict: str) -> None:
        self._timer.stop()
        self._verdict.setText(verdict)
        announce(self, verdict)
        guard.meanings_changed()
        self._stop.set_label("Done")
        self._stop.action = self.dismiss
