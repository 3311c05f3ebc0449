"""A first case, from the deal to the accusation."""

from collections.abc import Callable

from compendium.engine import Lesson, Tip
from compendium_games.cluedo.rules.evidence import FILE
from compendium_games.cluedo.rules.notebook import Notebook
from compendium_games.cluedo.rules.state import Stage
from compendium_games.cluedo.rules.view import CluedoView


def _at(stage: Stage, asked: int = 0, heard: int = 0) -> Callable[[CluedoView], bool]:
    """That stage of a turn, once the learner and the others have made so many suggestions."""

    def has_come(view: CluedoView) -> bool:
        own = [enquiry.seat == view.seat for enquiry in view.public.enquiries]
        return view.public.stage == stage and sum(own) >= asked and own.count(False) >= heard

    return has_come


def _was_shown_a_card(view: CluedoView) -> bool:
    return view.public.stage == "closing" and view.public.has_asked and bool(view.shown[-1])


def _is_solved(view: CluedoView) -> bool:
    notebook = Notebook(view)
    in_the_file = [card for card in view.public.cards if notebook.mark(card, FILE)]
    return len(in_the_file) == 3 and view.public.stage != "showing"


LESSON = Lesson(
    seed=279,
    opponents=("easy", "easy"),
    house={"characters": "in_order", "notebook": "deduces"},
    tips=(
        Tip(
            "Three cards are hidden in the case file: who did it, with what, and where. "
            "Your own cards cannot be in there. Throw the dice!",
            _at("starting"),
        ),
        Tip("Everywhere that you can go is lit up. Press a lit room to walk in.", _at("walking")),
        Tip(
            "Have a guess! Pick a person and a weapon that are not yours, then press Suggest. "
            "Anyone who holds one of them must show you.",
            _at("suggesting"),
        ),
        Tip(
            "A card that you are shown cannot be in the file, so your notebook crosses it off. "
            "Now end your turn.",
            _was_shown_a_card,
        ),
        Tip(
            "Listen to the others too. Press Log to see what they asked, and who could not help. "
            "Then throw again.",
            _at("starting", heard=1),
        ),
        Tip("Rooms are cards too. Go to one that you have not crossed off.", _at("walking", 1)),
        Tip(
            "A tip-off! Mrs White was seen with the candlestick. Suggest them, in room after room, "
            "until nobody can help.",
            _at("suggesting", 1),
        ),
    ),
    finale=Tip(
        "You have solved it! Your notebook has three red ticks, under Case file. "
        "Press Accuse, and pick the cards that say “In the file”.",
        _is_solved,
    ),
    farewell=(
        "In a real game, accuse only when you are sure: if you are wrong, you are out. "
        "A notebook works things out for you only if you ask it to, at set-up."
    ),
)
