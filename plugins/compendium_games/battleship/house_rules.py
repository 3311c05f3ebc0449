"""Battleship's house rules and presets. The commonest come first."""

from functools import cached_property

from compendium.engine import (
    MORE,
    AssetChoice,
    Choice,
    CompendiumError,
    HelpingHand,
    HouseRules,
    Number,
    Preset,
    Switch,
)
from compendium.engine.written import written_rules
from compendium_games.battleship.rules import fleet_file, packing
from compendium_games.battleship.rules.grid import Grid
from compendium_games.battleship.rules.sea import Sea, sea_of

FIRING = "Firing"
FLEETS = "Fleets"
GRID = "The grid"

SALVOS = ("2", "3", "4", "5", "ships_afloat")


def _a_game(number: int) -> str:
    return f"{number} a game" if number else "None"


class House(HouseRules):
    shots = Choice(
        "Shots a turn",
        "Several shots are a salvo, which is called whole and then answered.",
        group=FIRING,
        default="1",
        options={
            "1": "One",
            "2": "Two",
            "3": "Three",
            "4": "Four",
            "5": "Five",
            "ships_afloat": "One for each ship afloat",
        },
        per_seat=True,
    )
    salvo_report = Choice(
        "Answering a salvo",
        "Say which shots hit, or only how many did.",
        group=FIRING,
        default="each_shot",
        options={"each_shot": "Shot by shot", "totals_only": "Only how many hit"},
        needs=("shots", SALVOS),
    )
    hit_shoots_again = Switch(
        "A hit shoots again", "Any hit earns one more turn.", group=FIRING, default=False
    )
    sinking_report = Choice(
        "Announcing a sinking",
        "What everyone is told when a ship goes down.",
        group=FIRING,
        default="name",
        options={"name": "Name the ship", "sunk_only": "Just say “sunk”", "silent": "Say nothing"},
    )
    last_reply = Switch(
        "Last reply",
        "A player who is beaten before their turn in the round still takes it, and can draw.",
        group=FIRING,
        default=False,
    )
    fleet = AssetChoice(
        "Fleet",
        "The craft that each player hides. You can draw your own.",
        group=FLEETS,
        default="classic",
        options={
            "classic": "Classic five",
            "paper": "Ten ships",
            "aircraft": "Aircraft",
            "shaped": "Odd shapes",
            "submarines": "Submarine pack",
            "islands": "Island squadron",
            "small": "Three ships",
        },
        shapes_setup=True,
        noun="fleet",
        read=fleet_file.reading,
        write=bytes,
        editor="compendium_games.battleship.board.editor:FleetEditor",
    )
    touching = Switch(
        "Ships may touch",
        "When this is off, each ship needs clear water all round it, even at the corners.",
        group=FLEETS,
        default=True,
        shapes_setup=True,
    )
    look = Choice(
        "Look",
        "How the grids are drawn. Any rules can be played in any look.",
        group=GRID,
        default="sea",
        options={"sea": "The open sea", "paper": "Pencil and paper", "sky": "The sky"},
    )
    width = Number(
        "Columns",
        "How many squares across each player’s grid is.",
        group=GRID,
        default=10,
        low=6,
        high=20,
        shapes_setup=True,
    )
    height = Number(
        "Rows",
        "How many squares down each player’s grid is.",
        group=GRID,
        default=10,
        low=6,
        high=20,
        shapes_setup=True,
    )
    grid = Choice(
        "Squares or hexagons",
        "On hexagons, a ship can point six ways.",
        group=GRID,
        default="square",
        options={"square": "Squares", "hex": "Hexagons"},
        shapes_setup=True,
    )
    islands = Choice(
        "Islands",
        "For two players. Each hides a captive on an island, and a winner must find the other’s.",
        group=GRID,
        default="0",
        options={"0": "None", **{str(count): f"{count} a side" for count in range(2, 6)}},
        shapes_setup=True,
    )
    bombs = Number(
        "Bombs",
        "In place of a turn’s shots, a bomb hits a square and all those round it.",
        group=MORE,
        default=0,
        low=0,
        high=5,
        unit=_a_game,
        per_seat=True,
        also="nuke missile airstrike patch area blast",
    )
    scouts = Number(
        "Scouts",
        "Instead of firing, learn how many squares of a patch have a craft on them.",
        group=MORE,
        default=0,
        low=0,
        high=20,
        unit=_a_game,
        per_seat=True,
        also="radar sonar spy reconnaissance scan patch",
    )
    name_hits = Switch(
        "Name the ship that was hit",
        "Every hit is answered with the name of the craft.",
        group=MORE,
        default=False,
        also="which say tell announce",
    )
    our_rules, rulings = written_rules("compendium_games.battleship.vocabulary:VOCABULARY")

    @cached_property
    def sea(self) -> Sea:
        """Every player's is the same."""
        blob = self.asset(House.fleet)
        fleet = fleet_file.bundled(self.fleet) if blob is None else fleet_file.read(blob)
        grid = Grid(self.width, self.height, self.grid == "hex")
        return sea_of(grid, fleet, self.touching, int(self.islands))

    @cached_property
    def has_patches(self) -> bool:
        """Whether anyone starts with a bomb or a scout."""
        return any(n for key, n in self.values.items() if key.startswith(("bombs", "scouts")))

    @property
    def airborne(self) -> bool:
        """Whether craft are shot down, rather than sunk."""
        return self.fleet == "aircraft" or self.look == "sky"

    def check(self, seats: int) -> None:
        super().check(seats)
        if self.sinking_report == "silent" and "ships_afloat" in self.every_value("shots"):
            raise CompendiumError(
                "Sinkings cannot be silent with a shot for each ship afloat: "
                "the size of a salvo would give them away."
            )
        if self.islands != "0" and seats > 2:
            raise CompendiumError("Islands are for two players, who have half of the sea each.")
        if why := packing.why_not_fit(self.sea):
            raise CompendiumError(why)


PRESETS = {
    "classic": Preset("Classic"),
    "salvo": Preset("Salvo", {"shots": "ships_afloat"}),
    "paper": Preset(
        "Pencil and paper",
        {"fleet": "paper", "touching": False, "hit_shoots_again": True, "look": "paper"},
    ),
    "air_battle": Preset(
        "Air battle", {"fleet": "aircraft", "width": 12, "height": 12, "look": "sky"}
    ),
    "hex_islands": Preset(
        "Hex islands", {"fleet": "islands", "grid": "hex", "islands": "4", "height": 11}
    ),
    "free_for_all": Preset("Free-for-all", players=range(3, 5)),
    "quick": Preset(
        "Quick", {"fleet": "small", "width": 6, "height": 6}, ours=True, for_newcomers=True
    ),
}


def _helping(title: str, shots: int, bombs: int, scouts: int) -> HelpingHand:
    def gives(house: House) -> dict[str, str | int]:
        # With a shot for each ship there is no larger salvo to give, so bombs stand in.
        fixed = house.shots.isdecimal()
        return {
            "shots": str(min(5, int(house.shots) + shots)) if fixed else house.shots,
            "bombs": min(5, house.bombs + bombs + shots * (not fixed)),
            "scouts": min(20, house.scouts + scouts),
        }

    return HelpingHand(title, gives)


HELPING_HANDS = (
    _helping("A little", shots=0, bombs=1, scouts=2),
    _helping("More", shots=1, bombs=0, scouts=0),
    _helping("A lot", shots=2, bombs=1, scouts=0),
)
