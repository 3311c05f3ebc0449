"""The chips that pick a preset."""

from collections.abc import Callable, Iterable
from functools import partial

from compendium.engine import Preset
from compendium.kit.buttons import Button, Look
from compendium.kit.text import set_tip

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
