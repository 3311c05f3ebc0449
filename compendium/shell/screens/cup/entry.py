"""Setting up a games night, a league or a cup."""

from functools import partial

from compendium.engine import CompendiumError, pounds
from compendium.engine.chance import new_seed
from compendium.engine.cup import Cup
from compendium.engine.discovery import installed_games
from compendium.engine.night import SCORING, Night
from compendium.kit import theme
from compendium.kit.buttons import Button, Look
from compendium.kit.layout import STRETCH, column, keeping_focus, row
from compendium.kit.surfaces import Card, Hairline
from compendium.kit.text import Label
from compendium.shell.parts.screen import Screen, subtitle, top_bar
from compendium.shell.screens.cup.hat import Hat
from compendium.shell.screens.cup.programme import Programme
from compendium.shell.screens.cup.terms import Terms
from compendium.shell.services.routes import Routes
from compendium.store.store import Store

_KINDS = {
    "Mixed games": "Everyone plays every game, in teams if need be",
    "League": "One game, and all play all",
    "Cup": "A knock-out for 3 to 64",
}


class CupEntry(Screen):
    def __init__(self, go: Routes, store: Store) -> None:
        super().__init__("Set up a games night")
        self._go, self._store = go, store
        if not any(g.min_players <= 2 <= g.max_players for g in installed_games().values()):
            raise CompendiumError("A games night needs a game for two, and none is installed.")
        self._pages: dict[str, Programme | Terms] = {}
        self._hat = Hat(store.family, store.set_ups.latest_seats(), self._show_stakes)
        self._kinds, self._page = row(gap=0), column()
        self._subtitle, self._stakes = subtitle(), Label("", theme.heading(20), theme.CREAM)
        terms = column(self._kinds, Hairline(), gap=6, margins=(26, 16, 22, 18))
        foot = row(margins=(8, 0, 0, 0)).add(self._stakes, grow=1)
        draw = Button("Make the draw", self._begin, Look.MAIN, height=73)
        body = row(gap=8, margins=(12, 12, 12, 10)).add(self._hat, grow=4)
        body.add(column(gap=6).add(Card(terms.add(self._page, grow=1)), grow=1).add(foot), grow=7)
        bar = top_bar(go.shelf, "Games night", self._subtitle)
        self.lay_out(column(bar, gap=0).add(body, grow=1), (draw, foot))
        self._choose(next(iter(_KINDS)))

    def _choose(self, kind: str) -> None:
        """Each kind keeps what was chosen for it."""
        if kind not in self._pages:
            self._pages[kind] = (
                Programme(self._store)
                if kind == "Mixed games"
                else Terms(self, self._store, self._suit_the_hat, knock_out=kind == "Cup")
            )
            self._page.add(self._pages[kind], grow=1)
        self._kind = kind
        for other, page in self._pages.items():
            page.setVisible(other == kind)
        chips = [
            Button(one, partial(self._choose, one), Look.CHIP, height=44).choose(one == kind)
            for one in _KINDS
        ]
        with keeping_focus(self):
            self._kinds.refill(*chips, STRETCH)
        self._subtitle.setText(_KINDS[kind])
        self._suit_the_hat()

    def _suit_the_hat(self) -> None:
        page = self._pages[self._kind]
        self._hat.suit(page.game if isinstance(page, Terms) else None)

    def _show_stakes(self) -> None:
        page = self._pages[self._kind]
        if not (isinstance(page, Terms) and self._kind == "Cup"):
            self._stakes.setText(SCORING["league" if self._kind == "League" else "evening"])
            return
        prize = page.fee.value * len(self._hat.entrants) + page.purse.value
        stake = f"The winner takes {pounds(prize)} of play money." if prize else ""
        decided = not page.house.changed().keys().isdisjoint(page.game.decider)
        draws = "Every tie must be decided." if decided else "A drawn tie is replayed."
        self._stakes.setText(f"{stake or 'For the glory alone.'}\n{draws}")

    def _begin(self) -> None:
        page = self._pages[self._kind]
        if isinstance(page, Terms) and not page.commit():
            return
        self._hat.commit()
        self._go.cup(self._store.cups.start(self._drawn(page)), just_drawn=True)

    def _drawn(self, page: Programme | Terms) -> Cup | Night:
        entrants, seed = self._hat.entrants, new_seed()
        if isinstance(page, Programme):
            return Night.evening(page.chosen(len(entrants)), entrants, seed)
        game, house = page.game, page.house
        if why := house.no_contest():
            raise CompendiumError(f"{why} A {self._kind.lower()} needs a winner.")
        if (why := house.people_only()) and any(one.is_computer for one in entrants):
            raise CompendiumError(f"{why} So the computer cannot enter.")
        if self._kind == "League":
            return Night.league(game, house, entrants, seed)
        house.check(2)
        money = page.fee.value, page.purse.value
        return Cup.drawn(game.description.id, entrants, house.values, seed, *money)
