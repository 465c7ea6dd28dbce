"""BASTARD! in a line of text, such as `bet 3` or `attack 1 2`."""

from tableside.games.bastard.rules.asking import Allow, Ask, Deny
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.challenges import Call, Meet, Retry
from tableside.games.bastard.rules.fence import Buy, Sell
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.haven import Improve
from tableside.games.bastard.rules.heists import Brief, Go, Ready
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.leads import Choose, Follow
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession, OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw
from tableside.games.bastard.rules.using import Use
from tableside.games.bastard.state import View
from tableside.kit import Rulebook
from tableside.kit.notation import Notation, Slot, Verb


def _grinder(field: str, takes: str = "rest") -> Slot:
    def names(view: View) -> list[tuple[str, dict[str, object]]]:
        return [(view.board.handle(m.seat), {field: m.seat}) for m in view.board.members]

    return Slot("grinder", names, takes)


def _request(word: str, purpose: str, *slots: Slot) -> Verb:
    return Verb(word, Ask, slots, {"wish.purpose": purpose})


_WHAT = Slot("wish.what", takes="rest")


_VERBS = (
    Verb("bet", Bet, (Slot("dice"),)),
    Verb("out", StayOut),
    Verb("throw", Throw),
    Verb("owe", Spend, (Slot("on"),), {"owe": "true"}),
    Verb("luck", Spend, (Slot("on"),)),
    Verb("done", Done),
    Verb("attack", Act, (Slot("target"), Slot("dice")), {"action": "attack"}),
    Verb("counter", Act, (_grinder("target", "one"), Slot("dice")), {"action": "counter"}),
    Verb("share", Act, (_grinder("target"),), {"action": "share"}),
    Verb("wait", Act, fixed={"action": "wait"}),
    Verb("damage", RollDamage),
    Verb("bind", Bind, (Slot("foe"), Slot("dice"))),
    Verb("stand", MakeStand),
    Verb("grinder", MakeGrinder, (Slot("breed"), Slot("dodge"), Slot("name", takes="rest"))),
    Verb("ready", Ready),
    Verb("opening", OpeningRoll),
    Verb("statics", SetStatics, (Slot("subjects", takes="many"),)),
    Verb("go", Go),
    Verb("follow", Follow, (Slot("lead"),)),
    Verb("choose", Choose, (Slot("option"),)),
    Verb("buy", Buy, (Slot("ware", takes="rest"),)),
    Verb("sell", Sell, (Slot("ware", takes="rest"),)),
    Verb("improve", Improve, (Slot("room"),)),
    Verb("job", TakeJob, (Slot("risk"),)),
    Verb("payoff", PayOff),
    Verb("level", LevelUp, (Slot("save"), Slot("higher"))),
    _request("try", "task", _WHAT),
    _request("cast", "spell", _WHAT),
    _request("pray", "pray", _WHAT),
    _request("make", "make", _WHAT),
    Verb("use", Use, (Slot("name", takes="rest"),)),
    _request("aid", "help", _grinder("wish.target")),
    _request("repel", "repel", Slot("wish.target")),
    _request("shift", "shift", Slot("wish.what"), Slot("wish.subject")),
    Verb("brief", Brief, (Slot("source"),)),
    Verb("meet", Meet, (Slot("name", takes="rest"),)),
    Verb(
        "task",
        Call,
        (Slot("challenge.subject"), Slot("challenge.difficulty"), Slot("challenge.pool")),
    ),
    Verb("strike", Strike, (Slot("foe"), _grinder("seat"))),
    Verb(
        "allow",
        Allow,
        (_grinder("seat", "one"), Slot("difficulty"), Slot("tags", takes="many")),
    ),
    Verb("deny", Deny, (_grinder("seat"),)),
    Verb("retry", Retry),
    Verb("rest", Rest),
    Verb("close", CloseSession, (Slot("award"),)),
)


def notation_for(rulebook: Rulebook) -> Notation:
    return Notation(rulebook.moves, _VERBS, guards=("roll",))
