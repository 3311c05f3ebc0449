"""The man on the wireless: a line for every throw."""

from collections.abc import Sequence

from compendium.engine import FACE_NAMES, Event, Remark, Seat
from compendium.engine.contest import HeadStart, Whistled
from compendium_games.dice_football.rules.events import Called, Dived, Outcome, Rolled, Tossed
from compendium_games.dice_football.rules.line import LINE, is_on_line
from compendium_games.dice_football.rules.state import Due

_LINES = {
    Outcome.KEPT: (
        "{Face}, and out to {us}’s {man}.",
        "A {face}. Neatly done, and {us}’s {man} has it.",
        "{Face}: {us} finds the {man}.",
        "A {face}, along the ground to {us}’s {man}.",
        "{Face}, and {us}’s {man} takes it in his stride.",
    ),
    Outcome.LOST: (
        "{Face}. Oh dear, {us} gives it away to the {man}.",
        "A {face}, but {them}’s {man} cuts it out.",
        "{Face}, and straight to {them}’s {man}.",
        "A {face}. Well tackled, {them}’s {man}!",
        "{Face}, and {them}’s {man} was waiting for that.",
    ),
    Outcome.CLEARED: (
        "{Face}. An anxious moment, but {us} still has it.",
        "A {face}, and {us} is bringing it out of defence.",
    ),
    Outcome.STAR: (
        "A {face}! It’s through to {us}’s {man}, and the crowd are on their feet…",
        "{Face}! {us}’s {man} is clear, with only the goalkeeper to beat…",
        "A {face}, and here’s a chance for {us}’s {man}…",
    ),
    Outcome.BOUNCE_UP: (
        "{Face}, and a fearful scrimmage. It’s a bounce-up.",
        "A {face}. Nobody’s ball, so the referee will bounce it.",
    ),
    Outcome.BOUNCE_SET: ("{us} goes up for it with a {face}…",),
    Outcome.BOUNCE_TIED: ("A {face} from {us} too! They must bounce it again.",),
    Outcome.BOUNCE_WON: ("A {face}, and {us} comes away with it.",),
    Outcome.BOUNCE_LOST: ("{us}’s {face} is not enough. {them} has the ball.",),
    Outcome.THROW_IN: (
        "{Face}, and into touch. Throw-in to {them}.",
        "A {face}, and into the grandstand! {them}’s throw-in.",
        "{Face}. The linesman’s flag is up: throw-in to {them}.",
    ),
    Outcome.FREE_KICK: (
        "{Face}. I say, that was rather rough! Free kick to {them}.",
        "A {face}, and the referee has seen a push. Free kick to {them}.",
    ),
    Outcome.OFFSIDE: (
        "{Face}, but {us} is offside. {them} restarts.",
        "A {face}. Offside, by a good yard! {them} restarts.",
    ),
    Outcome.PENALTY: ("A {face}, and he’s brought down! It’s a penalty to {us}!",),
    Outcome.OVERRUN: ("{Face}. Too strong, and it runs out of play. Goal kick to {them}.",),
    Outcome.SIX: ("A six, which does not count. {us} steadies for another try…",),
    Outcome.GOAL: (
        "A {face}! It’s a goal! {us}’s {man} has scored!",
        "{Face}! Goal! A beauty from {us}’s {man}, and hats are in the air!",
    ),
    Outcome.HEADED_OUT: ("A one. Headed out, from under the very bar! {them} must clear it.",),
    Outcome.BAR: ("A three. Oh, it’s hit the top of the bar! {them} must clear it.",),
    Outcome.POST: ("A {face}. He’s hit the post! {them} must clear it.",),
    Outcome.WIDE: ("A {face}, and it’s wide. Hard luck! Goal kick to {them}.",),
    Outcome.KICK_SCORED: ("A {face}, and {us} scores from the spot.",),
    Outcome.KICK_MISSED: ("A three! {us} has hit the top of the bar!",),
    Outcome.SAVED: (
        "A {face}, and what a save! {them} went the right way.",
        "{Face}, and straight into the goalkeeper’s arms. Well held, {them}!",
    ),
    Outcome.KICK_SAVED: ("A {face}, and {them} has saved it!",),
}
_DIVES = {
    "left": "will dive to the left",
    "middle": "will stand tall",
    "right": "will dive to the right",
}
_SOUNDS = {
    "cheer": (Outcome.GOAL, Outcome.KICK_SCORED, Outcome.SAVED, Outcome.KICK_SAVED),
    "groan": (Outcome.HEADED_OUT, Outcome.BAR, Outcome.POST, Outcome.WIDE, Outcome.KICK_MISSED),
    "whistle": (Outcome.FREE_KICK, Outcome.OFFSIDE, Outcome.PENALTY),
    "drum_roll": (Outcome.STAR,),
}
_IMPORTANCE = {Outcome.GOAL: 3} | dict.fromkeys(
    [Outcome.PENALTY, Outcome.BAR, Outcome.POST, Outcome.KICK_MISSED, Outcome.SAVED], 1
)


def remark(event: Event, seats: Sequence[Seat]) -> Remark | None:
    match event:
        case Tossed(seat):
            text = f"Good afternoon, everybody. {seats[seat].name} wins the toss, and kicks off."
            return Remark(text, seat, "whistle")
        case Whistled() | HeadStart():
            return event.remark(seats)
        case Rolled(seat, (first, second)) if first != second:
            faces = f"a {FACE_NAMES[first]} and a {FACE_NAMES[second]}"
            return Remark(f"{seats[seat].name} throws {faces}.", seat)
        case Dived(seat, way):
            return Remark(f"{seats[seat].name}, in goal, {_DIVES[way]}.", seat)
        case Called():
            return _describe(event, seats)
    return None


def _describe(call: Called, seats: Sequence[Seat]) -> Remark:
    lines = _LINES[call.outcome]
    if call.outcome is Outcome.GOAL and call.due is Due.PENALTY:
        lines = ("A {face}, and it’s in! {us} scores from the penalty spot!",)
    text = lines[call.number % len(lines)].format(
        face=FACE_NAMES[call.face],
        Face=FACE_NAMES[call.face].capitalize(),
        us=seats[call.seat].name,
        them=seats[1 - call.seat].name,
        man=LINE[call.circle].label if is_on_line(call.circle) else "",
    )
    sound = next((name for name, outcomes in _SOUNDS.items() if call.outcome in outcomes), "")
    return Remark(text, call.seat, sound, importance=_IMPORTANCE.get(call.outcome, 0))
