"""The guided first game. It is played at an ordinary table, and is not saved."""

from functools import partial

from compendium.engine import Game, Seat
from compendium.engine.coach import Coach
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.large_print import Fitted
from compendium.kit.layout import STRETCH, column, row
from compendium.kit.surfaces import Card
from compendium.kit.text import Label, Prose, announce
from compendium.shell.parts.sheet import Sheet
from compendium.shell.screens.table.screen import TableScreen
from compendium.shell.services.audio import Audio
from compendium.shell.services.display import Display
from compendium.shell.services.reporter import Reporter
from compendium.shell.services.routes import Routes
from compendium.shell.services.telly import Telly
from compendium.store.store import Store

NO_TIP = "Play on. Hint gives a good move, and its reason, as often as you like."


class LessonScreen(TableScreen):
    def __init__(
        self,
        go: Routes,
        store: Store,
        display: Display,
        audio: Audio,
        reporter: Reporter,
        telly: Telly,
        game: Game,
        learner: Seat | None,
    ) -> None:
        assert game.lesson
        who = (learner.people[0], learner.token) if learner else ()
        self._coach = Coach(game, game.lesson, *who)
        super().__init__(go, store, display, audio, reporter, telly, self._coach.match)
        self._set_up = partial(go.set_up, game.description)
        self._step, self._tip = (
            Fitted("", theme.GROUP_LABEL, theme.OLD_BRASS, most=1.5),
            Prose("", theme.Type(17, 600)),
        )
        heading = row(
            self._step, STRETCH, Button("Skip the lesson", self._set_up, Look.LINK).enlarge()
        )
        self.put_above_commentary(
            Card(
                column(heading, self._tip, gap=0, margins=(18, 8, 14, 14)),
                theme.LAMPLIGHT,
                ruled=False,
            )
        )
        self._ended = False
        self.conductor.settled.connect(self._teach)
        if self.conductor.acting:
            self._step.setText("LESSON")
            self._tip.setText("First, watch the game begin.")
        else:
            self._teach()

    def _teach(self) -> None:
        coach = self._coach
        if coach.is_over and self.viewpoint.turn and not self._ended:
            self.show_result()
        tip = coach.tip()
        self._step.setText("LESSON · {} OF {}".format(*coach.progress))
        waiting = self.viewpoint.turn is not None and self.host.mover is None
        self._tip.setText(
            tip.text if tip else "Watch what the computer does." if waiting else NO_TIP
        )
        if tip:
            announce(self, tip.text)

    def show_result(self) -> None:
        self._ended = True
        sheet = Sheet(self, "That is the end of the lesson", 620)
        buttons = row().add(Button("Set up a real game", self._set_up, Look.MAIN), grow=3)
        buttons.add(Button("Go on practising", sheet.dismiss, height=54), grow=2)
        sheet.body.add(Label(self._coach.lesson.farewell, theme.Type(18)), buttons)
        sheet.open()
