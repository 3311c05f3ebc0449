"""Putting up houses and hotels, and selling them back."""

from msgspec.structs import replace

from compendium.engine import with_item
from compendium_games.monopoly.house_rules import House
from compendium_games.monopoly.rules import deeds, tariff
from compendium_games.monopoly.rules.events import AuctionOpened, BidMade, Built, SoldBuildings
from compendium_games.monopoly.rules.moves import Build, BuildOnEach, ClearSet, Place, SellBuilding
from compendium_games.monopoly.rules.play import Play
from compendium_games.monopoly.rules.squares import GROUP_OF, HOTEL, SQUARES
from compendium_games.monopoly.rules.state import BANK, Auction, Deal, Placing, Public

NOT_NOW = "Wait for your turn, or for a gap between turns."


def is_ready_for_hotel(public: Public, house: House, site: int) -> bool:
    return public.buildings[site] == house.houses_before_hotel


def _stock(public: Public, hotel: bool) -> int:
    return public.hotels_left if hotel else public.houses_left


def _why_set_is_closed(
    public: Public, house: House, seat: int, group: tuple[int, ...]
) -> str | None:
    if not public.mortgaged.isdisjoint(group):
        return "Redeem the mortgages in its set first."
    if house.build_only_where_landed and public.players[seat].at not in group:
        return "In this house, you build only on the set where you stand."
    return None


def _why_site_is_full(public: Public, house: House, site: int, fewest: int) -> str | None:
    """`fewest` is what stands on the least built street of its set."""
    standing = public.buildings[site]
    if standing == HOTEL:
        return f"A site holds only one {house.board.hotel.one}."
    if house.even_building and standing > fewest:
        return "Build evenly: the rest of the set must catch up first."
    hotel = standing == house.houses_before_hotel
    if house.building_limit and _stock(public, hotel) <= 0:
        return f"The bank has no {house.board.building(hotel).many} left."
    return None


def _why_no_room(public: Public, house: House, seat: int, site: int) -> str | None:
    """Why this site of the player's cannot take a building, whatever their cash."""
    if SQUARES[site].kind != "street":
        return "Only streets can be built on."
    group = deeds.holding(public, site)
    if group != GROUP_OF[site] and not house.build_without_set:
        return "You need every street in the set."
    fewest, _ = deeds.least_built_of(public, group)
    return _why_set_is_closed(public, house, seat, group) or _why_site_is_full(
        public, house, site, fewest
    )


def why_not_stand(public: Public, house: House, site: int) -> str | None:
    """Why no building can be on a site at all, however it came there."""
    if SQUARES[site].kind != "street" or public.owners[site] == BANK:
        return "Only a street that has an owner can be built on."
    needed = (site,) if house.build_without_set else GROUP_OF[site]
    if any(public.owners[other] != public.owners[site] for other in needed):
        return "Its owner needs every street in the set."
    return None if public.mortgaged.isdisjoint(needed) else "There is a mortgage to lift first."


def plots(public: Public, house: House, seat: int, hotel: bool | None = None) -> list[int]:
    """The sites where a player has room for a building: a hotel, a house, or either."""
    found: list[int] = []
    for group in deeds.sets_to_build_on(public, house, seat):
        if _why_set_is_closed(public, house, seat, group):
            continue
        fewest, in_line = deeds.least_built_of(public, group)
        if not house.even_building:
            found += [site for site in group if not _why_site_is_full(public, house, site, fewest)]
        # The streets that are next in line all stand alike, so the first speaks for the rest.
        elif fewest < HOTEL and not _why_site_is_full(public, house, in_line[0], fewest):
            found += in_line
    if hotel is None:
        return found
    return [site for site in found if hotel == is_ready_for_hotel(public, house, site)]


def why_barred(public: Public, house: House, seat: int, site: int) -> str | None:
    if not house.ours:
        return None
    hotel = is_ready_for_hotel(public, house, site)
    return house.ours.barred("build", public, seat, site=site, hotel=hotel)


def can_afford_to_build(public: Public, house: House, seat: int, hotel: bool | None = None) -> bool:
    cash = public.players[seat].cash
    for site in plots(public, house, seat, hotel):
        cost = tariff.building_cost(public, house, seat, site)
        if cost <= cash and not why_barred(public, house, seat, site):
            return True
    return False


def _contenders(public: Public, house: House, seat: int, site: int) -> list[int]:
    """Everyone who could use the building wanted here, if the bank has too few for one each."""
    hotel = is_ready_for_hotel(public, house, site)
    if not house.building_limit or _stock(public, hotel) >= len(public.players):
        return []
    able = [s for s in public.clockwise(seat) if can_afford_to_build(public, house, s, hotel)]
    return able if len(able) > _stock(public, hotel) else []


def why_not_build(public: Public, house: House, seat: int, move: Build) -> str | None:
    if not deeds.owns(public, seat, move.site):
        return deeds.NOT_YOURS
    if why := _why_no_room(public, house, seat, move.site) or why_barred(
        public, house, seat, move.site
    ):
        return why
    if public.players[seat].cash < (cost := tariff.building_cost(public, house, seat, move.site)):
        return f"You need {house.money(cost)} to build there."
    if not public.is_free_to_deal(seat):
        return NOT_NOW
    if not house.auctions and seat != public.mover and _contenders(public, house, seat, move.site):
        return "The last buildings go in turn order. Wait for your turn."
    return None


def least_built(public: Public, site: int) -> list[int]:
    """The streets of a set that are next in line when it is built up evenly."""
    return list(deeds.least_built_of(public, deeds.holding(public, site))[1])


