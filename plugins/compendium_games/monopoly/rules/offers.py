"""The moves open to a player, in the words of their buttons."""

from collections.abc import Iterator

from compendium.engine import Offer, pounds
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import (
    building,
    buying,
    deeds,
    loans,
    mortgages,
    moves,
    referee,
)
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SQUARES, set_name
from compendium_games.monopoly.rules.state import Auction, Deal, Debt, Gamble, Placing, Sale, Table

BID_STEP = 10


def offers(table: Table, house: House, seat: int) -> list[Offer]:
    """What the game is waiting for first, and then what is done from the player's own card."""
    candidates = [*_decisions(table, house, seat), *_housekeeping(table, house, seat)]
    legal = [o for o in candidates if referee.why_not(table, house, seat, o.move) is None]
    if isinstance(table.task, Debt) and table.task.seat == seat and legal[0].on_board:
        # The gentlest way to raise money gets the main button.
        legal[0] = Offer(legal[0].move, legal[0].label)
    return legal


def _decisions(table: Table, house: House, seat: int) -> Iterator[Offer]:
    match table.task:
        case None if table.to_throw:
            jailed = table.players[seat].jailed
            yield Offer(moves.UsePass(), "Use my pass")
            yield Offer(moves.Throw(), "Try for a double" if jailed else "Throw the dice")
            yield Offer(moves.PayFine(), f"Pay {pounds(house.jail_fine)}")
        case None:
            yield Offer(moves.EndTurn(), "Pass the dice")
        case Sale(site=site):
            yield Offer(moves.Buy(), f"Buy it for {pounds(SQUARES[site].price)}")
            yield Offer(moves.Decline(), "Auction it" if house.auctions else "Leave it")
        case Auction() as auction:
            least = buying.least_bid(table, house, auction, seat)
            amount = min(max(least, auction.bid + BID_STEP), table.players[seat].cash)
            yield Offer(moves.Bid(amount), f"Bid {pounds(amount)}")
            yield Offer(moves.DropOut(), "Drop out")
        case Placing(hotel=hotel):
            for number, site in enumerate(building.plots(table, house, seat, hotel)):
                yield Offer(moves.Place(site), f"On {SQUARES[site].name}", on_board=number > 0)
        case Gamble(fine=fine):
            yield Offer(moves.AnswerCard(gamble=False), f"Pay {pounds(fine)}")
            yield Offer(moves.AnswerCard(gamble=True), "Take a Chance")
        case Deal(proposer=proposer):
            yield Offer(moves.Accept(), "Accept")
            yield Offer(moves.Refuse(), "Withdraw" if seat == proposer else "No, thank you")
        case Debt():
            yield Offer(
                moves.GoBankrupt(), "Go bankrupt", confirm="Go bankrupt, and leave the game?"
            )


def _housekeeping(table: Table, house: House, seat: int) -> Iterator[Offer]:
    sets = deeds.whole_sets(table.owners, seat)
    held = sorted(deeds.deeds_of(table.owners, seat), key=lambda site: GROUP_OF[site] in sets)
    for site in held:
        square = SQUARES[site]
        label = f"Mortgage {square.name} for {pounds(square.mortgage)}"
        yield Offer(moves.Mortgage(site), label, on_board=True)
    for site in held:
        square = SQUARES[site]
        if table.buildings[site]:
            what = "the hotel" if table.buildings[site] == HOTEL else "a house"
            yield Offer(moves.SellBuilding(site), f"Sell {what} on {square.name}", on_board=True)
        if site in table.mortgaged:
            price = pounds(mortgages.redemption_price(table, house, site))
            yield Offer(moves.Redeem(site), f"Redeem {square.name} for {price}", on_board=True)
        yield Offer(moves.PayWithDeed(site), f"Pay with {square.name}", on_board=True)
    for first, *_ in sets:
        yield Offer(moves.ClearSet(first), f"Sell all on the {set_name(first)} set", on_board=True)
    for site in building.plots(table, house, seat):
        yield Offer(moves.Build(site), f"Build on {SQUARES[site].name}", on_board=True)
    for lender in range(len(table.players)):
        if amount := min(loans.owed(table, seat, lender), table.players[seat].cash):
            yield Offer(moves.Repay(lender, amount), f"Repay {pounds(amount)}", on_board=True)
    question = "Does everyone agree to stop now? The richest will win."
    yield Offer(moves.CashUp(), "Cash up", on_board=True, confirm=question)
