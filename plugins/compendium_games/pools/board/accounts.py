"""The Pools' part of the result screen: everyone's tokens, the stand-ins' included."""

from PySide6.QtWidgets import QWidget

from compendium.engine import counted, listed
from compendium.kit import paint
from compendium.kit.chart import FortunesChart
from compendium.kit.layout import column, holding
from compendium.kit.ruled import Cell, Column, Row, RuledTable
from compendium_games.pools.board.pieces import company_cell, place_name
from compendium_games.pools.rules import ending
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import STARTING_TOKENS
from compendium_games.pools.rules.view import PoolsView

_COLUMNS = (
    Column("At the table", 0, paint.LEFT),
    Column("Company", 166, paint.LEFT),
    Column("Pools", 46),
    Column("Forecasts", 66),
    Column("Tokens", 54),
    Column("Loans", 58),
    Column("In all", 58),
)


def _account(view: PoolsView, number: int, *, won: bool) -> Row:
    state, seat = view.state, view.everyone[number]
    player, place = state.players[number], state.places.index(number)
    loans, worth = state.is_owed(number) - state.owes(number), state.worths()[number]
    name = seat.name + ("" if seat.people else " (computer)")
    own = state.companies(number)
    company = f"Nos. {listed(map(str, own))}" if len(own) > 1 else place_name(place)
    cells = (
        Cell(seat.name, tokens=(seat.token,)),
        company_cell(company, place),
        Cell(str(player.pools) if player.is_member else "–"),
        Cell(str(player.right_forecasts) if player.is_member else "–"),
        Cell(figure(player.tokens)),
        Cell("+" * (loans > 0) + figure(loans) if loans else "–"),
        Cell(figure(worth)),
    )
    spoken = (
        f"{name}, {company}: {counted(player.pools, 'pool')}, "
        f"{counted(player.right_forecasts, 'right forecast')}, {tokens(worth)} once debts are paid"
    )
    return Row(cells, spoken, won)


def accounts(view: PoolsView) -> QWidget | None:
    state = view.state
    if not state.ledger:
        return None
    lines = [
        [STARTING_TOKENS, *(transaction.worths[number] for transaction in state.ledger)]
        for number in range(len(state.players))
    ]
    chart = FortunesChart("Everyone’s tokens", "Transactions", view.everyone, lines, figure)
    placings = ending.placings(state, view.house)
    order = sorted(range(len(state.players)), key=placings.__getitem__)
    table = RuledTable("Accounts", _COLUMNS, len(order))
    table.show_rows([_account(view, number, won=placings[number] == 1) for number in order])
    return holding(column().add(chart, grow=1).add(table))
