"""What a screen reader is told of each square of the battle."""

from collections.abc import Sequence

from compendium.engine import counted, listed
from compendium_games.battleship.board.pegs import peg_for
from compendium_games.battleship.rules.moves import Shot
from compendium_games.battleship.rules.state import Side
from compendium_games.battleship.rules.view import BattleView
from compendium_games.battleship.rules.wrecks import wrecks


def square_names(view: BattleView, target: int, side: Side, aim: Sequence[Shot]) -> dict[int, str]:
    sea, layout = view.house.sea, view.layouts[target]
    words = {s: ["an island"] if s in sea.islands else [] for s in sea.grid.squares}
    if layout:
        for craft, ship in zip(sea.craft, layout.ships, strict=True):
            for square in ship:
                words[square].append(f"the {craft.noun}")
        if layout.captive is not None:
            words[layout.captive].append("the captive")
    for answer in side.answers:
        total = f"{counted(answer.hits, 'hit')} among {listed(map(sea.grid.name, answer.squares))}"
        for square in answer.squares:
            peg = peg_for(view, target, answer, square)
            if square in sea.islands:
                words[square].append("captive freed" if answer.captive else "nobody there")
            else:
                words[square].append(peg.value if peg else total)
    for kind, ship in wrecks(sea, side):
        for square in ship:
            words[square].append(f"wreck of the {sea.fleet[kind].noun}")
    for shot in aim:
        if shot.target == target:
            words[shot.square].append("in your salvo")
    return {
        square: f"{view.seats[target].name}’s {sea.grid.name(square)}: "
        + (", ".join(said) or "not called")
        for square, said in words.items()
    }
