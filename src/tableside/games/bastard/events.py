"""What happened. These are stored, so their tags and meanings never change."""

from typing import Literal

from msgspec import field

from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.members import Boon, Condition, Errand
from tableside.games.bastard.rolls import (
    Fight,
    Offer,
    Posed,
    Request,
    Save,
    SaveFor,
    Setback,
    Task,
    Working,
)
from tableside.games.bastard.state import Crew, Job
from tableside.games.bastard.story.contacts import Pitch, Room
from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.games.bastard.underworld.wares import Machine
from tableside.kit import Drafted, Event, Face

Thrown = tuple[Face, ...]
Deal = Literal["buy", "sell", "learn", "worship", "fit"]
Needed = int | None
"""What a roll had to reach, as the rules stood. Logs of the first release do not have it."""


class GrinderArrived(Event, tag="grinder_arrived"):
    seat: int
    grinder: Grinder


class SheetChanged(Event, tag="sheet_changed"):
    seat: int
    grinder: Grinder
    why: Literal["edit", "level", "fitting", "scar", "machine"]
    dice: Thrown = ()


class Changed(Event, tag="changed"):
    """How much a grinder's present values, and the Threat pool, go up or down."""

    seat: int
    brawn: int = 0
    brain: int = 0
    health: int = 0
    affinity: int = 0
    luck: int = 0
    owed: int = 0
    threat: int = 0


class ConditionSet(Event, tag="condition_set"):
    seat: int
    condition: Condition


class Readied(Event, tag="readied"):
    seat: int
    generated: bool = False


class RolledIn(Event, tag="rolled_in"):
    seat: int
    dice: Thrown


class StaticsSet(Event, tag="statics_set"):
    seat: int
    statics: tuple[str, ...]
    versatile: bool = False


class SessionOpened(Event, tag="session_opened"):
    pass


class SessionClosed(Event, tag="session_closed"):
    ends_session = True

    award: int
    percent: int
    xp: int
    level: int
    status: str


class HeistDrafted(Drafted, tag="heist_drafted"):
    draft: Heist


class HeistWritten(Event, tag="heist_written"):
    heist: Heist
    is_stock: bool = False
    renamed: tuple[str, ...] = ()
    """The new names of challenges that have been met."""


class HeistRevised(Event, tag="heist_revised", omit_defaults=True):
    """Only what changed in the heist that was there. A part that is None stays as it was."""

    name: str | None = None
    briefing: str | None = None
    rumours: tuple[str, ...] | None = None
    xp: int | None = None
    notes: str | None = None
    challenges: tuple[int | Challenge, ...] | None = None
    """Each is written out, or is the place from 0 that it had before."""
    renamed: tuple[str, ...] = ()
    sets: tuple[str, ...] | None = None
    won: str | None = None
    lost: str | None = None


class Rebriefed(Event, tag="rebriefed"):
    """What the crew knows of the heist under way is corrected."""

    name: str
    briefing: str
    rumours: tuple[str, ...]


class Briefed(Event, tag="briefed"):
    reveals = True
    opens_scene = True

    job: Job


class Went(Event, tag="went"):
    pass


class HeistEnded(Event, tag="heist_ended"):
    won: bool
    xp: int


class Met(Event, tag="met"):
    """A challenge comes to light. `planned` is its name in the heist, if it has one."""

    reveals = True

    planned: str = ""
    text: str = ""


class ChoiceOpened(Event, tag="choice_opened"):
    options: tuple[str, ...]
    posed: Posed | None = None


class DeedChosen(Event, tag="deed_chosen"):
    """For the roll or the fight in play."""

    seat: int
    offer: Offer


class Chose(Event, tag="chose"):
    reveals = True

    option: str


class Breezed(Event, tag="breezed"):
    """Statics cancel a task."""

    title: str
    subject: str


class ThreatSpent(Event, tag="threat_spent"):
    dice: int


class CrewSet(Event, tag="crew_set"):
    crew: Crew


