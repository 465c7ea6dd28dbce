"""What happened. These are stored, so their tags and meanings never change."""

from typing import Literal

from tableside.core.amending import FromTable
from tableside.core.records import Tagged
from tableside.core.story import Face
from tableside.games.bastard.grinders import Grinder
from tableside.games.bastard.heists import Heist
from tableside.games.bastard.state import (
    Condition,
    Crew,
    Fight,
    Job,
    Save,
    SaveFor,
    Setback,
    Task,
    Wish,
)

Dice = tuple[Face, ...]


class GrinderArrived(Tagged, frozen=True):
    seat: int
    grinder: Grinder


class SheetChanged(Tagged, frozen=True):
    seat: int
    grinder: Grinder
    why: Literal["edit", "level", "fitting", "scar", "machine"]
    dice: Dice = ()


class Changed(Tagged, frozen=True):
    """How much a grinder's present values, and the Threat pool, go up or down."""

    seat: int
    brawn: int = 0
    brain: int = 0
    health: int = 0
    affinity: int = 0
    luck: int = 0
    owed: int = 0
    threat: int = 0


class ConditionSet(Tagged, frozen=True):
    seat: int
    condition: Condition


class Readied(Tagged, frozen=True):
    seat: int
    generated: bool = False


class RolledIn(Tagged, frozen=True):
    seat: int
    dice: Dice


class StaticsSet(Tagged, frozen=True):
    seat: int
    statics: tuple[str, ...]
    versatile: bool = False


class SessionOpened(Tagged, frozen=True):
    pass


class SessionClosed(Tagged, frozen=True):
    award: int
    percent: int
    xp: int
    level: int
    status: str


class HeistWritten(Tagged, frozen=True):
    heist: Heist


class Briefed(Tagged, frozen=True):
    job: Job


class Went(Tagged, frozen=True):
    pass


class HeistEnded(Tagged, frozen=True):
    won: bool
    xp: int


class Met(Tagged, frozen=True):
    """A challenge comes to light. `planned` is its name in the heist, if it has one."""

    planned: str = ""
    text: str = ""


class Breezed(Tagged, frozen=True):
    """Statics cancel a task."""

    title: str
    subject: str


class ThreatSpent(Tagged, frozen=True):
    dice: int


class CrewSet(Tagged, frozen=True):
    crew: Crew


class SubjectAdded(Tagged, frozen=True):
    subject: str


class PartsMoved(Tagged, frozen=True):
    parts: int
    takings: str = ""


class ShrineLit(Tagged, frozen=True):
    pass


class Rested(Tagged, frozen=True):
    pass


class Rolled(Tagged, frozen=True):
    """Dice for a grinder's harm or healing."""

    seat: int
    what: Literal["harm", "healing"]
    dice: Dice


class WishSet(Tagged, frozen=True):
    seat: int
    wish: Wish | None
    denied: bool = False


class SaveDue(Tagged, frozen=True):
    seat: int
    purpose: SaveFor


class SetbackSet(Tagged, frozen=True):
    setback: Setback | None


class RollOpened(Tagged, frozen=True):
    roll: Task | Save


class Answered(Tagged, frozen=True):
    """A bet or, with none, staying out."""

    seat: int
    bet: int | None


class Threw(Tagged, frozen=True):
    seat: int
    dice: Dice
    score: int
    lost: int = 0


class Bought(Tagged, frozen=True):
    seat: int
    owed: bool
    score: int = 0
    kept: int = 0
    dice: Dice = ()


class Finished(Tagged, frozen=True):
    seat: int


class RollSettled(Tagged, frozen=True):
    """A save names the seats that failed. A task has only `success`."""

    success: bool
    failed: tuple[int, ...] = ()


class FightBegan(Tagged, frozen=True):
    fight: Fight


class Acted(Tagged, frozen=True):
    seat: int
    shares_with: int | None = None


class Gained(Tagged, frozen=True):
    """What a won action brings: a hit on foe `target`, a counter for seat `target`, or cover."""

    seat: int
    what: Literal["hit", "counter", "cover"]
    target: int = 0


class FoeHurt(Tagged, frozen=True):
    """With no dice, the foe is repelled."""

    seat: int
    foe: int
    damage: int
    dice: Dice = ()


class Bound(Tagged, frozen=True):
    seat: int
    foe: int
    dice: int


class StandSet(Tagged, frozen=True):
    seat: int
    standing: bool


class Struck(Tagged, frozen=True):
    foe: int
    seat: int
    d20: int
    result: Literal["miss", "hit", "countered"]


class RoundEnded(Tagged, frozen=True):
    pass


class FightEnded(Tagged, frozen=True):
    won: bool


RollEvent = Answered | Threw | Bought | Finished
FightEvent = Acted | Gained | FoeHurt | Bound | StandSet | Struck | RoundEnded
MemberEvent = (
    GrinderArrived | SheetChanged | Changed | ConditionSet | Readied | RolledIn | StaticsSet
)
Event = (
    FromTable | MemberEvent | SessionOpened | SessionClosed | HeistWritten | Briefed | Went
    | HeistEnded | Met | Breezed | ThreatSpent | CrewSet | SubjectAdded | PartsMoved | ShrineLit
    | Rested | Rolled | WishSet | SaveDue | SetbackSet | RollOpened | RollEvent | RollSettled
    | FightBegan | FightEvent | FightEnded
)  # fmt: skip
