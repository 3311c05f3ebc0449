from PySide6.QtWidgets import QWidget

from compendium.engine import Concede
from compendium.engine.cup import Cup
from compendium.testing import company


def test_the_book_follows_a_cup_winner_through_a_rename_and_a_merge(player, toy):
    store = player.store
    for name in ("Mum", "Dad", "Ellie"):
        store.family.welcome(name)
    cup = store.cups.open(
        store.cups.start(Cup.drawn("toy", company("Mum", "Dad", "Ellie"), {}, 1, fee=2))
    )
    while cup.winner is None:
        cup = store.cups.draw_next_round(1) if cup.awaits_draw else cup
        store.matches.open(store.cups.match_for(1, 0)).play(1, Concede())
        cup = store.cups.open(1)
    winner = cup.entrants[cup.winner].name
    player.click("Family")
    player.type("Name", "Champ")
    player.click(f"Rename {winner}")
    player.type(f"Rename {winner}", "Typo")
    for name in ("Merge Typo", "Champ", "Merge into Champ", "Close", "Record book"):
        player.click(name)
    assert player.find("Champ has won", QWidget)
    for tab, words in (
        ("Head to head", "1 – 0"),
        ("Records", "Furthest"),
        ("Trophies", "Champ\nToy Cup, 3 entrants"),
    ):
        player.click(tab)
        assert words in player.words()
    player.choose("Game", "Monopoly")
    assert "Finish a game" in player.words()