class SubjectAdded(Event, tag="subject_added"):
    subject: str


class PartsMoved(Event, tag="parts_moved"):
    parts: int
    takings: str = ""


class Traded(Event, tag="traded"):
    """A deal with the Fence. `parts` is what the stash gains, and `grinder` the sheet after it."""

    seat: int
    deal: Deal
    ware: str
    parts: int
    grinder: Grinder
    dice: Thrown = ()


class HavenImproved(Event, tag="haven_improved"):
    room: Room
    price: int


class HavenHelped(Event, tag="haven_helped"):
    """The parts that the stash gains, and the Threat that the Skipper loses."""

    room: Room
    parts: int = 0
    threat: int = 0


class ErrandDone(Event, tag="errand_done"):
    seat: int
    errand: Errand


class JobTaken(Event, tag="job_taken"):
    pitch: Pitch


class JobBegun(Event, tag="job_begun"):
    pitch: Pitch


class BrainPaid(Event, tag="brain_paid"):
    parts: int


class ShrineLit(Event, tag="shrine_lit"):
    pass


class Rested(Event, tag="rested"):
    planning: bool = False
    """Such a rest does not use up the one that a shrine allows."""


class Rolled(Event, tag="rolled"):
    """Dice for a grinder's harm or healing."""

    seat: int
    what: Literal["harm", "healing"]
    dice: Thrown


class Requested(Event, tag="wish_set"):
    seat: int
    request: Request | None = field(name="wish")
    denied: bool = False


class SaveDue(Event, tag="save_due"):
    seat: int
    purpose: SaveFor


class SetbackSet(Event, tag="setback_set"):
    setback: Setback | None


class RollOpened(Event, tag="roll_opened"):
    roll: Task | Save
    needed: Needed = None


class Answered(Event, tag="answered"):
    """A bet or, with none, staying out."""

    seat: int
    bet: int | None


class Threw(Event, tag="threw"):
    seat: int
    dice: Thrown
    score: int
    lost: int = 0
    needed: Needed = None


class Bought(Event, tag="bought"):
    seat: int
    owed: bool
    score: int = 0
    kept: int = 0
    dice: Thrown = ()


class Finished(Event, tag="finished"):
    seat: int


class RollSettled(Event, tag="roll_settled"):
    """A save names the seats that failed. A task has only `success`."""

    success: bool
    failed: tuple[int, ...] = ()
    needed: Needed = None


class Used(Event, tag="used"):
    seat: int
    name: str
    left: int


class Prayed(Event, tag="prayed"):
    seat: int
    wonder: str


class Built(Event, tag="built"):
    seat: int
    machine: Machine


class Invoked(Event, tag="invoked"):
    working: Working


class Worked(Event, tag="worked"):
    """What was invoked takes effect, in the events that follow."""

    name: str
    had_effect: bool


class BoonGiven(Event, tag="boon_given"):
    seat: int
    boon: Boon


class FightBegan(Event, tag="fight_began"):
    fight: Fight


class Acted(Event, tag="acted"):
    seat: int
    shares_with: int | None = None
    quick: bool = False


class Gained(Event, tag="gained"):
    """What a won action brings: a hit on foe `target`, a counter for seat `target`, or cover."""

    seat: int
    what: Literal["hit", "counter", "cover"]
    target: int = 0


class FoeHurt(Event, tag="foe_hurt"):
    """With no dice, the foe is repelled."""

    seat: int
    foe: int
    damage: int
    dice: Thrown = ()


class Bound(Event, tag="bound"):
    seat: int
    foe: int
    dice: int


class StandSet(Event, tag="stand_set"):
    seat: int
    standing: bool


class Struck(Event, tag="struck"):
    foe: int
    seat: int
    d20: int
    result: Literal["miss", "hit", "countered"]


class RoundEnded(Event, tag="round_ended"):
    pass


class FightEnded(Event, tag="fight_ended"):
    won: bool
