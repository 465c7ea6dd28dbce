"""Capes in a line of text, such as `roll 1 blue wistful`. A side's second die is `blue2`."""

from typing import get_args

from tableside.games.capes import moves as m
from tableside.games.capes.conflicts import COLOURS
from tableside.games.capes.state import View
from tableside.kit.notation import Notation, Slot, Verb

Names = list[tuple[str, dict[str, object]]]


def _dice(view: View) -> Names:
    conflicts = view.board.scene.conflicts if view.board.scene else ()
    most = max((len(side.dice) for conflict in conflicts for side in conflict.sides), default=1)
    return [
        (f"{colour}{at + 1 if at else ''}", {"spot.side": colour, "spot.die": at})
        for colour in COLOURS
        for at in range(most)
    ]


def _traits(view: View) -> Names:
    roles = view.board.scene.roles_of(view.seat) if view.board.scene else []
    return [
        (t.name, {"trait": t.name, "character": role.character})
        for role in roles
        for t in role.traits
    ]


def _cast(view: View) -> Names:
    return [
        (character.name, {"character": number}) for number, character in view.board.cast.items()
    ]


def _only_character(view: View) -> dict[str, object]:
    roles = view.board.scene.roles_of(view.seat) if view.board.scene else []
    return {"character": roles[0].character} if len(roles) == 1 else {}


_DIE = (Slot("spot.conflict"), Slot("die", _dice))
_TRAIT, _WHO = Slot("trait", _traits, "rest"), Slot("character", _cast, "rest")

NOTATION = Notation(
    get_args(m.Move),
    (
        Verb("roll", m.Roll, (*_DIE, _TRAIT)),
        Verb("accept", m.Accept),
        Verb("reject", m.Reject),
        Verb("react", m.React, (_TRAIT,)),
        Verb("decline", m.Decline),
        Verb("pass", m.Pass),
        Verb("claim", m.Claim, (Slot("conflict"), Slot("side"))),
        Verb("goal", m.Introduce, (Slot("text", takes="rest"),), {"kind": "goal"}),
        Verb("event", m.Introduce, (Slot("text", takes="rest"),), {"kind": "event"}),
        Verb("stake", m.StakeDebt, (Slot("conflict"), Slot("side"), Slot("debt"), Slot("drive"))),
        Verb("split", m.Split, (*_DIE, Slot("pieces"))),
        Verb("schism", m.BreakAway, (*_DIE, Slot("debt"))),
        Verb("inspire", m.Inspire, (*_DIE, Slot("rank"))),
        Verb("raise", m.RaiseInspiration, (Slot("rank"), _TRAIT)),
        Verb("buy", m.BuyAction, (_WHO,)),
        Verb("resolve", m.Resolve, (Slot("conflict"), Slot("against", takes="many"))),
        Verb("gloat", m.Gloat, (Slot("conflict"), Slot("dice"))),
        Verb("give", m.HandOut, (Slot("to", takes="many"),)),
        Verb("overdrawn", m.RollOverdrawn),
        Verb("allow", m.LetStand, (Slot("conflict"),)),
        Verb("veto", m.Veto, (Slot("conflict"),)),
        Verb("mute", m.Mute, (Slot("conflict"),)),
        Verb("vote", m.Vote, (Slot("motion"), Slot("conflict"), Slot("side"))),
        Verb("begin", m.Begin),
        Verb("frame", m.Frame, (Slot("setting", takes="rest"),)),
        Verb("new", m.Create, fixed={"bring": "true"}),
        Verb("bring", m.Bring, (_WHO,)),
        Verb("retire", m.Retire, (_WHO,)),
        Verb("code", m.AmendCode, (Slot("never", takes="rest"),)),
    ),
    guards=("face",),
    implied=_only_character,
)