def why_not_build_on_each(public: Public, house: House, seat: int, move: BuildOnEach) -> str | None:
    """Whether they can be built on one after another, with no auction."""
    if not deeds.owns(public, seat, move.site):
        return deeds.NOT_YOURS
    sites = least_built(public, move.site)
    cost = sum(tariff.building_cost(public, house, seat, site) for site in sites)
    bars = filter(None, (why_barred(public, house, seat, site) for site in sites))
    if why := _why_no_room(public, house, seat, sites[0]) or next(bars, None):
        return why
    if public.players[seat].cash < cost:
        return f"You need {house.money(cost)} to build on each."
    left_for_last = _stock(public, is_ready_for_hotel(public, house, sites[0])) - len(sites) + 1
    if house.building_limit and left_for_last < len(public.players):
        return "The bank is running short, so build one at a time."
    return None if public.is_free_to_deal(seat) else NOT_NOW


def build_on_each(play: Play, seat: int, move: BuildOnEach) -> None:
    for site in least_built(play.public, move.site):
        # Under written rules, one building can change the price of the next, or bar it.
        if why_not_build(play.public, play.house, seat, Build(site)) is None:
            build(play, seat, Build(site))


def build(play: Play, seat: int, move: Build) -> None:
    public, house = play.public, play.house
    cost = play.amount("building_cost", SQUARES[move.site].house_cost, seat, site=move.site)
    bidders = _contenders(public, house, seat, move.site) if house.auctions else []
    if bidders:
        hotel = is_ready_for_hotel(public, house, move.site)
        play.schedule(Auction(bidders[1], move.site, tuple(bidders), cost, seat, builder=seat))
        play.tell(AuctionOpened(move.site, "hotel" if hotel else "house"))
        play.tell(BidMade(seat, cost))
    else:
        play.pay(seat, BANK, cost, "deal")
        put_up(play, seat, move.site, cost)


def put_up(play: Play, seat: int, site: int, price: int) -> None:
    hotel = is_ready_for_hotel(play.public, play.house, site)
    set_buildings(play, site, HOTEL if hotel else play.public.buildings[site] + 1)
    play.tell(Built(seat, site, hotel, price))
    play.moment("builds", seat, site=site, hotel=hotel, sum=price)


def why_not_place(public: Public, house: House, seat: int, move: Place) -> str | None:
    placing = public.task
    if not isinstance(placing, Placing) or placing.seat != seat:
        return "You have no building to place."
    return None if move.site in plots(public, house, seat, placing.hotel) else "It cannot go there."


def place(play: Play, seat: int, move: Place) -> None:
    play.finish_task()
    put_up(play, seat, move.site, 0)


def why_not_raise_money(public: Public) -> str | None:
    """Selling and mortgaging are open at any time, unless they could undo business in hand."""
    task = public.task
    if isinstance(task, Deal):
        return "The offer must be answered first."
    if isinstance(task, Placing) or (isinstance(task, Auction) and task.builder is not None):
        return "The building under the hammer must be placed first."
    return None


def why_not_sell(public: Public, house: House, seat: int, move: SellBuilding) -> str | None:
    if not deeds.owns(public, seat, move.site):
        return deeds.NOT_YOURS
    standing = public.buildings[move.site]
    if not standing:
        return "There is nothing to sell there."
    if house.even_building and standing < max(deeds.buildings_in_set(public, move.site)):
        return "Sell evenly: start with the site that has most."
    if (
        standing == HOTEL
        and house.building_limit
        and public.houses_left < house.houses_before_hotel
    ):
        houses, a_hotel = house.board.house.many, house.board.hotel.a
        return f"The bank has too few {houses} to break up {a_hotel}. Sell the whole set instead."
    return why_not_raise_money(public)


def sell(play: Play, seat: int, move: SellBuilding) -> None:
    standing = play.public.buildings[move.site]
    amount = tariff.building_refund(play.public, play.house, move.site)
    left = play.house.houses_before_hotel if standing == HOTEL else standing - 1
    set_buildings(play, move.site, left)
    play.pay(BANK, seat, amount, "deal")
    play.tell(SoldBuildings(seat, move.site, amount))


def clearing_price(public: Public, house: House, site: int) -> int:
    streets = deeds.holding(public, site)
    return sum(deeds.buildings_raise(public, house, other) for other in streets)


def why_not_clear(public: Public, house: House, seat: int, move: ClearSet) -> str | None:
    if not deeds.owns(public, seat, move.site):
        return deeds.NOT_YOURS
    if not deeds.is_built_on(public, move.site):
        return "There is nothing to sell there."
    return why_not_raise_money(public)


def clear(play: Play, seat: int, move: ClearSet) -> None:
    amount = clearing_price(play.public, play.house, move.site)
    for site in deeds.holding(play.public, move.site):
        set_buildings(play, site, 0)
    play.pay(BANK, seat, amount, "deal")
    play.tell(SoldBuildings(seat, move.site, amount, whole_set=True))


def set_buildings(play: Play, site: int, standing: int) -> None:
    public = play.public
    hotels_back, houses_back = divmod(public.buildings[site], HOTEL)
    hotels_out, houses_out = divmod(standing, HOTEL)
    play.public = replace(
        public,
        buildings=with_item(public.buildings, site, standing),
        houses_left=public.houses_left + houses_back - houses_out,
        hotels_left=public.hotels_left + hotels_back - hotels_out,
    )
