"""A move that the bot advises, in a player's words."""

from tableside.games.bastard.analysis.choices import deeds
from tableside.games.bastard.rolls import Request, Save
from tableside.games.bastard.rules.asking import Allow, Ask, Deny
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.challenges import Meet, Retry
from tableside.games.bastard.rules.fence import Buy
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.harm import Hurt
from tableside.games.bastard.rules.heists import Brief, EndHeist, Go, Ready
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.leads import Choose
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession, OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw
from tableside.games.bastard.rules.using import Use
from tableside.games.bastard.state import View
from tableside.games.bastard.underworld.wares import save_name
from tableside.kit import Move
from tableside.kit.text import count, series

_ALWAYS: dict[type[Move], str] = {
    MakeGrinder: "Make a grinder",
    OpeningRoll: "Make your opening roll",
    Ready: "Say that you are ready",
    Brief: "Brief the crew on a heist",
    TakeJob: "Start the Brain's steady job",
    Go: "Start the heist",
    StayOut: "Stay out of this roll",
    Throw: "Throw the dice",
    Done: "Spend nothing more",
    PayOff: "Pay off a die that you owe",
    RollDamage: "Roll the damage",
    Retry: "Let them try again",
    Rest: "Let the crew rest",
    EndHeist: "End the heist",
    CloseSession: "Close the session",
}


def _dice(number: int) -> str:
    return count(number, "die", "dice")


def _with_threat(words: str, threat: int) -> str:
    return f"{words}, and spend {threat} Threat on it" if threat else words


def _on(view: View, foe: int, friend: int) -> str:
    return (
        f" on {view.board.this_fight.name(foe) if foe else view.board.handle(friend)}"
        if foe or friend
        else ""
    )


def _asking(view: View, request: Request) -> str:
    if request.foe or request.friend:
        verb = "cast" if request.purpose == "spell" else "pray for"
        return f"Ask to {verb} {request.what}{_on(view, request.foe, request.friend)}"
    if request.purpose == "help":
        return f"Ask to help {view.board.handle(request.target)}"
    if request.purpose == "repel":
        return f"Ask to repel {view.board.this_fight.name(request.target)}"
    return f"Ask to try “{request.what}”" if request.what else f"Ask to {request.purpose}"


def in_words(view: View, move: Move) -> str:
    board = view.board
    match move:
        case Bet() | Throw() | Act() if move.deed:
            named = (x.text for x in deeds(view).choices if x.move.deed == move.deed)
            return next(named, "")
        case Bet():
            return f"Bet {_dice(move.dice)}" if move.dice else "Join in, and bet no dice"
        case Spend():
            gain = "for one more die" if isinstance(board.roll, Save) else "for one more success"
            price = "Owe a die" if move.owe else "Spend 1 Luck"
            return f"{price} {'to keep one that you lost' if move.on == 'keep' else gain}"
        case Act(action="attack"):
            return f"Attack {view.board.this_fight.name(move.target)} with {_dice(move.dice)}"
        case Act(action="wait"):
            return "Wait this round"
        case Bind():
            return f"Bind {view.board.this_fight.name(move.foe)} with {_dice(move.dice)}"
        case MakeStand():
            return "Make a stand" if move.standing else "Give up your stand"
        case Use():
            return f"Use {move.name}{_on(view, move.foe, move.friend)}"
        case Ask():
            return _asking(view, move.request)
        case SetStatics(subjects) if subjects:
            roll = ", and make your opening roll" * move.opening
            return f"Put your static dice on {series(subjects)}{roll}"
        case Choose():
            return f"Choose “{board.options_open[move.option - 1]}”"
        case Buy():
            return f"Buy {move.ware} from the Fence"
        case LevelUp():
            return f"Go up a level, and improve your {save_name(move.save)} save"
        case Meet():
            challenge = f"“{move.name}”" if move.name else "the next challenge"
            return _with_threat(f"Have the crew meet {challenge}", move.threat)
        case Strike():
            blow = f"Have {view.board.this_fight.name(move.foe)} strike {board.handle(move.seat)}"
            return _with_threat(blow, move.threat)
        case Hurt():
            return f"Deal d{move.sides} harm to {series(map(board.handle, move.seats))}"
        case Allow():
            return f"Allow what {board.handle(move.seat)} asks"
        case Deny():
            return f"Turn down what {board.handle(move.seat)} asks"
    return _ALWAYS.get(type(move), "")
