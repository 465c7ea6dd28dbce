"""What happened. These are stored, so their tags and meanings never change."""

from typing import Literal

from tableside.games.capes.characters.character import Character, DriveName
from tableside.games.capes.conflicts import Colour, Kind, Script, Spot, Stake
from tableside.games.capes.state import Ballot, NewEvent, Part, Payout, Phase, Throw, Turn
from tableside.kit import Event


class StarterDrawn(Event, tag="starter_drawn"):
    seat: int


class CastSet(Event, tag="cast_set"):
    """A character joins the cast, changes, or with none, leaves it."""

    number: int
    character: Character | None
    owner: int | None = None
    """The person whose own character this is from now on."""


class Reflected(Event, tag="reflected"):
    seat: int


class CodeSet(Event, tag="code_set"):
    code: tuple[str, ...]


class SceneFramed(Event, tag="scene_framed"):
    seat: int
    setting: str
    parts: tuple[Part, ...] = ()


class PartsSet(Event, tag="parts_set"):
    parts: tuple[Part, ...]


class DeedDone(Event, tag="deed_done"):
    conflict: int
    deed: int
    seat: int


class Decided(Event, tag="decided"):
    """A scene's written conflict, by its place, went to the players' team or against it."""

    at: int
    won: bool


class SceneEnded(Event, tag="scene_ended"):
    next_framer: int


class TokensMoved(Event, tag="tokens_moved"):
    seat: int
    tokens: int
    why: Literal["spent", "returned", "given", "gloat"]
    giver: int | None = None
    """Whose winning stake they came from. Older logs have neither this nor `is_first`."""
    is_first: bool = False
    """The token that a conflict's introducer is owed for losing it."""


class Unpaid(Event, tag="unpaid"):
    """Why these losers got no Story Token, from one winner's stake or from any."""

    why: Literal["no_stake", "no_losers", "ran_out", "passed_over"]
    losers: tuple[int, ...] = ()
    giver: int | None = None


class DicePaired(Event, tag="dice_paired"):
    """Two dice, the higher first, or one left over, and the Inspiration that comes of it."""

    dice: tuple[tuple[Colour, int], ...]
    rank: int
    seat: int | None


class DebtMoved(Event, tag="debt_moved"):
    """Debt arrives on, or leaves, a Drive."""

    character: int
    drive: DriveName | None
    debt: int
    why: Literal["power", "staked", "returned", "doubled"]


class InspirationMoved(Event, tag="inspiration_moved"):
    """A player's Inspiration goes from one rank to another. 0 is none."""

    seat: int
    was: int
    now: int
    is_paired: bool = False
    """It comes of the `DicePaired` before it."""


class BroughtIn(Event, tag="brought_in"):
    seat: int
    character: int


class PhaseBegan(Event, tag="phase_began"):
    phase: Phase
    overdrawn: tuple[tuple[int, DriveName | None], ...] = ()


class PageTurned(Event, tag="page_turned"):
    starter: int


class OverdrawnMet(Event, tag="overdrawn_met"):
    spot: Spot | None = None
    face: int = 0
    held: bool = False
    """The roll left the die as it was. Older logs do not say."""


class TurnSet(Event, tag="turn_set"):
    turn: Turn


class TurnEnded(Event, tag="turn_ended"):
    """`character` has had their action. `passed` counts toward closing a round of the table."""

    character: int | None = None
    passed: bool = False


class TraitUsed(Event, tag="trait_used"):
    character: int
    trait: str


class Rolled(Event, tag="rolled"):
    throw: Throw
    trait: str


class ThrowSettled(Event, tag="throw_settled"):
    accepted: bool


class ReactionsOpened(Event, tag="reactions_opened"):
    spot: Spot
    barred: tuple[int, ...]


class Declined(Event, tag="declined"):
    seat: int


class ReactionsClosed(Event, tag="reactions_closed"):
    pass


class Introduced(Event, tag="introduced"):
    conflict: int
    kind: Kind
    text: str
    seat: int
    exemplar: tuple[int, DriveName] | None = None
    script: Script | None = None


class VetoSet(Event, tag="veto_set"):
    veto: NewEvent | None


class ConflictEnded(Event, tag="conflict_ended"):
    conflict: int
    how: Literal["won", "deadlock", "dropped", "vetoed"]
    seat: int | None = None
    side: Colour | None = None
    """The side that won. Older logs do not say."""


class PayoutsSet(Event, tag="payouts_set"):
    payouts: tuple[Payout, ...]


class Voted(Event, tag="voted"):
    ballot: Ballot
    seat: int


class Carried(Event, tag="carried"):
    ballot: Ballot


class Opposed(Event, tag="opposed"):
    ballot: Ballot
    seat: int


class Defeated(Event, tag="defeated"):
    ballot: Ballot


class Claimed(Event, tag="claimed"):
    conflict: int
    side: Colour
    seat: int


class DieSet(Event, tag="die_set"):
    spot: Spot
    face: int
    totals: tuple[int, ...] = ()
    """Each side's total afterwards. Older logs have neither this nor `control`."""
    control: Colour | None = None


class Allied(Event, tag="allied"):
    conflict: int
    side: Colour
    character: int


class Staked(Event, tag="staked"):
    conflict: int
    side: Colour
    stake: Stake


class DieSplit(Event, tag="die_split"):
    spot: Spot
    faces: tuple[int, ...]
    character: int


class BrokeAway(Event, tag="broke_away"):
    spot: Spot
    stays: int
    faces: tuple[int, ...]
    stake: Stake


class Gloated(Event, tag="gloated"):
    conflict: int
    side: Colour
    dice: tuple[int, ...]
    """The side's dice afterwards."""


class CodeMarked(Event, tag="code_marked"):
    conflict: int
    side: Colour
    under_code: bool


class Muted(Event, tag="muted"):
    conflict: int
    seat: int
    muted: bool
