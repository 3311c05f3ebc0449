"""Plays a game through, and holds it at every step to the promises of the interface."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from compendium.engine import (
    Chance,
    CompendiumError,
    Concede,
    Game,
    HouseRules,
    IllegalMove,
    Move,
)
from compendium.engine.chance import derive_seed
from compendium.engine.codec import Codec
from compendium.engine.house_rules import Values, seat_key
from compendium.engine.match import Match
from compendium.engine.simulation import computer_company
from compendium.engine.viewpoint import Viewpoint
from compendium.engine.written.book import Book
from compendium.engine.written.house_rule import KEY
from compendium.engine.written.sampling import Sampler
from compendium.testing.declarations import faults_in
from compendium.testing.privacy import Privacy
from compendium.testing.taking_back import fault_in_taking_back

EFFORT = 0.05
"""Computers are checked for legality, not strength, so they need hardly think."""
CLOSE_WATCH = 150
SPOT_CHECKS = 37
"""The costly checks run at each of the first `CLOSE_WATCH` moves, then at one in this many."""
GLANCES = 20
MOST_OFFERS = 40
WRITTEN_MOVES = 300
"""Written rules may make a game endless, so one under them is followed no further."""


class ConformanceError(AssertionError):
    pass


class _NoSuchMove(Move, frozen=True, tag="testing.no_such_move"): ...


class Case(Struct, frozen=True):
    game: Game
    name: str
    levels: tuple[str, ...]
    house: Values
    seed: int
    meddle: bool = False
    """Also move out of turn, change rules in mid-game, and concede."""

    def __str__(self) -> str:
        return f"{self.game.description.id}-{self.name}-{len(self.levels)}-seats"


def cases(game: Game, random_houses: int = 4, seed: int = 0) -> list[Case]:
    """The fewest and the most players, under every preset and under random house rules."""
    about, levels = game.description, list(game.levels)[::-1]
    found = []
    for name in game.presets:
        house = game.preset(name)
        counts = [
            n
            for n in range(about.min_players, about.max_players + 1)
            if house.allows(n) and game.presets[name].suits(n)
        ]
        if not counts:
            raise ConformanceError(f"The preset {name} cannot be played by any number of players")
        for count in dict.fromkeys([counts[0], counts[-1]]):
            company = tuple((levels * count)[:count])
            found.append(
                Case(game, name, company, house.values, derive_seed(seed, f"{name}{count}"))
            )
    for count in dict.fromkeys([about.min_players, about.max_players]):
        for number in range(random_houses):
            own_seed = derive_seed(seed, f"{number}/{count}")
            chance = Chance(own_seed)
            company = tuple(chance.pick(levels) for _ in range(count))
            house = random_house(game, count, chance)
            found.append(
                Case(game, f"random{number}", company, house.values, own_seed, meddle=True)
            )
            if game.house_rules.writable() and number % 2 == 0:
                found.append(written_case(game, count, derive_seed(own_seed, "written"), number))
    return found


def written_case(game: Game, seats: int, seed: int, number: int = 0) -> Case:
    """Under rules written at random, with calls and rulings, and for half, random house rules."""
    chance, kind = Chance(seed), game.house_rules.writable()
    assert kind
    usual = game.preset().allows(seats) and chance.below(2)
    house = game.preset() if usual else random_house(game, seats, chance)
    values = house.updated({KEY: kind.sample(chance), "rulings": True}).values
    company = tuple(chance.pick(list(game.levels)) for _ in range(seats))
    return Case(game, f"written{number}", company, values, seed, meddle=True)


def random_house(game: Game, seats: int, chance: Chance) -> HouseRules:
    """About half the rules changed, in a way that this many computers can play under."""
    for _ in range(1000):
        house = game.house_rules(
            {
                seat_key(key, chance.below(seats) if rule.per_seat else None): rule.sample(chance)
                for key, rule in game.house_rules.declared().items()
                if key != KEY and chance.below(2)
            }
        )
        if house.allows(seats) and not house.people_only():
            return house
    raise ConformanceError(f"No house rules were found under which {seats} can play")


def check(case: Case) -> None:
    """Raise `ConformanceError`, naming the promise, if the game breaks one."""
    if fault := next(faults_in(case.game), None):
        raise ConformanceError(fault)
    inspector, privacy = _Inspector(case), Privacy(derive_seed(case.seed, "privacy"), EFFORT)
    for match in _play(case):
        inspector.inspect(match)
        privacy.watch(match)
    if inspector.has_secrets and not inspector.redealt:
        raise ConformanceError(f"{case}: the game has secrets, but `redeal` changes none")
    if privacy.is_a_sham:
        raise ConformanceError(
            f"{case}: turns are private, but nothing that one seat sees is hidden from another."
            " Leave secrets out of the others' views, and change them in `redeal`"
        )
    if match.result is None and not (match.rules.may_not_end or case.house.get(KEY)):
        raise ConformanceError(f"{case}: the game did not end within its move limit")
    for again in _play(case):
        if again.entry != match.journal[len(again.journal) - 1]:
            raise ConformanceError(f"{case}: the same seed gave a different game")
        if len(again.journal) > 1000:
            break
    _check_taking_back(case, match)
    match.rules.stats(Viewpoint(match).history())


def skim(case: Case) -> Match:
    """Much less than `check`, for many more games: invariants always, and secrets now and then."""
    inspector = _Inspector(case)
    for match in _play(case):
        inspector.glance(match)
    return match


def _check_taking_back(case: Case, match: Match) -> None:
    """At the start, somewhere in the middle, and into the end."""
    chance = Chance(derive_seed(case.seed, "taking back"))
    last = max(0, len(match.journal) - 2)
    for number in dict.fromkeys([0, chance.below(last + 1), last]):
        house = _changed_rules(match.at(number), chance) if case.meddle else None
        if fault := fault_in_taking_back(match, number, EFFORT, house):
            raise ConformanceError(f"{case}, after entry {number}: {fault}")


def _changed_rules(match: Match, chance: Chance) -> HouseRules | None:
    """A few rules changed at once, if the game will have that just now."""
    rules = [rule for rule in match.house.declared().values() if not rule.shapes_setup]
    rules = [rule for rule in rules if rule.key != KEY or match.book]
    changed = chance.shuffled(rules)[: 1 + chance.below(3)]
    with suppress(CompendiumError):
        house = match.house.updated({rule.key: rule.sample(chance) for rule in changed})
        if match.at(len(match.journal) - 1).change_rules(house):
            return house
    return None


def _play(case: Case) -> Iterator[Match]:
    """The match at its start, and after each change."""
    house = case.game.house_rules(case.house)
    match = Match.unsaved(case.game, computer_company(case.levels), house, case.seed)
    mischief = Chance(derive_seed(case.seed, "meddling"))
    yield match
    limit = min(match.rules.move_limit, WRITTEN_MOVES) if match.book else None
    while match.turn and match.position.moves < (limit or match.rules.move_limit):
        try:
            if case.meddle and mischief.below(20) == 0:
                _meddle(match, mischief)
            else:
                match.play_computer(EFFORT)
        except IllegalMove as error:
            where = f"{case}, move {match.position.moves}"
            raise ConformanceError(f"{where}: a chosen move was refused: {error}") from error
        yield match


def _meddle(match: Match, chance: Chance) -> None:
    seat = chance.below(len(match.seats))
    view = match.view(seat)
    offers = [offer for offer in view.offers(seat) if not offer.confirm]
    if chance.below(40) == 0 and view.is_playing(seat):
        match.play(seat, Concede())
    elif match.asking:
        match.play(match.asking.seat, chance.pick(match.asking.offers()).move)
    elif match.book and chance.below(2):
        _overrule(match, match.book, chance)
    elif chance.below(8) == 0:
        match.change_rules(_changed_rules(match, chance) or match.house)
    elif offers:
        match.play(seat, chance.pick(offers).move)


def _overrule(match: Match, book: Book, chance: Chance) -> None:
    """A ruling or a call. Either may be refused, so long as that changes nothing."""
    calls = [rule for rule in book.awake.values() if rule.is_call]
    ruling = Sampler(book.words, chance, [seat.name for seat in match.seats]).ruling()
    with suppress(CompendiumError):
        if calls and chance.below(2):
            match.call(chance.pick(calls).id, chance.below(len(match.seats)))
        elif ruling:
            match.make_ruling(ruling)


class _Inspector:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._codec = Codec(case.game)
        self._chance = Chance(derive_seed(case.seed, "inspection"))
        self.has_secrets = self.redealt = False
        self._past_moves: deque[Move] = deque(maxlen=200)

    def inspect(self, match: Match) -> None:
        moves = match.position.moves
        checks: list[Callable[[Match], str | None]] = [
            self._invariants,
            self._storing,
            self._ending,
        ]
        if match.turn and not match.asking and (moves < CLOSE_WATCH or moves % SPOT_CHECKS == 0):
            checks += [self._offers, self._refusals, self._secrets, self._purity]
        self._saved = self._codec.encode(match.entry)
        self._hold_to(match, checks)
        if match.entry.move is not None:
            self._past_moves.append(match.entry.move)

    def glance(self, match: Match) -> None:
        closely = match.turn and not match.asking and self._chance.below(GLANCES) == 0
        self._hold_to(match, [self._invariants, self._ending, *[self._secrets] * bool(closely)])

    def _hold_to(self, match: Match, checks: list[Callable[[Match], str | None]]) -> None:
        for one in checks:
            if fault := one(match):
                raise ConformanceError(f"{self._case}, move {match.position.moves}: {fault}")

    def _invariants(self, match: Match) -> str | None:
        return _broken_invariant(match, match.position.state)

    def _storing(self, match: Match) -> str | None:
        for event in match.entry.events:
            match.remark(event)
        # A board is shown these even while a written rule waits for a choice.
        if asking := match.asking:
            match.view(asking.seat).prompt()
            match.view(None).scores()
            asking.offers()
        try:
            restored = self._codec.decode(self._saved, self._codec.version)
        except CompendiumError as error:
            return f"the position does not survive storing: {error}"
        return None if restored == match.entry else "the position does not survive storing"

    def _ending(self, match: Match) -> str | None:
        result = match.result
        if (match.turn is None) != (result is not None):
            return "there must be either a turn or a result"
        if result and {len(result.places), len(result.scores)} != {len(match.seats)}:
            return "the result must place and score every seat"
        return None

    def _try(self, match: Match, seat: int, move: Move) -> str | None:
        context = match.context(Chance(match.seed, match.position.draws), match.position.played)
        return _broken_invariant(
            match, match.rules.play(match.position.state, seat, move, context).state
        )

    def _offers(self, match: Match) -> str | None:
        assert match.turn
        view = match.view(match.turn.seat)
        if not (view.offers(match.turn.seat) or view.free_form(match.turn.seat)):
            return "there is no legal move"
        if not view.prompt() or len(view.scores()) != len(match.seats):
            return "the view needs a prompt, and a score for every seat"
        for seat in dict.fromkeys([match.turn.seat, self._chance.below(len(match.seats))]):
            view = match.view(seat)
            moves = [offer.move for offer in view.offers(seat)]
            if len(moves) > MOST_OFFERS:
                moves = [self._chance.pick(moves) for _ in range(MOST_OFFERS)]
            for move in [*moves, *([Concede()] if view.is_playing(seat) else [])]:
                try:
                    if fault := self._try(match, seat, move):
                        return f"after {move}, {fault}"
                except IllegalMove as error:
                    return f"the offered move {move} was refused: {error}"
        return None

    def _refusals(self, match: Match) -> str | None:
        """Replay old moves from any seat. Unless on offer now, each must be refused."""
        stale = [self._chance.pick(self._past_moves) for _ in range(4) if self._past_moves]
        for move in (_NoSuchMove(), *stale):
            seat = self._chance.below(len(match.seats))
            view = match.view(seat)
            try:
                if fault := self._try(match, seat, move):
                    return f"after {move}, {fault}"
            except IllegalMove as error:
                if not str(error):
                    return f"{move} was refused without a reason"
                continue
            kinds = {type(offer.move) for offer in view.offers(seat)} | set(view.free_form(seat))
            if type(move) not in kinds | {Concede} and move.__struct_config__.tag != "time_up":
                return f"{move} was accepted from seat {seat}, to which it was not offered"
        return None

    def _secrets(self, match: Match) -> str | None:
        rules, state = match.rules, match.position.state
        for seat in (None, self._chance.below(len(match.seats))):
            twin = rules.redeal(state, seat, self._chance)
            self.redealt |= twin != state
            self.has_secrets |= replace(rules.view(state, seat), seat=None) != rules.view(
                state, None
            )
            if fault := _broken_invariant(match, twin):
                return f"after a redeal, {fault}"
            if any(rules.view(twin, s) != rules.view(state, s) for s in {seat, None}):
                return f"a secret reaches {'the room' if seat is None else f'seat {seat}'}"
            if rules.turn(twin) != match.turn:
                return "whose turn it is gives a secret away"
            if fault := self._secrets_in_events(match, twin, seat):
                return fault
        return None

    def _secrets_in_events(self, match: Match, twin: Any, seat: int | None) -> str | None:
        """Where a move leaves twins looking alike, it must have told `seat` the same of both."""
        assert match.turn
        move = match.thinker(match.game.levels["random"], EFFORT)().move
        outcomes = []
        for state in (match.position.state, twin):
            context = match.context(Chance(match.seed, match.position.draws), match.position.played)
            try:
                step = match.rules.play(state, match.turn.seat, move, context)
            except IllegalMove:
                return None
            seen = [event for event in step.events if event.is_seen_by(seat)]
            outcomes.append((match.rules.view(step.state, seat), seen))
        (view, events), (twin_view, twin_events) = outcomes
        if view == twin_view and events != twin_events and not any(e.reveals for e in events):
            return f"an event of {move} tells a secret, but is not marked as revealing"
        return None

    def _purity(self, match: Match) -> str | None:
        unchanged = self._codec.encode(match.entry) == self._saved
        return None if unchanged else "trying a move changed the position that it was tried on"


def _broken_invariant(match: Match, state: Any) -> str | None:
    try:
        match.rules.check(state)
    except ValueError as error:
        return f"an invariant is broken: {error}"
    return None
