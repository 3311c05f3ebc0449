"""Chance and Community Chest."""

from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import deeds
from compendium_games.monopoly.rules.editions import Card
from compendium_games.monopoly.rules.events import Drew
from compendium_games.monopoly.rules.moves import AnswerCard
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import HOTEL, SQUARES, ahead_of, steps_between
from compendium_games.monopoly.rules.state import BANK, Debt, Draw, Gamble, Public
from compendium_games.monopoly.rules.taxes import collector
from compendium_games.monopoly.rules.walking import send_to_jail, walk


def draw(play: Play, seat: int, deck: str) -> None:
    number = play.decks[deck][0]
    play.decks = {**play.decks, deck: play.decks[deck][1:]}
    play.tell(Drew(seat, number))
    play.moment("draws", seat, deck=deck)
    card = play.house.board.cards[number]
    if card.effect == "jail_card":
        play.change_player(seat, passes=(*play.public.players[seat].passes, number))
    else:
        put_back(play, number)
        _obey(play, seat, card)


def put_back(play: Play, number: int) -> None:
    deck = play.house.board.cards[number].deck
    cards = (*play.decks[deck], number)
    if play.house.reshuffle_cards:
        cards = play.chance.shuffled(cards)
    play.decks = {**play.decks, deck: cards}


def give_back_pass(play: Play, seat: int) -> None:
    card, *kept = play.public.players[seat].passes
    play.change_player(seat, passes=tuple(kept))
    put_back(play, card)


def _obey(play: Play, seat: int, card: Card) -> None:
    others = play.public.clockwise(seat)[1:]
    match card.effect, card.numbers:
        case "collect", [amount]:
            play.pay(BANK, seat, play.amount("card_prize", amount, seat), "card")
        case "collect_from_each", [amount]:
            prize = play.amount("card_prize", amount, seat)
            play.schedule(*(Debt(giver, seat, prize, "card") for giver in others))
        case "pay", [amount]:
            _fine(play, seat, amount)
        case "pay_each", [amount]:
            fine = play.amount("card_fine", amount, seat)
            play.schedule(*(Debt(seat, taker, fine, "card") for taker in others))
        case "repairs", [a_house, a_hotel]:
            public = play.public
            standing = [public.buildings[site] for site in deeds.deeds_of(public.owners, seat)]
            _fine(play, seat, sum(a_hotel if n == HOTEL else n * a_house for n in standing))
        case "pay_or_draw", [amount]:
            play.schedule(Gamble(seat, amount))
        case _:
            _travel(play, seat, card)


def _travel(play: Play, seat: int, card: Card) -> None:
    here = play.public.players[seat].at
    match card.effect, card.numbers:
        case "advance", [square]:
            walk(play, seat, steps_between(here, square))
        case "go_back_to", [square]:
            walk(play, seat, -steps_between(square, here))
        case "move_by", [steps]:
            walk(play, seat, steps)
        case "next_station" | "next_utility", [rent_times]:
            kind = card.effect.removeprefix("next_")
            nearest = next(site for site in ahead_of(here) if SQUARES[site].kind == kind)
            walk(play, seat, steps_between(here, nearest), rent_times)
        case "go_to_jail", []:
            send_to_jail(play, seat)
        case _:
            raise ValueError(f"A card has an unknown effect, {card.effect}")


def _fine(play: Play, seat: int, amount: int) -> None:
    fine = play.amount("card_fine", amount, seat)
    play.schedule(Debt(seat, collector(play.house, "card"), fine, "card"))


def why_not_answer(public: Public, house: House, seat: int, move: AnswerCard) -> str | None:
    if isinstance(public.task, Gamble) and public.task.seat == seat:
        return None
    return "No card is waiting for your answer."


def answer(play: Play, seat: int, move: AnswerCard) -> None:
    gamble = play.public.task
    assert isinstance(gamble, Gamble)
    play.finish_task()
    if move.gamble:
        play.schedule(Draw(seat, "chance"))
    else:
        _fine(play, seat, gamble.fine)
