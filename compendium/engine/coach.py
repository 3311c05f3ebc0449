"""Follows a learner through a game's lesson."""

from compendium.engine.game import Game
from compendium.engine.lesson import Lesson, Tip
from compendium.engine.match import Match
from compendium.engine.seats import TOKENS, computer_seat, people_seat

LEARNER = 0


class Coach:
    def __init__(
        self, game: Game, lesson: Lesson, name: str = "Learner", token: str = TOKENS[0]
    ) -> None:
        seats = [people_seat([name], token)]
        for level in lesson.opponents:
            seats.append(computer_seat(level, seats))
        house = game.preset().updated({"hints": "any", "take_backs": "anything", **lesson.house})
        self.lesson = lesson
        self.match = Match.unsaved(game, seats, house, lesson.seed)
        self.given: list[Tip] = []
        self._tip_at: dict[int, Tip | None] = {}

    @property
    def is_over(self) -> bool:
        turn = self.match.turn
        if turn is None:
            return True
        if self.lesson.finale:
            return not self.match.view(LEARNER).is_playing(LEARNER)
        fresh = turn.seat == LEARNER and self.match.position.moves not in self._tip_at
        all_said = (
            len(self.given) == len(self.lesson.tips) or len(self._tip_at) >= self.lesson.moves
        )
        return fresh and all_said

    @property
    def progress(self) -> tuple[int, int]:
        """How far it has got, and out of how many tips."""
        whole = len(self.lesson.tips) + bool(self.lesson.finale)
        return whole if self.lesson.finale in self.given else len(self.given), whole

    def tip(self) -> Tip | None:
        """What to say now, on the learner's turn. A move that is taken back gets its tip again."""
        turn, moves = self.match.turn, self.match.position.moves
        if turn is None or turn.seat != LEARNER:
            return None
        if moves not in self._tip_at:
            view = self.match.view(LEARNER)
            due = [self.lesson.finale, *(t for t in self.lesson.tips if t not in self.given)]
            tip = next((t for t in due if t and t.when(view)), None)
            self._tip_at[moves] = tip
            self.given += [tip] if tip and tip not in self.given else []
        return self._tip_at[moves]
