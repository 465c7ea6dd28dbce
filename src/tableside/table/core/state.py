"""A table at one moment: what its log comes to."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit import GM, Line, Record
from tableside.kit.game import AnyGame, State
from tableside.kit.portraits import Figure
from tableside.kit.records import Tagged
from tableside.kit.seating import Player
from tableside.kit.story import Plot

if TYPE_CHECKING:
    from tableside.table.core.feature import Features
else:
    Features = Any  # A snapshot leaves them out.

Event = TypeVar("Event")
Mark = Literal["", "edited", "withdrawn", "removed"]


class Person(Record):
    id: int
    name: str


class Seat(Record):
    """A seat with no owner is free to take. One with no holder is played by a bot."""

    number: int
    name: str
    owner: int | None = None
    holder: int | None = None
    left: bool = False
    """A person has left a character here, to come back to."""


class Key(Record):
    """A browser or a private link, by the hash of its token. `id` is the entry that made it."""

    id: int
    person: int
    hash: str
    standing: Literal["proven", "vouched", "retired", "refusing", "lapsed"] = "proven"
    """A vouched key plays the seat, and opens nothing private. The next two open nothing at all:
    the host has cancelled them, but they still say whether a newer key is the same person's.
    A vouched key lapses when its person leaves, and then fetches only their character."""
    opens_at: int = 0
    """When a vouched key's wait is over. 0 is never."""

    @property
    def is_live(self) -> bool:
        return self.standing in ("proven", "vouched")

    @property
    def is_own(self) -> bool:
        """Its person's for certain, and not by somebody's say-so."""
        return self.standing not in ("vouched", "lapsed")

    @property
    def is_inherited(self) -> bool:
        """From a deleted table, so no entry here made it."""
        return self.id < 0


class Roster(Record):
    """Who is at the table, and where they sit."""

    title: str = ""
    people: tuple[Person, ...] = ()
    host: int = 1
    seats: tuple[Seat, ...] = ()

    def name(self, person: int | None) -> str:
        return next((p.name for p in self.people if p.id == person), "")

    def seat(self, number: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.number == number:
                return seat
        return None

    def held_by(self, person: int | None) -> list[Seat]:
        """The seats that a person plays, their own first."""
        held = [seat for seat in self.seats if seat.holder == person] if person else []
        return sorted(held, key=lambda seat: seat.owner != person) if len(held) > 1 else held

    def holders(self) -> set[int]:
        return {seat.holder for seat in self.seats if seat.holder}

    def players(self, away: tuple[int, ...] = ()) -> tuple[Player, ...]:
        return tuple(
            Player(
                seat.number,
                seat.name,
                bot=not seat.holder,
                stand_in=seat.number in away if seat.holder else bool(seat.owner or seat.left),
            )
            for seat in self.seats
        )


class Slice(Record):
    """A feature's own part of a table's state. Every field has a default."""

    is_public: ClassVar[bool] = False
    """Whether its fields are in every view's `table`, beside the roster's."""

    @classmethod
    def of(cls, table: "AnyTable") -> Self:
        found: Self = table.slices.get(cls) or _empty(cls)
        return found

    @classmethod
    def change(cls, table: "AnyTable", **fields: object) -> "AnyTable":
        return replace(table, slices=table.slices | {cls: replace(cls.of(table), **fields)})


@cache
def _empty(kind: Callable[[], Any]) -> Any:
    return kind()


class Part(Tagged):
    """What a feature adds to a passage. In a view, its fields stand beside the passage's own."""

    is_story: ClassVar[bool] = False
    """Whether it puts its passage in the chronicle."""

    @classmethod
    def of(cls, passage: "Passage") -> Self | None:
        return next((part for part in passage.parts if type(part) is cls), None)

    def reworded(self, text: str) -> Self | None:
        """The part once its passage's words read `text` or, with none, are withdrawn."""
        return self


class Passage(Record, omit_defaults=True):
    """One entry as it is read."""

    seq: int
    at: int
    who: str = ""
    narration: str = ""
    chat: str = ""
    lines: tuple[Line, ...] = ()
    real_dice: bool = False
    undoes: tuple[int, ...] = ()
    speaker: Figure | None = None
    """The character whose move it is."""
    cast: tuple[Figure, ...] = ()
    """An adventure's people, in the scene that opens here."""
    by: int | None = None
    """The person whose words these are."""
    voiced: bool = False
    """Whether the person chose to speak as `speaker`."""
    moved_for: int | None = None
    """The person whose seat made this move, if a bot or someone else made it for them."""
    changed: Mark = ""
    between: tuple[int, ...] = ()
    """Its only readers, if it is private."""
    parts: tuple[Any, ...] = ()

    @property
    def teller(self) -> str:
        if self.voiced and self.speaker:
            return f"{self.speaker.name}, voiced by {self.who}"
        return self.who

    def with_lines(self, *lines: Line) -> Self:
        return replace(self, lines=(*self.lines, *lines))

    def with_part(self, part: Part) -> Self:
        return replace(self, parts=(*self.parts, part))


class Step(Record, Generic[State, Event]):
    """An entry's part in the game. `by` is None for bots and for seating."""

    seq: int
    by: int | None
    seat: int | None
    revealed: bool
    events: tuple[Event, ...]
    after: State | None = None
    """Kept for a few steps, each of which will one day be the table's `base`."""


class Table(Record, Generic[State, Event]):
    id: str
    game_key: str
    features: Features
    state: State
    base: State
    """The state before `steps`, from which a take-back starts again."""
    steps: tuple[Step[State, Event], ...] = ()
    version: int = 0
    edition: int = 0
    """The last entry that may have changed what is kept beside the log, or who reads it."""
    roster: Roster = Roster()
    people_ever: int = 0
    keys: tuple[Key, ...] = ()
    invitation: str = ""
    story: tuple[Passage, ...] = ()
    """The latest passages. Applying an entry leaves these alone: `telling` adds them."""
    asides: tuple[Passage, ...] = ()
    """The latest private passages. Only `views.story_since` gives them out."""
    heard: tuple[tuple[int, int], ...] = ()
    """The latest optional lines, by entry and identity, so that none is told twice."""
    slices: dict[Any, Any] = {}
    stuck: int | None = None
    """The seat of a bot that has just failed to move. Never stored: the next entry clears it."""
    unproven: int | None = None
    """Never stored. It marks the copy given to a browser that is this person only by say-so."""

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_key)

    @property
    def stopped(self) -> str:
        """Why no move can be made just now, if none can."""
        for stops in self.features.stops:
            if why := stops(self):
                return why
        return ""

    @property
    def wakes_at(self) -> int:
        """When something is next due that nobody will send. 0 is never."""
        return min(filter(None, [when(self) for when in self.features.wakes_at]), default=0)

    def proven(self, person: int | None) -> int | None:
        """Whose private things this person's browser opens: their own, or else nobody's."""
        return None if person == self.unproven else person

    def is_host(self, person: int | None) -> bool:
        return self.proven(person) == self.roster.host

    def is_gm(self, person: int | None) -> bool:
        gm = self.roster.seat(GM)
        return bool(person and gm and gm.holder == person)


AnyTable = Table[Any, Any]


def empty_table(table_id: str, game: AnyGame, features: Features) -> AnyTable:
    state = game.start(game.options_type())
    return Table(table_id, game.key, features, state, state)


_NO_PLOT: Plot[Any] = Plot()


def plot_of(state_or_view: object) -> Plot[Any]:
    """A game with no adventures has an empty one."""
    return getattr(state_or_view, "plot", _NO_PLOT)
