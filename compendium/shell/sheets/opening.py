"""A file that has been double-clicked: its label says which importer it goes to."""

from functools import partial
from pathlib import Path

from compendium.engine import AssetChoice, CompendiumError
from compendium.engine.assets import Asset
from compendium.engine.discovery import load_game
from compendium.kit import theme
from compendium.kit.text import Prose
from compendium.kit.toast import say
from compendium.shell.parts.screen import Screen
from compendium.shell.parts.sheet import Sheet
from compendium.shell.services.routes import Routes
from compendium.shell.services.storage import Storage
from compendium.shell.sheets.backups import offer_to_restore
from compendium.shell.sheets.importing import ImportSheet
from compendium.store.importing import read_asset
from compendium.store.match_import import read_match
from compendium.store.matches import SavedMatch
from compendium.store.parcels import Label, label_of
from compendium.store.rule_files import read_rule_file


def open_file(screen: Screen, go: Routes, storage: Storage, path: Path) -> None:
    """Whatever is on the screen stays until the family has agreed to keep what is in the file."""
    try:
        _offer(screen, go, storage, path)
    except CompendiumError as error:
        # A passing message would be gone before anyone had looked at a window that is opening.
        refusal = Sheet(screen, "That file will not open")
        refusal.body.add(Prose(str(error), theme.Type(18)))
        refusal.open()


def _offer(screen: Screen, go: Routes, storage: Storage, path: Path) -> None:
    label, store = label_of(path), storage.store

    def carry_on(match: SavedMatch) -> None:
        screen.once_safe(partial(go.carry_on, match.id))

    if label.kind == "backup":
        offer_to_restore(screen, go, storage, path)
    elif label.kind == "match":
        ImportSheet(screen, store, path, read_match, carry_on).open()
    else:
        _offer_for_set_up(screen, go, storage, path, label)


def _offer_for_set_up(
    screen: Screen, go: Routes, storage: Storage, path: Path, label: Label
) -> None:
    game, window = load_game(label.game), screen.window()
    house = game.house_rules
    rule = house.writable() if label.kind == "rules" else house.declared().get(label.rule)
    if rule is None or isinstance(rule, AssetChoice) != (label.kind == "asset"):
        raise CompendiumError(f"{game.description.title} has no use for what is in {path.name}.")

    def use(kept: Asset | str) -> None:
        def set_up() -> None:
            go.set_up(game.description, (rule.key, kept if isinstance(kept, str) else kept.value))
            say(window, f"“{path.stem}” is in use for your next game.")

        screen.once_safe(set_up)

    if isinstance(rule, AssetChoice):
        ImportSheet(screen, storage.store, path, partial(read_asset, game, rule), use).open()
    else:
        ImportSheet(screen, storage.store, path, partial(read_rule_file, game), use).open()
