import pytest
from pypdf import PdfReader

from compendium.engine import Chance
from compendium.engine.cup import Cup
from compendium.engine.discovery import installed_games, load_game
from compendium.engine.simulation import computer_company
from compendium.shell.sheets.printing import house_rules_printout, printouts_of, save_pdf
from compendium.testing import company
from tests.written import our_rules


def pages(path):
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.fixture
def pdf(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "compendium.shell.sheets.printing.file_to_save", lambda *_: tmp_path / "sheet.pdf"
    )
    return tmp_path / "sheet.pdf"


def test_our_house_rules_are_saved_for_the_box_lid(player, pdf):
    player.sit_down("monopoly", land_on_go=400)
    for name in ("Rules", "Print, or save", "Save as PDF: Monopoly: in this house"):
        player.click(name)
    assert "£400forlandingonGO:on" in pages(pdf)[0]


def test_many_house_rules_run_on_to_another_page(qapp, pdf):
    game, chance = load_game("monopoly"), Chance(1)
    house = game.house_rules(
        {key: rule.sample(chance) for key, rule in game.house_rules.declared().items()}
    )
    save_pdf(house_rules_printout(game, house, company("Mum", "Dad")), pdf)
    assert "Inallelse" in pages(pdf)[1:][-1]


def test_the_bracket_names_all_64(player, toy, pdf):
    entrants = computer_company(["random"] * 64)
    player.program.cup(player.store.cups.start(Cup.drawn("toy", entrants, {}, 1)))
    player.settle()
    player.click("Print")
    player.click("Save as PDF")
    [page] = pages(pdf)
    assert all(seat.name.replace(" ", "") in page for seat in entrants)


@pytest.mark.parametrize("game_id", installed_games())
@pytest.mark.slow
def test_every_games_sheets_can_be_saved(qapp, game_id, pdf):
    game = load_game(game_id)
    for preset in game.presets:
        for printout in printouts_of(game, game.preset(preset), company("Zoë", "<b>Dad</b>")):
            save_pdf(printout, pdf)
            assert [printout.title.replace(" ", "") in page for page in pages(pdf)] == [True] * len(
                printout.pages
            )


@pytest.mark.parametrize("game_id", installed_games())
def test_sheets_can_be_seen_before_anyone_has_sat_down(player, game_id):
    player.program.set_up(installed_games()[game_id])
    player.settle()
    for name in ("Done", "Rules", "Print, or save"):
        player.click(name)
    assert player.can_see("Save as PDF")


def test_a_written_rule_is_in_the_rulebook_and_on_the_sheet(player, purses, pdf):
    player.sit_down("purses", our_rules=our_rules({"name": "Perk", "amount": "wage", "times": 2}))
    player.click("Rules")
    assert "Perk\nThe wage is doubled." in player.words()
    for name in ("Print, or save", "Save as PDF"):
        player.click(name)
    assert "Thewageisdoubled." in pages(pdf)[0]
