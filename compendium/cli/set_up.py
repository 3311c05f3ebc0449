"""What `--preset`, `--rule` and `--players` ask for."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from compendium.cli.options import folder
from compendium.cli.storage import imported, open_store
from compendium.engine import AssetChoice, CompendiumError, Game, HouseRules
from compendium.engine.assets import Asset
from compendium.store.location import DATABASE


def house_rules(game: Game, preset: str | None, rules: Sequence[str]) -> HouseRules:
    house = _preset(game, preset)
    changes = {}
    for rule in rules:
        key, equals, value = rule.partition("=")
        if not equals:
            raise CompendiumError(f"Write a rule as KEY=VALUE, such as hints=off, not {rule!r}.")
        key = key.strip()
        declared = game.house_rules.rule(key)
        if isinstance(declared, AssetChoice) and not _is_option(declared, value):
            value = _our_asset(game, declared, value.strip())
        if declared is game.house_rules.writable() and value.strip():
            value = _written_rules(game, Path(value.strip()))
        try:
            changes[key] = declared.accept(value)
        except CompendiumError as error:
            raise CompendiumError(f"{key}: {error}") from error
    house = house.updated(changes)
    if not any(map(Asset.named_by, house.values.values())):
        return house
    with open_store() as store:
        return game.house_rules(house.values, store.assets).detached()


def _written_rules(game: Game, path: Path) -> str:
    from compendium.store.rule_files import read_rule_file

    with open_store() as store:
        return imported(store, partial(read_rule_file, game, path))


def _is_option(rule: AssetChoice, given: str) -> bool:
    return given.strip().lower() in map(str.lower, rule.options)


def _our_asset(game: Game, rule: AssetChoice, given: str) -> str:
    """The value for an asset that is named by its title, or by a file to import."""
    with open_store() as store:
        asset = store.assets.find(game, rule, given)
        if asset is None and os.path.isfile(given):  # noqa: PTH113 (Path raises on an overlong name)
            from compendium.store.importing import read_asset

            asset = imported(store, partial(read_asset, game, rule, Path(given)))
    return asset.value if asset else given


def _preset(game: Game, name: str | None) -> HouseRules:
    """One of the game's presets, or else one that the family saved."""
    if name is None or name in game.presets or not (folder() / DATABASE).exists():
        return game.preset(name)
    with open_store() as store:
        ours = {preset.title: preset for preset in store.presets.of(game)}
    if name not in ours:
        choices = ", ".join([*game.presets, *ours])
        raise CompendiumError(f"There is no preset {name!r}. Choose from: {choices}.")
    return game.house_rules(ours[name].values)


def check_preset(game: Game, preset: str | None, seats: int) -> None:
    if preset and preset in game.presets:
        game.presets[preset].check(seats)


def level_named(game: Game, player: str) -> str | None:
    """The level that `computer` or `computer:LEVEL` asks for. Anything else is a person."""
    word, colon, level = player.strip().lower().partition(":")
    if word != "computer":
        return None
    level = level.strip() if colon else game.middle_level
    game.check_level(level)
    return level


def levels(game: Game, players: str) -> list[str]:
    return [level_named(game, player) or player.strip().lower() for player in players.split(",")]
