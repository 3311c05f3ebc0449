"""Picking a preset: its chip, and what is kept of the rules that it replaces."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from compendium.engine import Game, HouseRules, Preset
from compendium.engine.house_rules import split_key
from compendium.engine.notices import rule_in_words
from compendium.engine.written.file import as_text
from compendium.engine.written.house_rule import KEY
from compendium.engine.written.rule import MOST_RULES
from compendium.kit.buttons import Button, Look
from compendium.kit.text import set_tip
from compendium.shell.sheets.rule_names import chosen_apart

OURS = "† marks our own way to play, which is not in the original rules."


def preset_chips(
    presets: Iterable[Preset], in_use: Preset | None, use: Callable[[Preset], object]
) -> list[Button]:
    chips = []
    for preset in presets:
        chip = Button(preset.marked_title, partial(use, preset), Look.CHIP, name=preset.title)
        if preset.ours:
            set_tip(chip, OURS)
            chip.setAccessibleDescription(OURS)
        chips.append(chip.choose(preset is in_use))
    return chips


def keeping_written(new: HouseRules, old: HouseRules, *, in_force: bool) -> HouseRules:
    """No rule that the family wrote is lost to a preset or a reset. At most it is switched off."""
    books = [house.book_for(()) for house in (new, old)]
    if not (books[0] and books[1] and books[1].rules):
        return new
    rules = {rule.id: rule for rule in books[0].rules}
    stays_on = in_force and not rules
    for rule in books[1].rules:
        rules.setdefault(rule.id, rule if stays_on else replace(rule, off=True))
    return new.updated({KEY: as_text(list(rules.values())[:MOST_RULES])})


def under_preset(game: Game, before: HouseRules, preset: Preset) -> tuple[HouseRules, list[str]]:
    """People's own rules stay. So do how long they have got and their own edition or fleet,
    unless the preset sets those too. Each that it changes is given in words."""
    sets, apart = game.house_rules(preset.values).changed(), chosen_apart(game, before)
    own = {key: value for key, value in before.values.items() if split_key(key)[1] is not None}
    kept = {k: v for group in apart if sets.keys().isdisjoint(group) for k, v in group.items()}
    after = game.house_rules({**preset.values, **kept, **own}, before.blobs)
    return after, [
        rule_in_words(after, key, after.values[key], ())
        for group in apart
        for key in group
        if key in before.changed() and after.values[key] != group[key]
        if after.matters(after.rule(key))
    ]
