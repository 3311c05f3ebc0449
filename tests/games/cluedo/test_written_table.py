"""Written rules, rulings and the added house rules, at the real table."""

from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules.moves import TakePassage
from tests.games.cluedo.moment import cluedo
from tests.games.cluedo.test_table import notebook_first, pick, sit_at, state, title, written
from tests.written import idea, our_rules, ruling


def put_right(player, who=None, **effect):
    player.table.conductor.change(lambda: ruling(player.match, who, **effect))
    player.wait_for_a_person()


def test_the_board_follows_each_kind_of_ruling(player):
    sit_at(player, cluedo())
    put_right(player, "Dad", do="go_to", room="hall")
    put_right(player, "Ellie", do="miss_turns", turns=2)
    put_right(player, "Mum", do="reveal_hand")
    put_right(player, "Dad", do="take_turn")
    put_right(player, "Dad", do="go_anywhere")
    for words in (
        "Mrs White: Hall",
        "Misses 2 turns",
        "Mum showed everyone",
        "Study, within reach",
    ):
        assert words in written(player)
    player.click(player.table.board.canvas.spots["study"])
    assert state(player).public.here == "study"


def test_a_card_seen_by_a_ruling_waits_behind_the_curtain(player):
    sit_at(player, cluedo())
    put_right(player, "Ellie", do="see_card", other={"person": "Dad"})
    assert "to Ellie." not in written(player)
    player.click("I’m Ellie")
    assert f"{title(state(player).glimpsed[0])}, Dad: yes" in written(player)
    assert "to Ellie." in written(player)


def test_a_face_down_card_is_held_up_for_the_asker_alone(player):
    game = cluedo("Mum", "Ellie", face_down=4)
    sit_at(player, game.entering("Mum", game.state.file[2]))
    pick(player, game.state.file)
    player.click("Suggest")
    assert "lies face down" not in written(player)
    player.click("I’m Mum")
    assert player.table.board.canvas.scene.exhibit.cards == state(player).glimpsed
    assert "lies face down" in written(player)
    player.click("End my turn")
    assert "lies face down" not in written(player)
    assert "Face down, you see" not in written(player)


def test_a_card_collected_in_the_modern_house_leads_on_to_a_suggestion(player):
    game = cluedo("Mum", "Ellie", cards_in_rooms=True).with_pawns(scarlett="study")
    sit_at(player, game.play("Mum", TakePassage()))
    notebook_first(player)
    assert "Kitchen, with 1 card" in written(player)
    player.click("Suggest…")
    assert player.table.board.picker


def test_barred_buttons_name_the_rule(player):
    rules = our_rules({"name": "Hush", "bar": "suggest"}, {"name": "Wait", "bar": "accuse"})
    sit_at(player, cluedo(our_rules=rules).entering("Mum", "hall"))
    whys = {action.label: action.why_not for action in player.table.board.buttons(0)}
    assert (whys["Suggest…"][:6], whys["Accuse…"][:6]) == ("“Hush”", "“Wait”")
    assert player.table.board.picker is None


def test_a_longer_walk_is_what_the_prompt_says(player):
    sit_at(player, cluedo(**idea(House, "Long legs")))
    player.click("Throw the dice")
    assert f"you have {sum(state(player).public.dice) + 3} steps" in player.words()


def test_the_board_stands_while_a_rule_waits_for_a_choice(player):
    rule = {"when": "enters_room", "may": True, "then": [{"do": "go_to", "room": "hall"}]}
    sit_at(player, cluedo(our_rules=our_rules(rule)).with_pawns(scarlett="study"))
    player.lift_curtain()
    player.click("Secret passage")
    assert player.match.asking
    assert "Miss Scarlett: Kitchen" in written(player)
