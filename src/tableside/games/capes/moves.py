"""What a seat can ask to do.

`character` may be left out when only one could be meant. `face`, if given, is the face that the
sender saw, so that a move about a die that has changed is refused.
"""

from typing import Annotated

from msgspec import Meta

from tableside.games.capes.characters import Character, DriveName, TraitName
from tableside.games.capes.conflicts import Colour, Kind, Spot
from tableside.games.capes.state import Motion
from tableside.kit.records import Tagged
from tableside.kit.text import Name, Phrase

Few = Annotated[int, Meta(ge=1, le=99)]


class Begin(Tagged, tag="begin"):
    """Draw the first Starter."""


class Frame(Tagged, tag="frame"):
    setting: Phrase


class Create(Tagged, tag="create"):
    """Add a character to the cast: a random one, if none is given."""

    character: Character | None = None
    bring: bool = False


class Retire(Tagged, tag="retire"):
    character: int


class NameExemplar(Tagged, tag="name_exemplar"):
    character: int
    drive: DriveName
    exemplar: Name
    conflict: Phrase


class AmendCode(Tagged, tag="amend_code"):
    never: Phrase
    strike: bool = False


class Bring(Tagged, tag="bring"):
    character: int


class RollOverdrawn(Tagged, tag="roll_overdrawn"):
    pass


class Claim(Tagged, tag="claim"):
    conflict: int
    side: Colour


class Introduce(Tagged, tag="introduce"):
    kind: Kind
    text: Phrase
    character: int | None = None


class AddExemplarConflict(Tagged, tag="add_exemplar_conflict"):
    character: int
    drive: DriveName


class Veto(Tagged, tag="veto"):
    conflict: int | None = None


class LetStand(Tagged, tag="let_stand"):
    conflict: int | None = None


class Roll(Tagged, tag="roll"):
    spot: Spot
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None


class React(Tagged, tag="react"):
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None
    spot: Spot | None = None


class Decline(Tagged, tag="decline"):
    """Pass on reacting."""

    face: int | None = None


class Mute(Tagged, tag="mute"):
    """Stop, or start again, being asked to react on a conflict."""

    conflict: int
    muted: bool = True


class Accept(Tagged, tag="accept"):
    pass


class Reject(Tagged, tag="reject"):
    pass


class Inspire(Tagged, tag="inspire"):
    spot: Spot
    rank: Few
    character: int | None = None
    face: int | None = None


class RaiseInspiration(Tagged, tag="raise_inspiration"):
    rank: Few
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None


class StakeDebt(Tagged, tag="stake"):
    conflict: int
    side: Colour
    debt: Few = 1
    drive: DriveName | None = None
    character: int | None = None


class Split(Tagged, tag="split"):
    spot: Spot
    pieces: Annotated[int, Meta(ge=2, le=6)] = 2
    character: int | None = None
    face: int | None = None


class BreakAway(Tagged, tag="break_away"):
    spot: Spot
    debt: Few = 1
    character: int | None = None
    face: int | None = None


class BuyAction(Tagged, tag="buy_action"):
    character: int | None = None


class Pass(Tagged, tag="pass"):
    """Pass, or end a turn."""

    character: int | None = None


class Resolve(Tagged, tag="resolve"):
    """For each winning die, the losing die it meets, counted from 1, or 0 for none."""

    conflict: int
    against: tuple[int, ...] | None = None


class Gloat(Tagged, tag="gloat"):
    conflict: int
    dice: Few = 1


class HandOut(Tagged, tag="hand_out"):
    """The seat that gets each token. Left out, they are shared evenly."""

    to: tuple[int, ...] | None = None


class Vote(Tagged, tag="vote"):
    motion: Motion
    conflict: int | None = None
    side: Colour | None = None


CastMove = Create | Retire | NameExemplar | Bring
DiceMove = Roll | React | Decline | Accept | Reject | Inspire | RaiseInspiration | RollOverdrawn
StakeMove = StakeDebt | Split | BreakAway
CardMove = Claim | Introduce | AddExemplarConflict | Veto | LetStand | Mute
EndMove = Resolve | Gloat | HandOut
Move = (
    Begin | Frame | AmendCode | CastMove | CardMove | DiceMove | StakeMove | BuyAction | Pass
    | EndMove | Vote
)  # fmt: skip
