"""Matches for the parts to measure."""

from collections.abc import Iterator, Sequence

from compendium.engine import Game, HouseRules, Move, Seat
from compendium.engine.chance import derive_seed
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company, usual_company
from compendium.testing import company

SEED = 2026


def computers(game: Game, levels: Sequence[str], house: HouseRules, number: int) -> Match:
    return Match.unsaved(game, computer_company(levels), house, derive_seed(SEED, number))


def goes_on(match: Match) -> bool:
    return match.turn is not None and match.position.moves < match.rules.move_limit


def played_out(match: Match) -> Match:
    while goes_on(match):
        match.play_computer()
    return match


def family(game: Game) -> Sequence[Seat]:
    """As near four people as the game's first preset allows."""
    return company(*["Mum", "Grandad", "Ellie", "Dad"][: len(usual_company(game, [game.preset()]))])


def sound_moves(match: Match, most: int) -> Iterator[tuple[int, Move]]:
    """The middle level's choice for each turn, which the caller is to make."""
    choose = match.game.levels[match.game.middle_level]
    while match.turn and match.position.moves < most:
        yield match.turn.seat, match.thinker(choose, 0.3)().move
