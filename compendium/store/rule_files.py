"""A family's written rules as a file."""

from collections.abc import Sequence
from pathlib import Path

from compendium.engine import Account, CompendiumError, Game, counted, decode_text
from compendium.engine.written.file import as_file, as_text, parse, read_rules
from compendium.engine.written.rule import LARGEST, Rule
from compendium.engine.written.wording import Wording
from compendium.store.importing import Found, Import, read_file
from compendium.store.parcels import Label, write_export

_SAMPLE = 12


def write_rule_file(game: Game, rules: Sequence[Rule], path: Path) -> None:
    about = game.description
    write_export(path, Label("rules", about.id), as_file(about.id, rules))


def read_rule_file(game: Game, path: Path, encoding: str | None = None) -> Import[str]:
    """Keeping it stores nothing, but gives the value for `our_rules`."""
    kind, about = game.house_rules.writable(), game.description
    assert kind

    def read(content: bytes) -> Found[str]:
        found = parse(decode_text(content))
        found = found if isinstance(found, dict) else {"rules": found}
        if str(found.get("game", about.id)).strip().casefold() != about.id:
            raise CompendiumError(f"Its rules are for “{str(found['game'])[:40]}”, not {about.id}.")
        rules = read_rules(found.get("rules"), kind.vocabulary)
        wording = Wording(kind.vocabulary, game.preset())
        said = (
            f"{rule.name}: " * bool(rule.name) + wording.sentence(rule) for rule in rules[:_SAMPLE]
        )
        unknown = tuple(f"the part called “{key[:40]}”" for key in found.keys() - {"game", "rules"})
        value = kind.accept(as_text(rules))
        return Account(
            f"Took {counted(len(rules), 'rule')}.", unknown, (), tuple(said)
        ), lambda _: value

    # The limit is on the text, which UTF-16 makes twice the size.
    return read_file(path, Label("rules", about.id), 10 * LARGEST, read, encoding)
