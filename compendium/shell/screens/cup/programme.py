"""The games of an evening, each with its preset."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError, Game, HouseRules, Preset
from compendium.engine.discovery import load_game, working_games
from compendium.kit.buttons import Button, Look
from compendium.kit.fields import Dropdown
from compendium.kit.layout import STRETCH, Flow, column, holding, keeping_focus, row
from compendium.kit.surfaces import Scroll, Slip
from compendium.shell.parts.save_card import LidPicture
from compendium.store.store import Store

MOST_GAMES = 12
_LAST_TIME = "As we last played"


class _Choice(NamedTuple):
    game: Game
    preset: str
    """By its title."""


def _usual(game: Game) -> _Choice:
    presets = sorted(game.presets.values(), key=lambda preset: not preset.for_newcomers)
    return _Choice(game, presets[0].title)


class Programme(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._games = [game for game in working_games() if game.description.max_players > 1]
        quick = [g for g in self._games if any(one.for_newcomers for one in g.presets.values())]
        self._ready_made = {
            "Three short games": list(map(_usual, (quick or self._games)[:3])),
            "The whole box": list(map(_usual, self._games[:MOST_GAMES])),
        }
        self._chips, self._list = Flow(), column(gap=4)
        games = Scroll(column(self._list, STRETCH), "The programme")
        self.setLayout(column(holding(self._chips), gap=4).add(games, grow=1))
        self._show(self._ready_made["Three short games"])

    def chosen(self, people: int) -> list[tuple[Game, HouseRules]]:
        programme = []
        for game, title in self._choices:
            preset, about = self._presets(game)[title], game.description
            preset.check(min(max(people, about.min_players), about.max_players))
            programme.append((game, game.house_rules(preset.values, self._store.assets)))
        return programme

    def _presets(self, game: Game) -> dict[str, Preset]:
        presets = [*game.presets.values(), *self._store.presets.of(game)]
        if (last := self._store.set_ups.last(game)).seats:
            presets.append(Preset(_LAST_TIME, last.house.reseated({}).values))
        return {one.title: one for one in presets if not game.house_rules(one.values).no_contest()}

    def _show(self, choices: Sequence[_Choice]) -> None:
        self._choices = list(choices)
        chips = [
            Button(title, partial(self._show, games), Look.CHIP).choose(games == self._choices)
            for title, games in self._ready_made.items()
        ]
        add = Button("Add a game", self._add, Look.ADD, icon="plus")
        with keeping_focus(self):
            self._chips.refill(*chips, add)
            self._list.refill(*(self._slip(n, choice) for n, choice in enumerate(choices)))

    def _add(self) -> None:
        if len(self._choices) == MOST_GAMES:
            raise CompendiumError(f"One night has room for only {MOST_GAMES} games.")
        chosen = [choice.game for choice in self._choices]
        self._show([*self._choices, _usual(min(self._games, key=chosen.count))])

    def _put(self, number: int, *choice: _Choice) -> None:
        self._show([*self._choices[:number], *choice, *self._choices[number + 1 :]])

    def _slip(self, number: int, choice: _Choice) -> Slip:
        name, about = f"Game {number + 1}", choice.game.description
        games = {game.description.id: game.description.title for game in self._games}
        presets = {title: one.marked_title for title, one in self._presets(choice.game).items()}
        line = row(LidPicture(about.lid, 70, 52), margins=(8, 6, 4, 6))
        choices = row().add(
            Dropdown(name, games, about.id, lambda new: self._put(number, _usual(load_game(new)))),
            Dropdown(
                f"{name}’s rules",
                presets,
                choice.preset,
                lambda new: self._put(number, choice._replace(preset=new)),
            ),
            grow=1,
        )
        remove = Button("", partial(self._put, number), Look.BARE, icon="x", name=f"Remove {name}")
        return Slip(line.add(choices, grow=1).add(remove))
