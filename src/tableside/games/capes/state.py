"""A game of Capes at one moment. Nothing is hidden but an adventure's scenes to come."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from msgspec.structs import replace

from tableside.games.capes.characters.character import Character, DriveName, Trait
from tableside.games.capes.conflicts import Colour, Conflict, Spot, Wording
from tableside.games.capes.options import Options
from tableside.games.capes.story.adventure import Adventure
from tableside.games.capes.story.packs import Packs
from tableside.kit import Player, Record
from tableside.kit.story import AdventureUpdated, Plot
from tableside.kit.text import fold

Phase = Literal["casting", "overdrawn", "claims", "actions", "resolution"]
Motion = Literal["drop", "end", "code"]
LONGEST_CODE = 30


class Purse(Record):
    seat: int
    tokens: int = 0
    inspirations: tuple[int, ...] = ()


class Part(Record, omit_defaults=True):
    """A character whom an adventure puts in a scene, or keeps out of it."""

    character: int
    rival: bool
    key: str = ""
    """Older logs do not say."""
    gone: bool = False
    lacks: tuple[str, ...] = ()
    """Traits that name someone or something that is gone."""


class Role(Record):
    """A character's part in one scene."""

    character: int
    seat: int
    traits: tuple[Trait, ...]
    used: tuple[str, ...] = ()
    """Mundane traits used in this scene, and super ones used on this page."""
    has_acted: bool = False
    has_left: bool = False
    """They act no more, though their stakes stand."""
    lacks: tuple[str, ...] = ()

    def following(self, parts: tuple[Part, ...]) -> Self:
        part = next((part for part in parts if part.character == self.character), None)
        return replace(self, has_left=part.gone, lacks=part.lacks) if part else self


class Turn(Record):
    seat: int
    offer: bool = False
    """The seat has no action left, and is being offered one for a token."""
    bought: bool = False
    character: int | None = None
    acted: bool = False
    inspired: bool = False
    vetoed: bool = False
    has_just_staked: bool = False
    """After the action."""


class Throw(Record):
    """A roll that its roller has yet to accept or put back."""

    seat: int
    character: int
    spot: Spot
    face: int


class Reactions(Record):
    spot: Spot
    spent: tuple[int, ...]
    """Seats that have reacted, or may not."""
    passed: tuple[int, ...] = ()


class NewEvent(Record):
    """A new Event, and the people who have yet to let it stand."""

    conflict: int
    cost: int
    asked: tuple[int, ...]


class Payout(Record):
    giver: int
    tokens: int
    losers: tuple[int, ...]
    introducer: int | None = None
    """Who has had the stake's first token, which `tokens` leaves out."""


class Ballot(Record):
    motion: Motion
    conflict: int | None = None
    side: Colour | None = None


