"""Capes in a line of text, such as `roll 1 blue wistful`. A side's second die is `blue2`."""

from tableside.games.capes.conflicts import COLOURS
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.casting import Bring, Create, Retire
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.comics_code import AmendCode, Gloat
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce, LetStand, Veto
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Decline, Mute, React
from tableside.games.capes.rules.resolving import Resolve
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.scenes import Begin, Frame, Ready
from tableside.games.capes.rules.staking import BreakAway, Split, StakeDebt
from tableside.games.capes.rules.voting import Oppose, Vote
from tableside.games.capes.state import View
from tableside.kit import Rulebook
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

_VERBS = (
    Verb("roll", Roll, (*_DIE, _TRAIT)),
    Verb("accept", Accept),
    Verb("reject", Reject),
    Verb("react", React, (_TRAIT,)),
    Verb("decline", Decline),
    Verb("pass", Pass),
    Verb("claim", Claim, (Slot("conflict"), Slot("side"))),
    Verb("goal", Introduce, (Slot("text", takes="rest"),), {"kind": "goal"}),
    Verb("event", Introduce, (Slot("text", takes="rest"),), {"kind": "event"}),
    Verb("stake", StakeDebt, (Slot("conflict"), Slot("side"), Slot("debt"), Slot("drive"))),
    Verb("split", Split, (*_DIE, Slot("pieces"))),
    Verb("schism", BreakAway, (*_DIE, Slot("debt"))),
    Verb("inspire", Inspire, (*_DIE, Slot("rank"))),
    Verb("raise", RaiseInspiration, (Slot("rank"), _TRAIT)),
    Verb("buy", BuyAction, (_WHO,)),
    Verb("resolve", Resolve, (Slot("conflict"), Slot("against", takes="many"))),
    Verb("gloat", Gloat, (Slot("conflict"), Slot("dice"))),
    Verb("give", HandOut, (Slot("to", takes="many"),)),
    Verb("overdrawn", RollOverdrawn),
    Verb("allow", LetStand, (Slot("conflict"),)),
    Verb("veto", Veto, (Slot("conflict"),)),
    Verb("mute", Mute, (Slot("conflict"),)),
    Verb("vote", Vote, (Slot("motion"), Slot("conflict"), Slot("side"))),
    Verb("oppose", Oppose, (Slot("motion"), Slot("conflict"), Slot("side"))),
    Verb("begin", Begin),
    Verb("ready", Ready),
    Verb("frame", Frame, (Slot("setting", takes="rest"),)),
    Verb("new", Create, fixed={"bring": "true"}),
    Verb("bring", Bring, (_WHO,)),
    Verb("retire", Retire, (_WHO,)),
    Verb("code", AmendCode, (Slot("never", takes="rest"),)),
)


def notation_for(rulebook: Rulebook) -> Notation:
    return Notation(rulebook.moves, _VERBS, guards=("face",), implied=_only_character)
