"""Every screen, sheet and panel, at each text size and with the longest names."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from compendium.engine import Concede
from compendium.engine.cup import Cup
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.night import Night
from compendium.kit import theme
from compendium.kit.chart import FortunesChart
from compendium.kit.text import Label, Line
from compendium.shell.screens.table.calls import Ribbon
from compendium.testing import company
from tests.legibility import faults_in, stunted, texts_on

NAMES = [f"Great-Aunt Wilhelmina Featherstonehaug{letter}" for letter in "abcdefgh"]
USUAL = ["Grandad", "Ellie", "Mum", "Dad"]
MOVES = {"monopoly": 60, "cluedo": 24, "scrabble": 6, "pools": 25}


def read_at(player, per_cent):
    player.program.display.prefer(replace(player.program.display.preferences, text_size=per_cent))
    for _ in range(4):
        player.settle()


def assert_legible(player, sizes=(150, 200)):
    def places():
        return [w.geometry() for w in player.usable() if w.accessibleName()]

    read_at(player, 100)
    usual, before = texts_on(player.window.current), places()
    faults = list(faults_in(usual, NAMES))
    for size in sizes:
        read_at(player, size)
        texts = texts_on(player.window.current)
        found = (*faults_in(texts, NAMES), *stunted(usual, texts, size / 100, NAMES))
        faults += [f"{size}%: {fault}" for fault in found]
    read_at(player, 100)
    assert not faults, "\n".join(dict.fromkeys(faults))
    assert sorted(map(QRect.getRect, places())) == sorted(map(QRect.getRect, before))


def under_way(player, game_id, names=NAMES, moves=None):
    game = load_game(game_id)
    count = max(filter(game.preset().allows, range(2, game.description.max_players + 1)))
    match = player.store.matches.start(game, company(*names[:count]), game.preset(), 3)
    for _ in range(MOVES.get(game_id, 14) if moves is None else moves):
        match.play(match.turn.seat, match.thinker(game.levels[game.middle_level], 0.1)().move)
    return match


def sit_at(player, match):
    player.open(match.id)
    while player.curtain.isVisible() or player.can_see("Got it"):
        player.click(player.curtain.main if player.curtain.isVisible() else "Got it")


def follow(player, path):
    for name in path.split(" > ") if path else ():
        player.press(name) if name == "Escape" else player.click(name)


@pytest.mark.parametrize(
    "path",
    [
        "",
        "Family",
        "Settings",
        "Settings > About",
        "Settings > More games",
        "Record book",
        "Record book > Head to head",
        "Record book > Trophies",
        "Saved games",
        "Saved games > Backups",
        "Saved games > Rename",
        "Saved games > See the cup",
        "Saved games > See the games night",
        "Saved games > See the games night > Print",
        "Games night",
        "Games night > Cup > The computer",
        "Monopoly > Done > Rules",
        "Monopoly > Done > Add our own rule",
        "Monopoly > Done > Our own edition",
        "Monopoly > Done > Our own edition > Make",
        "Battleship > Done > Our own fleet > Make",
        "Scrabble > Done > Our own word",
        "Cluedo > Great > Done > Change",
        "Cluedo > Great > Done > Give",
        *(f"{about.title} > Great > The computer > Done" for about in installed_games().values()),
    ],
)
@pytest.mark.slow
def test_each_screen_and_sheet_reflows(player, path):
    store, game, seats = player.store, load_game("dice-football"), company(*NAMES[:4])
    for name in NAMES[:4]:
        store.family.welcome(name)
    night = store.cups.start(Night.evening([(game, game.preset())], seats, 1))
    store.matches.open(store.cups.match_for(night, 0)).play(0, Concede())
    store.cups.open(night)
    store.cups.start(Cup.drawn("dice-football", seats, {}, 1))
    under_way(player, "cluedo", moves=0)
    player.program.shelf()
    player.settle()
    follow(player, path)
    assert_legible(player)


@pytest.mark.parametrize(
    ("game_id", "path"),
    [
        *((game_id, "") for game_id in installed_games()),
        ("monopoly", "Trade"),
        ("monopoly", "Mortgage"),
        ("monopoly", "Pause"),
        ("monopoly", "Pause > Change a house rule"),
        ("monopoly", "Put it right"),
        ("monopoly", "Commentary"),
        ("scrabble", "Escape"),
        ("cluedo", "Accuse"),
    ],
)
@pytest.mark.parametrize("names", [NAMES, USUAL], ids=["long", "short"])
@pytest.mark.slow
def test_each_table_grows(player, game_id, path, names):
    sit_at(player, under_way(player, game_id, names))
    follow(player, path)
    assert_legible(player)


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_each_result_and_replay_grows(player, game_id):
    match = under_way(player, game_id, NAMES[:3])
    while match.turn:
        match.play(next(n for n in range(3) if match.view(None).is_playing(n)), Concede())
    player.open(match.id)
    assert_legible(player, [200])
    player.click("Look back")
    read_at(player, 200)
    assert_legible(player, [200])


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.parametrize("size", [150, 200])
@pytest.mark.slow
def test_the_prompt_the_scores_and_the_latest_remark_are_in_sight(player, game_id, size):
    read_at(player, size)
    sit_at(player, under_way(player, game_id, USUAL))
    player.settle()
    table, board = player.table, player.table.board
    for part in filter(None, [table.prompt, board.glance or board.side]):
        assert player.window.rect().contains(
            QRect(part.mapTo(player.window, QPoint()), part.size())
        )
    assert table.commentary.mapTo(player.window, QPoint()).y() < player.window.height() - 40


def test_the_check_finds_text_that_is_clipped_overlapping_or_too_small(player):
    def found(*makers):
        sheet = QWidget(player.window)
        sheet.resize(300, 100)
        for make, place in makers:
            part = make()
            part.setParent(sheet)
            part.setGeometry(*place)
        sheet.show()
        return texts_on(sheet)

    def faults(*makers):
        return [fault.split(":")[0] for fault in faults_in(found(*makers))]

    long = "A sentence that is too long for its room"
    assert faults((lambda: Line(long), (0, 0, 90, 30))) == ["Clipped"]
    assert faults((lambda: Label(long), (0, 0, 90, 30))) == ["Clipped"]
    assert faults((lambda: Line(long), (200, 0, 400, 30))) == ["Clipped"]
    assert faults(*[(lambda: Line("Twice"), (0, 0, 90, 30))] * 2) == ["Overlapping"]
    texts = found((lambda: Line("Fixed", theme.BODY), (0, 0, 90, 30)))
    assert len(list(stunted(texts, texts, 1.5))) == 1


def test_the_rack_the_notebook_and_a_card_that_is_held_up_grow(player):
    def sizes(game_id, open_it, size_of):
        found = []
        for per_cent in (100, 200):
            read_at(player, per_cent)
            sit_at(player, under_way(player, game_id, USUAL))
            follow(player, open_it)
            found.append(size_of())
        return found[1] / found[0]

    def shown_card():
        canvas = player.table.board.canvas
        return canvas.places_of(canvas.scene.exhibit)[0].height() * canvas.zoom

    assert sizes("scrabble", "", lambda: player.find("Rack 1").width()) > 1.4
    assert sizes("cluedo", "Notebook", lambda: player.find("Rope, Mum").height()) > 1.6
    assert sizes("cluedo", "", shown_card) > 1.5


def test_a_family_of_forty_can_all_enter_a_cup(player):
    for number in range(40):
        player.store.family.welcome(f"Cousin {number} Smith")
    follow(player, "Games night > Cup")
    for number in (39, 20, 0):
        player.click(f"Cousin {number} Smith")
    assert not list(faults_in(texts_on(player.window.current)))
    player.click("Make the draw")
    assert len(player.window.current.cup.entrants) == 3


def is_in_sight(button):
    return button.visibleRegion().boundingRect() == button.rect()


def test_the_button_that_goes_on_needs_no_scrolling(player):
    sit_at(player, under_way(player, "dice-football", USUAL))
    read_at(player, 200)
    player.click("Put it right")
    assert is_in_sight(player.find("Everyone agrees"))
    player.press("Escape")
    player.table.conductor.play(0, Concede())
    player.wait_for_the_result()
    assert is_in_sight(player.find("Play again"))


def test_a_rulings_ribbon_grows_with_the_next_players_print(player):
    sit_at(player, under_way(player, "dice-football", USUAL))
    follow(player, "Put it right > Everyone agrees")
    read_at(player, 200)
    ribbon = player.table.findChild(Ribbon)
    assert ribbon.isVisible()
    assert ribbon.height() >= ribbon.heightForWidth(ribbon.width())


def test_a_charts_axis_has_room_for_its_widest_figure(qtbot):
    lines = [[0, 37, -3], [5, 12, 20]]
    chart = FortunesChart("Money", "Round", company("A", "B"), lines, lambda n: f"{n / 4:g}")
    qtbot.addWidget(chart)
    chart.resize(500, 300)
    chart.show()
    texts = texts_on(chart)
    assert {"7.5", "-2.5"} <= {text.words for text in texts}
    assert not list(faults_in(texts))


def test_a_sentence_shows_what_is_being_typed(player):
    sit_at(player, under_way(player, "scrabble", USUAL, 0))
    follow(player, "Put it right > “Santa” is allowed in this game")
    player.type("Type it in", "zonko", enter=False)
    assert "“zonko”" in {text.words for text in texts_on(player.window.current)}


def test_a_saved_games_long_title_gives_way_to_its_date(player):
    match = under_way(player, "dice-football", USUAL)
    player.store.matches.rename(match.id, "The great Boxing Day grudge match, second leg")
    player.program.shelf()
    player.settle()
    [date] = (text for text in texts_on(player.window.current) if text.words.startswith("Today"))
    assert date.is_whole
