"""What happened. These are stored, so their tags and meanings never change."""

from typing import Literal

from tableside.core.amending import FromTable
from tableside.core.records import Tagged
from tableside.games.capes.characters import Character, DriveName
from tableside.games.capes.conflicts import Colour, Kind, Spot, Stake
from tableside.games.capes.state import Ballot, Payout, Phase, Throw, Turn, Veto


class StarterDrawn(Tagged, frozen=True):
    seat: int


class CastSet(Tagged, frozen=True):
    """A character joins the cast, changes, or with none, leaves it."""

    number: int
    character: Character | None


class CodeSet(Tagged, frozen=True):
    code: tuple[str, ...]


class SceneFramed(Tagged, frozen=True):
    seat: int
    setting: str


class SceneEnded(Tagged, frozen=True):
    next_framer: int


class TokensMoved(Tagged, frozen=True):
    seat: int
    tokens: int
    why: Literal["spent", "returned", "given", "gloat"]


class DebtMoved(Tagged, frozen=True):
    """Debt arrives on, or leaves, a Drive."""

    character: int
    drive: DriveName | None
    debt: int
    why: Literal["power", "staked", "returned", "doubled"]


class InspirationMoved(Tagged, frozen=True):
    """A player's Inspiration goes from one rank to another. 0 is none."""

    seat: int
    was: int
    now: int


class BroughtIn(Tagged, frozen=True):
    seat: int
    character: int


class PhaseBegan(Tagged, frozen=True):
    phase: Phase
    overdrawn: tuple[tuple[int, DriveName | None], ...] = ()


class PageTurned(Tagged, frozen=True):
    starter: int


class OverdrawnMet(Tagged, frozen=True):
    spot: Spot | None = None
    face: int = 0


class TurnSet(Tagged, frozen=True):
    turn: Turn


class TurnEnded(Tagged, frozen=True):
    """`character` has had their action. `passed` counts toward closing a round of the table."""

    character: int | None = None
    passed: bool = False


class TraitUsed(Tagged, frozen=True):
    character: int
    trait: str


class Rolled(Tagged, frozen=True):
    throw: Throw
    trait: str


class ThrowSettled(Tagged, frozen=True):
    accepted: bool


class ReactionsOpened(Tagged, frozen=True):
    spot: Spot
    barred: tuple[int, ...]


class Declined(Tagged, frozen=True):
    seat: int


class ReactionsClosed(Tagged, frozen=True):
    pass


class Introduced(Tagged, frozen=True):
    conflict: int
    kind: Kind
    text: str
    seat: int
    exemplar: tuple[int, DriveName] | None = None


class VetoSet(Tagged, frozen=True):
    veto: Veto | None


class ConflictEnded(Tagged, frozen=True):
    conflict: int
    how: Literal["won", "deadlock", "dropped", "vetoed"]
    seat: int | None = None


class PayoutsSet(Tagged, frozen=True):
    payouts: tuple[Payout, ...]


class Voted(Tagged, frozen=True):
    ballot: Ballot
    seat: int


class Carried(Tagged, frozen=True):
    ballot: Ballot


class Claimed(Tagged, frozen=True):
    conflict: int
    side: Colour
    seat: int


class DieSet(Tagged, frozen=True):
    spot: Spot
    face: int


class Allied(Tagged, frozen=True):
    conflict: int
    side: Colour
    character: int


class Staked(Tagged, frozen=True):
    conflict: int
    side: Colour
    stake: Stake


class DieSplit(Tagged, frozen=True):
    spot: Spot
    faces: tuple[int, ...]
    character: int


class BrokeAway(Tagged, frozen=True):
    spot: Spot
    stays: int
    faces: tuple[int, ...]
    stake: Stake


class Gloated(Tagged, frozen=True):
    conflict: int
    side: Colour
    dice: tuple[int, ...]
    """The side's dice afterwards."""


class CodeMarked(Tagged, frozen=True):
    conflict: int
    side: Colour
    under_code: bool


class Muted(Tagged, frozen=True):
    conflict: int
    seat: int
    muted: bool


CardEvent = Claimed | DieSet | Allied | Staked | DieSplit | BrokeAway | Gloated | CodeMarked | Muted
SceneEvent = (
    PhaseBegan | PageTurned | OverdrawnMet | TurnSet | TurnEnded | TraitUsed | Rolled
    | ThrowSettled | ReactionsOpened | Declined | ReactionsClosed | VetoSet | ConflictEnded
    | PayoutsSet | Voted | Carried | CardEvent
)  # fmt: skip
Event = (
    FromTable | StarterDrawn | CastSet | CodeSet | SceneFramed | SceneEnded | TokensMoved
    | DebtMoved | InspirationMoved | BroughtIn | Introduced | SceneEvent
)  # fmt: skip