class Scene(Record):
    setting: str
    starter: int
    page: int = 1
    phase: Phase = "casting"
    roles: tuple[Role, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    overdrawn: tuple[tuple[int, DriveName | None], ...] = ()
    turn: Turn | None = None
    last_turn: int | None = None
    passed: tuple[int, ...] = ()
    """Seats that have passed since anyone last claimed or bought."""
    claimed: tuple[int, ...] = ()
    """Seats that have had their free claim on this page."""
    throw: Throw | None = None
    reactions: Reactions | None = None
    veto: NewEvent | None = None
    last_vetoed: str = ""
    payouts: tuple[Payout, ...] = ()
    gloated: tuple[int, ...] = ()
    exemplars_used: tuple[tuple[int, DriveName], ...] = ()
    votes: tuple[tuple[Ballot, int], ...] = ()
    objections: tuple[tuple[Ballot, int], ...] = ()
    dice_moved: bool = False
    stalled: bool = False
    """No die changed on the last page."""
    introduced: int = 0
    parts: tuple[Part, ...] = ()
    """Only an adventure's scene has any."""
    settled: tuple[tuple[int, Colour], ...] = ()
    """Its written conflicts that have ended, and the outcome of each."""
    results: tuple[tuple[int, bool], ...] = ()
    """The same, and whether each went to the players' team."""
    has_moved_on: bool = False
    """The conflict in hand ended on this page."""
    last_teller: int | None = None
    """The seat whose deed was the last to be told, on this page or in an adventure's conflict."""

    @property
    def written(self) -> list[int]:
        """The cards that came with an adventure's scene. The first is the conflict in hand."""
        return [card.id for card in self.conflicts if card.script and card.script.at is not None]

    @property
    def waiting(self) -> list[int]:
        return self.written[1:]

    def conflict(self, number: int | None) -> Conflict | None:
        for card in self.conflicts:
            if card.id == number:
                return card
        return None

    def card(self, number: int) -> Conflict:
        """A conflict that is known to be on the table."""
        card = self.conflict(number)
        assert card
        return card

    def face(self, spot: Spot) -> int:
        return self.card(spot.conflict).side(spot.side).dice[spot.die]

    def die_at(self, spot: Spot) -> str:
        return f"{spot.side.title()}'s {self.face(spot)} on “{self.card(spot.conflict).text}”"

    def dice(self) -> Iterator[tuple[Spot, int]]:
        for card in self.conflicts:
            for side in card.sides:
                for at, face in enumerate(side.dice):
                    yield Spot(card.id, side.colour, at), face

    def role(self, character: int) -> Role:
        for role in self.roles:
            if role.character == character:
                return role
        raise KeyError(character)

    def roles_of(self, seat: int | None) -> list[Role]:
        return [role for role in self.roles if role.seat == seat and not role.has_left]

    def sides_taken(self, seat: int | None, card: Conflict) -> set[Colour]:
        """The side that a seat broke away to, or else claimed, or else that its characters are on."""
        own = [(ally, side) for ally, side in card.allies if self.role(ally).seat == seat]
        founded = {side for ally, side in own if ally in card.broke_away}
        claimed = {side.colour for side in card.sides if side.claimant == seat}
        return founded or claimed or {side for _, side in own}


_NO_PLOT: Plot[Adventure] = Plot()


class State(Record):
    options: Options
    players: tuple[Player, ...] = ()
    purses: tuple[Purse, ...] = ()
    cast: dict[int, Character] = {}
    code: tuple[str, ...] = ()
    framer: int | None = None
    """Who framed this scene, or frames the next."""
    scene: Scene | None = None
    scenes: int = 0
    characters_made: int = 0
    conflicts_made: int = 0
    plot: Plot[Adventure] = _NO_PLOT
    played_by: dict[int, int] = {}
    """The seat that last played each character, since the latest adventure's first scene."""
    packs: Packs = ()
    casting: dict[str, int] = {}
    """The character who has each of an adventure's parts, by its key."""
    own: dict[int, int] = {}
    """The character that each person made or brought for themselves, by seat."""
    first_played: dict[int, int] = {}
    reflected: dict[int, int] = {}
    """How many adventures had ended when each seat last thought over its Drives."""
    written_code: tuple[str, ...] = ()
    """The lines of the Code that an adventure brought. They go when the next one opens."""

    @property
    def this_scene(self) -> Scene:
        assert self.scene
        return self.scene

    @property
    def this_turn(self) -> Turn:
        assert self.scene and self.scene.turn
        return self.scene.turn

    def after_update(self, event: AdventureUpdated[Adventure]) -> "State":
        keys, moved = event.renamed_roles, event.problems
        casting = {keys.get(fold(key), key): who for key, who in self.casting.items()}
        cast = self.cast
        # A player's own character keeps their name, whatever their part is called.
        written = [cast[n].name for n in {*casting.values()} - {*self.own.values()} if n in cast]
        for old, new in event.new_names.items():
            if old in written and fold(new) not in [fold(each.name) for each in cast.values()]:
                cast = {number: each.after_renaming(old, new) for number, each in cast.items()}
        state = replace(self, casting=casting, cast=cast)
        if not (scene := self.scene):
            return state
        for card in scene.conflicts:
            if card.script and card.script.at is not None:
                script = replace(card.script, at=moved[card.script.at])
                state = state.with_card(replace(card, script=script))
        return state.with_scene(
            parts=tuple(replace(x, key=keys.get(fold(x.key), x.key)) for x in scene.parts),
            settled=tuple((moved[at], colour) for at, colour in scene.settled),
            results=tuple((moved[at], won) for at, won in scene.results),
        )

    def with_scene(self, **changes: Any) -> Self:
        return replace(self, scene=replace(self.this_scene, **changes))

    def with_card(self, new: Conflict, **scene_changes: Any) -> Self:
        cards = [new if card.id == new.id else card for card in self.this_scene.conflicts]
        return self.with_scene(conflicts=tuple(cards), **scene_changes)

    def with_side(self, conflict: int, colour: Colour, **changes: Any) -> Self:
        card = self.this_scene.card(conflict)
        return self.with_card(card.with_side(replace(card.side(colour), **changes)))

    def with_role(self, character: int, **changes: Any) -> Self:
        roles = [
            replace(r, **changes) if r.character == character else r for r in self.this_scene.roles
        ]
        return self.with_scene(roles=tuple(roles))

    def with_purse(self, seat: int, **changes: Any) -> Self:
        purses = [replace(p, **changes) if p.seat == seat else p for p in self.purses]
        return replace(self, purses=tuple(purses))

    def purse(self, seat: int | None) -> Purse:
        for purse in self.purses:
            if purse.seat == seat:
                return purse
        raise KeyError(seat)

    def clockwise(self, first: int) -> list[int]:
        seats = [player.seat for player in self.players]
        return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]

    def people(self) -> list[int]:
        return [player.seat for player in self.players if not player.bot]

    def voters(self) -> list[int]:
        """Bots abstain, unless there is nobody else."""
        return self.people() or [player.seat for player in self.players]

    def next_voter(self, first: int) -> int:
        return next(seat for seat in self.clockwise(first) if seat in self.voters())


class View(Record):
    seat: int | None
    board: State
    cards: dict[int, Wording] = {}
    """What an adventure has on offer for each card, which depends on its secret facts."""
    in_place_of: str = ""
    """The written part that this seat's own character would take, if picked now."""

    @property
    def plot(self) -> Plot[Adventure]:
        return self.board.plot

    @property
    def packs(self) -> Packs:
        return self.board.packs
