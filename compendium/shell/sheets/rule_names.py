"""What a set of house rules is called."""

from collections.abc import Sequence

from compendium.engine import Game, HouseRules, Preset
from compendium.engine.assets import Asset
from compendium.engine.house_rules import Values
from compendium.engine.written.file import as_text
from compendium.engine.written.house_rule import KEY


def answer_given(game: Game, house: HouseRules) -> Preset | None:
    """To the question that set-up always asks."""
    answers = game.question.answers if game.question else ()
    return next((one for one in answers if one.values.items() <= house.values.items()), None)


def chosen_apart(game: Game, house: HouseRules) -> list[Values]:
    """What is chosen apart from any preset: that answer, and each of the family's own assets."""
    answer = answer_given(game, house)
    assets: list[Values] = [{k: v} for k, v in house.values.items() if Asset.named_by(v)]
    return [answer.values, *assets] if answer else assets


def _in_force(house: HouseRules) -> HouseRules:
    book = house.book_for(()) if house.values.get(KEY) else None
    return house.updated({KEY: as_text([r for r in book.rules if not r.off])}) if book else house


def preset_in_use(
    game: Game, house: HouseRules, seats: int, ours: Sequence[Preset] = ()
) -> Preset | None:
    """The preset that these rules amount to, but for what is chosen apart from it."""
    house = _in_force(house.reseated({}))
    presets = [preset for preset in (*game.presets.values(), *ours) if preset.suits(seats)]
    presets.sort(key=lambda preset: preset.players is None)
    answers = [answer.values for answer in game.question.answers] if game.question else []
    apart = {key: value for group in chosen_apart(game, house) for key, value in group.items()}
    for extra in ({}, *answers, apart):
        for preset in presets:
            if _in_force(game.house_rules({**preset.values, **extra})).changed() == house.changed():
                return preset
    return None


def rules_title(game: Game, house: HouseRules, seats: int, ours: Sequence[Preset] = ()) -> str:
    preset = preset_in_use(game, house, seats, ours)
    return preset.title if preset else "Our own rules"


def all_else(house: HouseRules) -> str:
    return f"{'In all else, we' if house.changed() else 'We'} play as the rulebook says."
