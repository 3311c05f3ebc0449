"""Remakes docs/rules from what the program shows: each game's rulebook, house rules and presets."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from compendium.engine import AssetChoice, Choice, Game, Preset, Switch, listed
from compendium.engine.discovery import working_games
from compendium.engine.rule_kinds import HouseRule, as_typed
from compendium.engine.written import Act, Amount, Count, Moment, OneOf, Vocabulary, Who
from compendium.engine.written.house_rule import KEY
from compendium.engine.written.vocabulary import Blank

FOLDER = Path(__file__).parents[1] / "docs" / "rules"
NOTICE = "<!-- Made by scripts/make_rules.py. Edit the game's rulebook.md or house rules. -->"


def rulebook(game: Game) -> str:
    """With its figures linked from the docs, and their captions in sight, as in the program."""
    beside = Path(os.path.relpath(game.rulebook.parent, FOLDER)).as_posix()
    figure = rf"![\1]({beside}/\2)\n\n*\1*"
    return re.sub(r"!\[([^]]+)\]\((.+\.svg)\)", figure, game.rulebook.read_text("utf-8")).strip()


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    heads = list(heads)
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def values(rule: HouseRule[Any]) -> str:
    if isinstance(rule, Switch):
        return "**On**; Off" if rule.default else "**Off**; On"
    if not isinstance(rule, Choice):
        return f"**{rule.words(rule.default)}**; {rule.allowed}"
    options = [
        f"{f'**{label}**' if key == rule.default else label} (`{key}`)"
        for key, label in rule.options.items()
    ]
    own = [f"or your own {rule.noun}"] if isinstance(rule, AssetChoice) else []
    return "; ".join(options + own)


def conditions(rule: HouseRule[Any]) -> Iterator[str]:
    if rule.needs:
        key, wanted = rule.needs
        yield f"Needs `{key}` to be {listed((f'`{as_typed(value)}`' for value in wanted), 'or')}."
    if rule.per_seat:
        yield "Each player can have their own."
    if rule.shapes_setup:
        yield "Fixed once the game begins."


def house_rules(game: Game) -> Iterator[str]:
    groups: dict[str, list[list[str]]] = {}
    for key, rule in game.house_rules.declared().items():
        if key == KEY:
            continue
        about = " ".join([rule.help, *conditions(rule)])
        groups.setdefault(rule.group, []).append([f"{rule.label} (`{key}`)", about, values(rule)])
    for group, rows in groups.items():
        yield table([group, "What it does", "Choices"], rows)


def blank_in_words(blank: Blank) -> str:
    if isinstance(blank, Count):
        return f"{blank.low:,} to {blank.high:,}"
    if not isinstance(blank, OneOf):
        return "a player" if isinstance(blank, Who) else "words"
    keys = list(blank.options)
    if len(keys) > 2 and all(isinstance(key, int) for key in keys):
        gaps = ", not all of them" * (max(keys) - min(keys) >= len(keys))
        return f"{min(keys)} to {max(keys)}{gaps}"
    return listed((f"`{key}`" for key in keys), "or")


def vocabulary(words: Vocabulary) -> Iterator[str]:
    def facts(names: Iterable[str]) -> str:
        return ", ".join(names)

    yield "## Our own rules"
    yield (
        "These are the words for [rules that you write](../our-rules.md), with their keys in a"
        " file. A test, a role or an effect can be used wherever all that it needs is known."
    )
    yield "The ideas: " + "; ".join(idea.title for idea in words.ideas) + "."
    subjects: dict[str, Mapping[str, Moment | Amount | Act]] = {
        "When anyone (`when`)": words.moments,
        "Amount (`amount`)": words.amounts,
        "Nobody may (`bar`)": words.acts,
    }
    for head, found in subjects.items():
        rows = [[one.words, f"`{key}`", facts(one.facts)] for key, one in found.items()]
        yield from [table([head, "Key", "Known"], rows)] * bool(rows)
    rows = [
        [t.words.format("…"), f"`{k}`", blank_in_words(t.blank) if t.blank else "", facts(t.needs)]
        for k, t in words.tests.items()
    ]
    rows += [
        [f"{r.words} is …", f"`{k}`", "a person; also a role for `who`", facts(r.needs)]
        for k, r in words.roles.items()
    ]
    yield table(["If (`test`)", "Key", "Blank", "Needs"], rows)
    rows = [
        [
            re.sub(r"/[\w’]+", "", effect.words)
            + " (rulings only)" * (not effect.in_rules)
            + " (rules only)" * (not effect.in_rulings),
            f"`{key}`",
            "; ".join(f"`{name}`: {blank_in_words(b)}" for name, b in effect.blanks.items()),
            facts(effect.needs),
        ]
        for key, effect in words.effects.items()
    ]
    yield table(["Effect (`do`)", "Key", "Blanks", "Needs"], rows)


def helping_hands(game: Game) -> Iterator[str]:
    house = game.preset()
    rows = [
        [hand.title, ", ".join(f"`{k}={as_typed(v)}`" for k, v in hand.values(house).items())]
        for hand in game.helping_hands
    ]
    yield from [table(["Helping hand", "Gives one player, in the usual game"], rows)] * bool(rows)


def differences(game: Game, preset: Preset) -> str:
    changed = game.house_rules(preset.values).changed()
    parts = [f"`{key}={as_typed(value)}`" for key, value in changed.items()]
    if preset.players:
        parts.append(f"for {listed(map(str, preset.players), 'or')} players")
    return ", ".join(parts) or "nothing"


def page(game: Game) -> str:
    presets = [
        [f"{preset.marked_title} (`{key}`)", differences(game, preset)]
        for key, preset in game.presets.items()
    ]
    blocks = [
        NOTICE,
        rulebook(game),
        "## Every house rule",
        "The book's value is in bold. The keys are for the [command line](../command-line.md).",
        *house_rules(game),
        "## Presets",
        table(["Preset", "Changes"], presets),
        *["† Our own way to play."] * any(preset.ours for preset in game.presets.values()),
        *helping_hands(game),
        *(vocabulary(kind.vocabulary) if (kind := game.house_rules.writable()) else ()),
        f"The controls and the computer players are in [the game's notes](../games/{name(game)}).",
    ]
    return "\n\n".join(blocks) + "\n"


def name(game: Game) -> str:
    return f"{game.description.id}.md"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game in working_games():
        (FOLDER / name(game)).write_text(page(game), "utf-8")


if __name__ == "__main__":
    main()
