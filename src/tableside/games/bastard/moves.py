"""What a seat can ask to do. `roll`, if given, is the number of the roll that the sender saw."""

from typing import Annotated, Literal

from msgspec import Meta

from tableside.games.bastard.grinders import Amount, Dice, Grinder, Spell, Weapon
from tableside.games.bastard.heists import Challenge, Difficulty, Heist, Title
from tableside.games.bastard.kinds import Breed, Dodge, SaveName, Tag, Trait
from tableside.games.bastard.state import Wish
from tableside.kit.files import FileText
from tableside.kit.records import Record, Tagged
from tableside.kit.text import Name, Phrase, Prose

Threat = Annotated[int, Meta(ge=0, le=20)]
Higher = Literal["health", "affinity"] | None
PickedSave = Annotated[int, Meta(ge=2, le=12)] | None


class PickedSaves(Record, omit_defaults=True):
    withstand: PickedSave = None
    reflex: PickedSave = None
    stomach: PickedSave = None
    sanity: PickedSave = None
    stress: PickedSave = None
    good_will: PickedSave = None


class MakeGrinder(Tagged, tag="make_grinder"):
    """`free_brawn` is how many free dice go to Brawn. `higher` is where the better vitals die goes."""

    name: Name = ""
    breed: Breed | None = None
    dodge: Dodge | None = None
    trait: Trait | None = None
    free_brawn: Dice | None = None
    higher: Higher = None
    saves: PickedSaves = PickedSaves()


class BringGrinder(Tagged, tag="bring_grinder"):
    grinder: Grinder


class EditSheet(Tagged, tag="edit_sheet"):
    """Whatever is left out stays as it is. `gear` has a thing on each line."""

    description: Prose | None = None
    god: Name | None = None
    coins: Amount | None = None
    armour: Annotated[int, Meta(ge=0, le=9)] | None = None
    weapon: Weapon | None = None
    gear: Prose | None = None
    spells: Annotated[tuple[Spell, ...], Meta(max_length=20)] | None = None


class Fit(Tagged, tag="fit"):
    name: Name
    subject: Name
    slots: Annotated[int, Meta(ge=1, le=21)] = 1
    dice: Annotated[int, Meta(ge=0, le=3)] = 1


class LevelUp(Tagged, tag="level_up"):
    save: SaveName
    higher: Higher = None


class PayOff(Tagged, tag="pay_off"):
    pass


class Ready(Tagged, tag="ready"):
    """Ask a bot Skipper for a heist: the bundled one, or one at random."""

    generated: bool = False


class OpeningRoll(Tagged, tag="opening_roll"):
    pass


class SetStatics(Tagged, tag="set_statics"):
    subjects: Annotated[tuple[Name, ...], Meta(max_length=22)] = ()


class SetCrew(Tagged, tag="set_crew"):
    plan: Prose = ""
    brain: Phrase = ""
    fence: Phrase = ""
    haven: Phrase = ""


class Go(Tagged, tag="go"):
    pass


class Ask(Tagged, tag="ask"):
    wish: Wish


class Bet(Tagged, tag="bet"):
    """Take a task on, or share it. The last to answer throws at once."""

    dice: Dice
    roll: int | None = None


class StayOut(Tagged, tag="stay_out"):
    roll: int | None = None


class Throw(Tagged, tag="throw"):
    roll: int | None = None


class Spend(Tagged, tag="spend"):
    """Spend 1 Luck, or owe a die. In a save, a `success` is a d6 more."""

    on: Literal["success", "keep"] = "success"
    owe: bool = False
    roll: int | None = None


class Done(Tagged, tag="done"):
    roll: int | None = None


class Act(Tagged, tag="act"):
    """An action in a fight. To *do* something else, ask. `target` is a foe's number, or a seat."""

    action: Literal["attack", "counter", "share", "wait"]
    target: int = 0
    dice: Dice = 0


class RollDamage(Tagged, tag="roll_damage"):
    pass


class Bind(Tagged, tag="bind"):
    """Hold this many of a foe's hit dice; 0 lets go."""

    foe: int
    dice: Annotated[int, Meta(ge=0, le=22)] = 1


class MakeStand(Tagged, tag="make_stand"):
    standing: bool = True


class WriteHeist(Tagged, tag="write_heist"):
    heist: Heist


class LoadHeist(Tagged, tag="load_heist"):
    text: FileText


class Brief(Tagged, tag="brief"):
    """Start planning a heist, and open a session if none is open."""

    source: Literal["bundled", "generated", "written"]


class OpenSession(Tagged, tag="open_session"):
    pass


class Meet(Tagged, tag="meet"):
    """Meet a planned challenge, by name."""

    name: Title
    threat: Threat = 0
    seats: tuple[int, ...] = ()


class Call(Tagged, tag="call"):
    """An improvised challenge. `seats` limits who is asked."""

    challenge: Challenge
    threat: Threat = 0
    seats: tuple[int, ...] = ()


class CallHelp(Tagged, tag="call_help"):
    seat: int


class Retry(Tagged, tag="retry"):
    threat: Threat = 0


class Allow(Tagged, tag="allow"):
    seat: int
    difficulty: Difficulty = 3
    threat: Threat = 0
    tags: Annotated[tuple[Tag, ...], Meta(max_length=8)] = ()


class Deny(Tagged, tag="deny"):
    seat: int


class Settle(Tagged, tag="settle"):
    roll: int | None = None


class Strike(Tagged, tag="strike"):
    foe: int
    seat: int
    threat: Threat = 0


class EndFight(Tagged, tag="end_fight"):
    won: bool = True


class Hurt(Tagged, tag="hurt"):
    seats: Annotated[tuple[int, ...], Meta(max_length=8)]
    sides: Annotated[int, Meta(ge=1, le=20)] = 6


class Rest(Tagged, tag="rest"):
    pass


class EndHeist(Tagged, tag="end_heist"):
    won: bool


class CloseSession(Tagged, tag="close_session"):
    award: Amount | None = None
    status: Name = ""


class AddSubject(Tagged, tag="add_subject"):
    subject: Name


class Fence(Tagged, tag="fence"):
    parts: Annotated[int, Meta(ge=1, le=9999)]
    gives: Phrase


SheetMove = MakeGrinder | BringGrinder | EditSheet | Fit | LevelUp | PayOff
RollMove = Bet | StayOut | Throw | Spend | Done | Settle
FightMove = Act | RollDamage | Bind | MakeStand | Strike | EndFight
CallMove = Meet | Call | CallHelp | Retry | Ask | Allow | Deny | Hurt | Rest
SessionMove = (
    Ready | OpeningRoll | SetStatics | SetCrew | Go | WriteHeist | LoadHeist | Brief | OpenSession
    | EndHeist | CloseSession | AddSubject | Fence
)  # fmt: skip
Move = SheetMove | RollMove | FightMove | CallMove | SessionMove
SkipperMove = (
    WriteHeist | LoadHeist | Brief | OpenSession | Meet | Call | CallHelp | Retry | Allow | Deny
    | Settle | Strike | EndFight | Hurt | Rest | EndHeist | CloseSession | AddSubject | Fence
)  # fmt: skip
