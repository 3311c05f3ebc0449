"""When the game ends, and who has won."""

from compendium.engine import places_by
from compendium_games.pools.house_rules import House
from compendium_games.pools.rules.events import Conceded, Ended, Returned
from compendium_games.pools.rules.play import Play
from compendium_games.pools.rules.state import POOLS_TO_END, TRANSACTIONS, Ending, Table


def after_transaction(table: Table, house: House) -> Ending | None:
    if any(player.pools >= POOLS_TO_END for player in table.players):
        return "six_pools"
    if house.ending == "seven_transactions" and len(table.ledger) >= TRANSACTIONS:
        return "seven_transactions"
    return None


def concede(play: Play, seat: int) -> None:
    play.tell(Conceded(seat))
    if _is_walkover(play.table):
        end_game(play, "conceded")


def _is_walkover(table: Table) -> bool:
    return len(table.gone) == table.seat_count - 1


def end_game(play: Play, why: Ending) -> None:
    if play.table.pool:
        play.tell(Returned())
    play.tell(Ended(why, winners(play.table, play.house)))


def scores(table: Table, house: House) -> tuple[int, ...]:
    """Every player's, in whatever decides the game."""
    if house.winner == "most_tokens":
        return table.worths()
    return tuple(player.pools for player in table.players)


def placings(table: Table, house: House) -> tuple[int, ...]:
    """Every player's: the members first, then a Transactor who never was one, then leavers."""
    points, worths = scores(table, house), table.worths()

    def merit(player: int) -> tuple[int, ...]:
        if player in table.gone:
            return (0, table.gone.index(player))
        if _is_walkover(table) and player < table.seat_count:
            return (3,)
        return (1 + table.players[player].is_member, points[player], worths[player])

    return places_by([merit(player) for player in range(len(table.players))])


def winners(table: Table, house: House) -> tuple[int, ...]:
    return tuple(player for player, place in enumerate(placings(table, house)) if place == 1)
