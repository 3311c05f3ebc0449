"""Everything on the table in words, for a screen reader."""

from compendium.engine import counted
from compendium_games.pools.board.coupon import standing
from compendium_games.pools.board.pieces import place_name
from compendium_games.pools.board.pool import cards_left, in_place
from compendium_games.pools.board.scene import Scene
from compendium_games.pools.rules.coupons import COUPONS
from compendium_games.pools.rules.money import figure, tokens
from compendium_games.pools.rules.state import TRANSACTOR


def _sentences(*parts: object) -> str:
    return ". ".join(str(part) for part in parts if part)


def name_place(scene: Scene, place: int) -> str:
    state, holder = scene.state, scene.state.places[place]
    title = place_name(place) if place == TRANSACTOR else f"Coupon {place}, {place_name(place)}"
    if holder is None:
        return _sentences(title, "To be drawn" if place in state.pack else "Empty place")
    player, owes, owed = state.players[holder], state.owes(holder), state.is_owed(holder)
    return _sentences(
        title,
        scene.everyone[holder].name,
        standing(scene, holder),
        scene.tag(place).removesuffix("!"),
        f"Holds {tokens(player.tokens)}",
        owes and f"Owes {tokens(owes)}",
        owed and f"Is owed {tokens(owed)}",
        player.is_member and counted(player.pools, "pool"),
        player.is_member and counted(player.right_forecasts, "right forecast"),
        player.line and f"Staked {tokens(player.stake)}, from line {player.line}",
        player.forecast and f"Forecasts {player.forecast}",
    )


def describe_stakes(company: int) -> str:
    stakes = ", ".join(figure(stake) for stake in COUPONS[company].stakes.values())
    return f"The stakes for throws of 1 to 6 are {stakes}."


def name_part(scene: Scene, company: int) -> str:
    state = scene.state
    if state.face_down:
        return f"Card {company}, " + ("face down" if company in state.face_down else "not there")
    return _sentences(
        f"Pool place {company}, {place_name(company)}",
        f"Holds {tokens(in_place(state, company))}",
        company == state.covered and "Covered by the Transactor",
    )


def name_hub(scene: Scene, card: int) -> str:
    if scene.state.face_down:
        return name_part(scene, card)
    return f"The die, showing {scene.face}. The common pool holds {tokens(scene.state.pool)}"


def name_pile(scene: Scene, company: int) -> str:
    left = counted(cards_left(scene.state, company), "card")
    pays = company in scene.pays and f"If right, you gain about {tokens(scene.pays[company])}"
    return _sentences(f"Forecast {company}, {place_name(company)}", f"{left} left", pays)
