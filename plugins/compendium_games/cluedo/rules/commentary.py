"""Events in words."""

from compendium.engine import Event, Remark, Seat, counted, listed
from compendium_games.cluedo.house_rules import House
from compendium_games.cluedo.rules import ending
from compendium_games.cluedo.rules import events as e
from compendium_games.cluedo.rules.editions import EDITIONS


def _cannot_help(passed: tuple[int, ...], seats: tuple[Seat, ...]) -> str:
    return f"{listed(seats[seat].name for seat in passed)} cannot help. " if passed else ""


class Commentator:
    def __init__(self, seats: tuple[Seat, ...], house: House) -> None:
        self._seats, self._house, self._edition = seats, house, EDITIONS[house.edition]

    def remark(self, event: Event) -> Remark | None:
        subjects = self._on_moving, self._on_asking, self._on_cards, self._on_the_case
        return next(filter(None, (subject(event) for subject in subjects)), None)

    def _of(self, seat: int, deed: str, sound: str = "", importance: int = 0) -> Remark:
        return Remark(f"{self._seats[seat].name} {deed}", seat, sound, importance=importance)

    def _on_moving(self, event: Event) -> Remark | None:
        name = self._edition.name
        match event:
            case e.ThrewToStart(seat, dice):
                return self._of(seat, f"throws {sum(dice)} to see who starts.")
            case e.Started(seat, suspect):
                return self._of(seat, f"starts, as {name(suspect)}.")
            case e.Threw(seat, dice):
                return self._of(seat, f"throws {sum(dice)}.", "dice")
            case e.Walked(seat, (*_, str(room))):
                return self._of(seat, f"enters {name(room)}.")
            case e.Walked(seat, _, str(met)):
                return self._of(seat, f"catches up with {name(met)}.")
            case e.Walked(seat):
                return self._of(seat, "walks along the corridor.")
            case e.TookPassage(seat, room):
                return self._of(seat, f"takes the secret passage to {name(room)}.", "knock")
            case e.Stayed(seat, room):
                return self._of(seat, f"stays in {name(room)}.")
            case e.MissedTurn(seat):
                return self._of(seat, "misses this turn.")
            case e.Stuck(seat):
                return self._of(seat, "cannot move, and passes.", "thud")
        return None

    def _on_cards(self, event: Event) -> Remark | None:
        name, tell = self._edition.name, self._edition.tell
        match event:
            case e.Collected(seat, room):
                return self._of(seat, f"collects a card in {name(room)}.", "card")
            case e.Found(seat, card):
                return self._of(seat, f"has found {name(card)}.")
            case e.Dealt(seat, cards):
                held = counted(len(cards), "card")
                return self._of(seat, f"is dealt {held}. Keep them secret!")
            case e.Revealed(seat, cards):
                return self._of(seat, f"holds {listed(map(name, cards))}.", "card")
            case e.Peeked(seat):
                return self._of(seat, "looks at a face-down card.", "card")
            case e.SawFaceDown(seat, card):
                return self._of(seat, f"sees that {name(card)} lies face down.")
            case e.Looked(seat, file):
                return Remark(f"It was {tell(file)}. Keep it to yourself!", seat)
        return None

    def _on_asking(self, event: Event) -> Remark | None:
        name, seats = self._edition.name, self._seats
        match event:
            case e.Suggested(seat, theory):
                return self._of(seat, f"suggests {self._edition.tell(theory)}.", "chime")
            case e.Summoned(suspect, room, called):
                you = "" if called is None else f" That’s you, {seats[called].name}!"
                return Remark(f"{name(suspect)} is called to {name(room)}.{you}", called)
            case e.Answered(_, passed, None):
                words = f"{_cannot_help(passed, seats)}Nobody can show a card."
                return Remark(words, importance=10)
            case e.Answered(_, passed, int(shower)):
                words = f"{_cannot_help(passed, seats)}{seats[shower].name} can help."
                return Remark(words, shower, importance=max(0, len(passed) - 1))
            case e.Handed(asker, shower):
                return self._of(shower, f"shows {seats[asker].name} a card.", "card")
            case e.Saw(asker, shower, card):
                return self._of(shower, f"shows {name(card)} to {seats[asker].name}.")
            case e.Showed(asker, shower, card, True):
                return self._of(shower, f"showed {name(card)} to {seats[asker].name}.")
        return None

    def _opening(self, event: e.Opened) -> str:
        name, victim = self._edition.name, event.victim
        words = f"{name(victim)} has been murdered!" if victim else "There has been a murder!"
        words += f" The cards {'lie in the rooms' if victim or event.in_rooms else 'are dealt'}."
        if event.face_up:
            words += f" Face up: {listed(map(name, event.face_up))}."
        if event.face_down:
            words += f" Face down: {counted(event.face_down, 'card')}."
        return words

    def _on_the_case(self, event: Event) -> Remark | None:
        match event:
            case e.Opened():
                return Remark(self._opening(event))
            case e.Accused(seat, theory):
                words = f"accuses {self._edition.tell(theory)}!"
                return self._of(seat, words, "drum_roll", importance=20)
            case e.WasWrong(seat, True):
                return self._of(seat, "is wrong, but does not see the file.", "groan")
            case e.CameBack(seat):
                return self._of(seat, "is on the case again.")
            case e.WasWrong(seat):
                return self._of(seat, "is wrong, and is out, but must still show cards.", "groan")
            case e.Conceded(seat):
                return self._of(seat, "gives up the case.", importance=10)
            case e.RanOut():
                return Remark("The cards and counters have run out. Each must accuse in turn.")
            case e.Closed(how, file):
                words = ending.verdict(how, file, self._seats, self._house)
                return Remark(words, how.winner, "" if how.winner is None else "cheer")
        return None
