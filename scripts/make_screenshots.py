"""Remakes the pictures in docs/pictures: a rule being written, the shelf, and each game."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QApplication

from compendium.engine.discovery import load_game, working_games
from compendium.engine.simulation import usual_company
from compendium.engine.written.file import read_rules
from compendium.engine.written.wording import Wording
from compendium.shell.parts.sentence import Sentence
from compendium.shell.program import Program
from compendium.shell.screens.table.screen import TableScreen
from compendium.shell.sheets.rules.written.builder import Builder
from compendium.testing import company

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
MOVES = {"scrabble": 9, "monopoly": 150, "pools": 30, "coin-football": 14, "battleship": 50}
USUAL_MOVES = 40
FAMILY = ["Mum", "Grandad", "Ellie", "Dad"]
RULE = {
    "name": "Mum’s the word",
    "when": "jailed",
    "for": {"person": "Mum"},
    "then": [{"do": "leave_jail"}],
}


def save(program: Program, name: str, part: QRect | None = None) -> None:
    for _ in range(5):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    program.window.grab(part or program.window.rect()).save(str(PICTURES / f"{name}.png"))


def write_a_rule(program: Program) -> None:
    game = load_game("monopoly")
    kind = game.house_rules.writable()
    assert kind
    program.set_up(game.description)
    [rule] = read_rules([RULE], kind.vocabulary)
    wording = Wording(kind.vocabulary, game.preset(), FAMILY)
    builder = Builder(program.screen, wording, rule, str)
    builder.open()
    sentence = builder.findChild(Sentence)
    assert sentence
    sentence.show_choices(1)
    save(program, "our-own-rule", QRect(136, 24, 1094, 370))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        program = Program(Path(name))
        program.window.show()
        for game in working_games():
            game_id, house = game.description.id, game.preset()
            count = len(usual_company(game, [house], 2 if game_id == "battleship" else 4))
            seats = company(*FAMILY[:count])
            match = program.store.matches.start(game, seats, house, 2)
            while match.turn and match.position.moves < MOVES.get(game_id, USUAL_MOVES):
                advice = match.thinker(game.levels[game.middle_level], 0.3)()
                match.play(match.turn.seat, advice.move)
            program.carry_on(match.id)
            table = program.screen
            assert isinstance(table, TableScreen)
            table.conductor.lift_curtain()
            save(program, game_id)
        program.shelf()
        save(program, "shelf")
        write_a_rule(program)
        program.window.close()


if __name__ == "__main__":
    main()
