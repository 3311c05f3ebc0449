"""The commentary, and the referee's reason for every whistle."""

from collections.abc import Sequence

from compendium.engine import Event, Remark, Seat, counted
from compendium.engine.contest import HeadStart, Whistled
from compendium_games.coin_football.house_rules import House
from compendium_games.coin_football.rules import events
from compendium_games.coin_football.rules.laws import MOST_MISSES
from compendium_games.coin_football.rules.state import Call, Job, Piece, Reason
from compendium_games.coin_football.rules.tabletop import BALL

_REASONS = {
    Reason.GOAL: ("Goal!", "{by} scores."),
    Reason.OWN_GOAL: ("Own goal!", "{by} has put it in at the wrong end."),
    Reason.PUSH_SHOT: ("Push shot!", "The comb was still on {by}’s coin when it hit the ball."),
    Reason.PUSHED_IN: ("No goal!", "A push shot: the comb was still on {by}’s coin."),
    Reason.FOLLOWED_IN: ("No goal!", "{by}’s coin followed the ball into the goal."),
    Reason.FOUL: ("Foul!", "{by} hit the other player without playing the ball first."),
    Reason.FOUL_OFF_POST: ("Foul!", "{by} came off a post into the other player."),
    Reason.TOO_FAR_OUT: ("No goal!", "The ball was not wholly in the danger zone when {by} shot."),
    Reason.PLAYER_TOO_DEEP: ("No goal!", "{by}’s coin was not wholly over half way for the shot."),
    Reason.DIRECT: ("No goal!", "The first touch of that set piece cannot score."),
    Reason.WIDE: ("Wide!", "The ball went over the goal line, last touched by {by}."),
    Reason.TOUCH: ("Out!", "The ball went over the side, last touched by {by}."),
    Reason.STALLING: ("Six misses!", "Nobody has hit the ball, and it lies in {by}’s half."),
    Reason.TOO_LONG: ("Too long!", "A goal kick’s first touch must stay in its own half."),
    Reason.TOO_LONG_AGAIN: ("Too long!", "{by}’s goal kick has crossed half way twice."),
}
_PUT_BACK = {
    "fell": "fell off the table, so is put back where it went off",
    "in_the_way": "was in the way of the set piece, so is moved aside",
}


def cry(call: Call) -> str:
    return "Penalty!" if call.piece is Piece.PENALTY else _REASONS[call.reason][0]


def explain(call: Call, seats: Sequence[Seat], shoot_out: bool = False) -> str:
    """Why the whistle went, and what is given."""
    why, to = _REASONS[call.reason][1].format(by=seats[call.by].name), seats[call.to].name
    if shoot_out or call.reason.is_goal:
        return why
    if call.piece is Piece.PENALTY:
        return f"{why} That was in the danger zone, so it is a penalty to {to}."
    if call.reason is Reason.TOO_LONG:
        return f"{why} {to} takes it again."
    return f"{why} {call.piece.words.capitalize()} to {to}."


def remark(event: Event, seats: Sequence[Seat], house: House) -> Remark | None:
    match event:
        case events.Started(seat, by_lag):
            first = "kicks first" if house.occasion == "shoot_out" else "kicks off"
            text = f"{seats[seat].name} wins the {'lag' if by_lag else 'toss'}, and {first}."
            return Remark(text, seat, "whistle")
        case events.Lagged(seat, gap, tied):
            text = f"{seats[seat].name}’s lag counts as {gap:,} mm from the ball."
            return Remark(text + " A tie!" * tied, seat)
        case events.Shoved(seat, Job.POSITION):
            disturbed = any(knock.met <= BALL for knock in event.knocks)
            tidying = " The ball is dead, so the other coins go back." * disturbed
            return Remark(f"{seats[seat].name} takes up position.{tidying}", seat)
        case events.PlayedOn(seat):
            text = _describe(event).format(seats[seat].name)
            close = event.off_the_post
            return Remark(text, seat, "groan" if close else "", importance=int(close))
        case events.Called(call, shoot_out):
            text = f"{cry(call)} {explain(call, seats, shoot_out)}"
            sound = "cheer" if call.reason.is_goal else "whistle"
            return Remark(text, call.by, sound, importance=0 if shoot_out else _importance(call))
        case events.Overruled(referee, again):
            word = "take it again" if again else "play on"
            return Remark(f"{referee or 'The referee'} overrules that: {word}.", None, "whistle")
        case events.Kicked(seat, False):
            return Remark(f"{seats[seat].name}’s penalty does not score.", seat, "groan")
        case events.PutBack(seat, why):
            return Remark(f"{seats[seat].name}’s coin {_PUT_BACK[why]}.", seat)
        case events.Practised(seat, title, 0):
            return Remark(f"{title}, for {seats[seat].name}.", seat)
        case events.Practised(seat):
            return Remark(f"Not this time. The coins go back for {seats[seat].name}.", seat)
        case Whistled() | HeadStart():
            return event.remark(seats)
    return None


def _importance(call: Call) -> int:
    if call.reason.is_goal:
        return 3
    return int(call.piece is Piece.PENALTY or call.reason.is_disallowed_goal)


def _describe(shove: events.PlayedOn) -> str:
    if shove.misses > 2:
        return f"{{}} does not touch the ball: {shove.misses} misses running, of {MOST_MISSES}."
    if shove.misses:
        return "{} moves, without touching the ball."
    if shove.off_the_post:
        return "Oh! {} has hit the post!"
    if shove.pushed:
        return "{} pushes the ball into play."
    inches = counted(abs(shove.gained), "inch", "inches")
    if shove.gained < 0:
        return f"{{}} knocks it back {inches}."
    if shove.entered_zone:
        return "{} has the ball in the danger zone…"
    if shove.gained > 12:
        return f"A fine long ball from {{}}: {inches}."
    return f"{{}} moves it on {inches}." if shove.gained else "{} plays it square."
