"""BASTARD! in a line of text, such as `bet 3` or `attack 1 2`."""

from typing import get_args

from tableside.games.bastard import moves as m
from tableside.games.bastard.state import View
from tableside.kit.notation import Notation, Slot, Verb


def _grinder(field: str, takes: str = "rest") -> Slot:
    def names(view: View) -> list[tuple[str, dict[str, object]]]:
        return [(member.name, {field: member.seat}) for member in view.board.members]

    return Slot("grinder", names, takes)


def _wish(word: str, purpose: str, *slots: Slot) -> Verb:
    return Verb(word, m.Ask, slots, {"wish.purpose": purpose})


_WHAT = Slot("wish.what", takes="rest")

NOTATION = Notation(
    get_args(m.Move),
    (
        Verb("bet", m.Bet, (Slot("dice"),)),
        Verb("out", m.StayOut),
        Verb("throw", m.Throw),
        Verb("owe", m.Spend, (Slot("on"),), {"owe": "true"}),
        Verb("luck", m.Spend, (Slot("on"),)),
        Verb("done", m.Done),
        Verb("attack", m.Act, (Slot("target"), Slot("dice")), {"action": "attack"}),
        Verb("counter", m.Act, (_grinder("target", "one"), Slot("dice")), {"action": "counter"}),
        Verb("share", m.Act, (_grinder("target"),), {"action": "share"}),
        Verb("wait", m.Act, fixed={"action": "wait"}),
        Verb("damage", m.RollDamage),
        Verb("bind", m.Bind, (Slot("foe"), Slot("dice"))),
        Verb("stand", m.MakeStand),
        Verb("grinder", m.MakeGrinder, (Slot("breed"), Slot("dodge"), Slot("name", takes="rest"))),
        Verb("ready", m.Ready),
        Verb("opening", m.OpeningRoll),
        Verb("statics", m.SetStatics, (Slot("subjects", takes="many"),)),
        Verb("go", m.Go),
        Verb("payoff", m.PayOff),
        Verb("level", m.LevelUp, (Slot("save"), Slot("higher"))),
        _wish("try", "task", _WHAT),
        _wish("cast", "spell", _WHAT),
        _wish("aid", "help", _grinder("wish.target")),
        _wish("repel", "repel", Slot("wish.target")),
        _wish("shift", "shift", Slot("wish.what"), Slot("wish.subject")),
        Verb("brief", m.Brief, (Slot("source"),)),
        Verb("meet", m.Meet, (Slot("name", takes="rest"),)),
        Verb(
            "task",
            m.Call,
            (Slot("challenge.subject"), Slot("challenge.difficulty"), Slot("challenge.pool")),
        ),
        Verb("strike", m.Strike, (Slot("foe"), _grinder("seat"))),
        Verb(
            "allow",
            m.Allow,
            (_grinder("seat", "one"), Slot("difficulty"), Slot("tags", takes="many")),
        ),
        Verb("deny", m.Deny, (_grinder("seat"),)),
        Verb("retry", m.Retry),
        Verb("rest", m.Rest),
        Verb("close", m.CloseSession, (Slot("award"),)),
    ),
    guards=("roll",),
)
