"""A conflict: an index card with sides, dice, stakes, claims and allies."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.capes.characters.character import DriveName
from tableside.kit import Record
from tableside.kit.text import Phrase, Prose

Colour = Literal["blue", "red", "green", "gold"]
Kind = Literal["goal", "event"]
Tactic = Literal["any", "up", "down", "stake", "inspiration"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES = range(1, 7)
WRITTEN = COLOURS[:2]
"""The sides that a card starts with."""


class Spot(Record):
    """Where a die lies. `die` counts from 0 along its side."""

    conflict: int
    side: Colour
    die: Annotated[int, Meta(ge=0)] = 0


class Stake(Record):
    character: int
    drive: DriveName | None
    debt: int


class Side(Record):
    colour: Colour
    dice: tuple[int, ...] = (1,)
    stakes: tuple[Stake, ...] = ()
    claimant: int | None = None
    under_code: bool = False

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def staked(self) -> int:
        return sum([stake.debt for stake in self.stakes])

    def stake_of(self, character: int) -> Stake | None:
        for stake in self.stakes:
            if stake.character == character:
                return stake
        return None


class Cause(Record, omit_defaults=True):
    """One side of a written conflict."""

    text: Prose
    """What happens if it wins or, if that is forbidden, how it gloats."""
    tries: Annotated[tuple[Phrase, ...], Meta(max_length=8)] = ()
    """What anyone on it might do, worded to follow a name. One that starts with a name is theirs."""
    forbidden: bool = False


class Script(Record, omit_defaults=True):
    blue: Cause
    red: Cause
    at: int | None = None
    """Its place among the conflicts of an adventure's scene."""

    def cause(self, colour: Colour) -> Cause:
        return self.blue if colour == "blue" else self.red


class Offer(Record):
    """A deed that is open, without what it needed or what it sets."""

    number: int
    side: Colour
    who: tuple[int, ...]
    is_own: bool
    text: str
    does: str
    risks: str
    move: Tactic
    trait: str


class Prize(Record):
    """An outcome that a side's winner can pick, without what it tells or sets."""

    number: int
    side: Colour
    text: str
    risks: str


class Wording(Record):
    """As much of a card's written words as the players may see."""

    question: str = ""
    aims: tuple[str, str] = ("", "")
    deeds: tuple[Offer, ...] = ()
    prizes: tuple[Prize, ...] = ()


class Conflict(Record):
    id: int
    kind: Kind
    text: str
    introducer: int
    sides: tuple[Side, ...] = (Side("blue"), Side("red"))
    allies: tuple[tuple[int, Colour], ...] = ()
    """Characters and their sides, the most recently allied last."""
    broke_away: tuple[int, ...] = ()
    muted: tuple[int, ...] = ()
    script: Script | None = None
    offshoots: tuple[Colour, ...] = ()
    """The sides that Green and Gold broke away from."""
    done: tuple[int, ...] = ()
    """The deeds that have been told."""
    gloats: int = 0

    def side(self, colour: Colour) -> Side:
        return self.sides[COLOURS.index(colour)]

    def with_side(self, new: Side) -> Self:
        return replace(self, sides=tuple(new if s.colour == new.colour else s for s in self.sides))

    def with_die(self, spot: Spot, *faces: int) -> Self:
        """With one die turned to a new face, or split into several."""
        side = self.side(spot.side)
        dice = side.dice[: spot.die] + faces + side.dice[spot.die + 1 :]
        return self.with_side(replace(side, dice=dice))

    def side_of(self, character: int) -> Colour | None:
        return dict(self.allies).get(character)

    def root(self, colour: Colour) -> Colour:
        """Blue or Red: this side, or the one that it came from."""
        at = COLOURS.index(colour) - 2
        return self.root(self.offshoots[at]) if 0 <= at < len(self.offshoots) else colour

    def told_as(self, winner: Colour | None) -> Colour:
        """Whose outcome follows if this side wins. A Goal that nobody wins fails.

        What the Comics Code bars is not brought about by default, or by a side that broke away.
        """
        colour = self.root(winner) if winner else "red"
        if colour == winner or not self.side(colour).under_code:
            return colour
        return "blue" if colour == "red" and not self.side("blue").under_code else "red"

    def lead(self, colour: Colour) -> int:
        """How far a side is ahead of the best of the others."""
        totals = [sum(side.dice) for side in self.sides]
        return totals.pop(COLOURS.index(colour)) - max(totals)

    @property
    def is_tied_on_sixes(self) -> bool:
        """No trait reaches a 6, so only a split can part them."""
        leaders = [side for side in self.sides if self.lead(side.colour) == 0]
        return bool(leaders) and all(face == 6 for side in leaders for face in side.dice)

    @property
    def control(self) -> Side | None:
        totals = [sum(side.dice) for side in self.sides]
        most = max(totals)
        return self.sides[totals.index(most)] if totals.count(most) == 1 else None


def shared_out(face: int, pieces: int) -> tuple[int, ...]:
    """A die's pips over several dice, as evenly as can be, the largest first."""
    each, extra = divmod(face, pieces)
    return (each + 1,) * extra + (each,) * (pieces - extra)
