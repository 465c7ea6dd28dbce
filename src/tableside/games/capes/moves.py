"""What a seat can ask to do.

`character` may be left out when only one could be meant. `face`, if given, is the face that the
sender saw, so that a move about a die that has changed is refused.
"""

from typing import Annotated

from msgspec import Meta

from tableside.core.records import Tagged
from tableside.core.text import Name, Phrase
from tableside.games.capes.characters import Character, DriveName, TraitName
from tableside.games.capes.conflicts import Colour, Kind, Spot
from tableside.games.capes.state import Motion

Few = Annotated[int, Meta(ge=1, le=99)]


class Begin(Tagged, frozen=True):
    """Draw the first Starter."""


class Frame(Tagged, frozen=True):
    setting: Phrase


class Create(Tagged, frozen=True):
    """Add a character to the cast: a random one, if none is given."""

    character: Character | None = None
    bring: bool = False


class Retire(Tagged, frozen=True):
    character: int


class NameExemplar(Tagged, frozen=True):
    character: int
    drive: DriveName
    exemplar: Name
    conflict: Phrase


class AmendCode(Tagged, frozen=True):
    never: Phrase
    strike: bool = False


class Bring(Tagged, frozen=True):
    character: int


class RollOverdrawn(Tagged, frozen=True):
    pass


class Claim(Tagged, frozen=True):
    conflict: int
    side: Colour


class Introduce(Tagged, frozen=True):
    kind: Kind
    text: Phrase
    character: int | None = None


class AddExemplarConflict(Tagged, frozen=True):
    character: int
    drive: DriveName


class Veto(Tagged, frozen=True):
    conflict: int | None = None


class LetStand(Tagged, frozen=True):
    conflict: int | None = None


class Roll(Tagged, frozen=True):
    spot: Spot
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None


class React(Tagged, frozen=True):
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None
    spot: Spot | None = None


class Decline(Tagged, frozen=True):
    """Pass on reacting."""

    face: int | None = None


class Mute(Tagged, frozen=True):
    """Stop, or start again, being asked to react on a conflict."""

    conflict: int
    muted: bool = True


class Accept(Tagged, frozen=True):
    pass


class Reject(Tagged, frozen=True):
    pass


class Inspire(Tagged, frozen=True):
    spot: Spot
    rank: Few
    character: int | None = None
    face: int | None = None


class RaiseInspiration(Tagged, frozen=True):
    rank: Few
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None


class StakeDebt(Tagged, frozen=True, tag="stake"):
    conflict: int
    side: Colour
    debt: Few = 1
    drive: DriveName | None = None
    character: int | None = None


class Split(Tagged, frozen=True):
    spot: Spot
    pieces: Annotated[int, Meta(ge=2, le=6)] = 2
    character: int | None = None
    face: int | None = None


class BreakAway(Tagged, frozen=True):
    spot: Spot
    debt: Few = 1
    character: int | None = None
    face: int | None = None


class BuyAction(Tagged, frozen=True):
    character: int | None = None


class Pass(Tagged, frozen=True):
    """Pass, or end a turn."""

    character: int | None = None


class Resolve(Tagged, frozen=True):
    """For each winning die, the losing die it meets, counted from 1, or 0 for none."""

    conflict: int
    against: tuple[int, ...] | None = None


class Gloat(Tagged, frozen=True):
    conflict: int
    dice: Few = 1


class HandOut(Tagged, frozen=True):
    """The seat that gets each token. Left out, they are shared evenly."""

    to: tuple[int, ...] | None = None


class Vote(Tagged, frozen=True):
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
