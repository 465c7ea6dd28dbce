"""A table at one moment: what its log folds to."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import field

from tableside.games import find_game
from tableside.kit.corrections import Corrected
from tableside.kit.game import AnyGame, State
from tableside.kit.lines import Line
from tableside.kit.portraits import Figure
from tableside.kit.records import Record
from tableside.kit.seating import Player, Wait
from tableside.kit.story import Plot

Event = TypeVar("Event")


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


class Proposal(Record):
    """Something that needs other people's agreement. `id` is the entry that asked."""

    id: int
    kind: Literal["take_back", "correction", "hosting"]
    by: int
    asks_to: str = field(name="wish")
    at: int
    to: int = 0
    """The entry that a take-back would return to just before."""
    correction: Corrected | None = None
    agreed: tuple[int, ...] = ()


class Knock(Record):
    """A browser's request to get back in as `person`. `id` is the entry that asked."""

    id: int
    person: int
    word: str
    key: str
    """The hash of the token that would then open the table."""
    at: int
    until: int
    closed: bool = False


class Key(Record):
    """A browser or a private link, by the hash of its token. `id` is the entry that made it."""

    id: int
    person: int
    hash: str
    standing: Literal["proven", "vouched", "retired", "refusing"] = "proven"
    """A vouched key plays the seat, and opens nothing private. The last two open nothing at all:
    the host has cancelled them, but they still say whether a newer key is the same person's."""
    opens_at: int = 0
    """When a vouched key's wait is over. 0 is never."""

    @property
    def is_live(self) -> bool:
        return self.standing in ("proven", "vouched")


class Password(Record):
    salt: str
    digest: str


class Orders(Record):
    """A person's standing orders."""

    person: int
    keys: tuple[str, ...]


class Clock(Record, omit_defaults=True):
    """A wait that ends at `due`: for a seat's move or, with no seat, for answers to a proposal."""

    due: int = 0
    seat: int | None = None
    person: int = 0
    to: str = ""
    proposal: int = 0


class Clocks(Record, omit_defaults=True):
    running: tuple[Clock, ...] = ()
    paused_at: int = 0
    missed: tuple[int, ...] = ()
    """The person behind each deadline that has passed since anyone with a seat did anything."""
    resting: bool = False
    between: bool = False
    """They rest because a session or an adventure has ended."""
    lapsed: tuple[Wait, ...] = ()
    """What has been asked in each turn that a missed deadline is still settling."""
    away: tuple[int, ...] = ()
    """The seats that play has gone on without, at a lasting choice."""

    @property
    def first(self) -> Clock | None:
        """The next to run out."""
        if self.paused_at or not self.running:
            return None
        return min(self.running, key=lambda clock: clock.due)

    @property
    def due(self) -> int:
        """When that is, or 0 for never."""
        return first.due if (first := self.first) else 0


class Roster(Record):
    """The public facts of a table, apart from its game."""

    title: str = ""
    people: tuple[Person, ...] = ()
    host: int = 1
    seats: tuple[Seat, ...] = ()
    paused: bool = False
    subjects: tuple[str, ...] = ()
    hints: bool = True
    proposals: tuple[Proposal, ...] = ()
    orders: tuple[Orders, ...] = ()
    deadline: int = 0
    """The minutes allowed for a move. 0 is no limit."""
    narrator: str = ""
    """The model and address that the host has agreed to send the story to, if any."""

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

    def orders_of(self, person: int | None) -> tuple[str, ...]:
        return next((each.keys for each in self.orders if each.person == person), ())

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


WordsKind = Literal["narration", "chat", "handout", "prose"]
Mark = Literal["", "edited", "withdrawn", "removed"]


class Rewording(Record):
    """Entry `seq` changed the words of passage `of`."""

    seq: int
    of: int
    kind: WordsKind
    text: str
    by_another: bool
    between: tuple[int, ...]

    @property
    def mark(self) -> Mark:
        return "edited" if self.text else "removed" if self.by_another else "withdrawn"


class Handout(Record):
    """A note, as it read when it was handed out."""

    note: int
    title: str
    text: str


class Met(Record):
    """One of an adventure's people or places, as the players know it."""

    name: str
    kind: Literal["person", "place"]
    about: str
    look: str = ""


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
    handout: Handout | None = None
    by: int | None = None
    """The person whose words these are."""
    voiced: bool = False
    """Whether the person chose to speak as `speaker`."""
    likeness: str = ""
    """The address of the picture on the note of whoever is voiced."""
    changed: Mark = ""
    between: tuple[int, ...] = ()
    """The two people of a whisper, whose words are in `chat`."""
    to: str = ""
    """The name of the one who is whispered to."""
    picture: str = ""
    """Its address."""
    caption: str = ""
    model: str = ""
    """The language model that wrote `prose`."""
    prose: str = ""
    """Plain text, with no markup."""
    tells: tuple[int, ...] = ()
    """The first and last of the entries that `prose` tells."""
    moved_for: int | None = None
    """The person whose seat made this move, if a bot or someone else made it for them."""

    @property
    def teller(self) -> str:
        if self.voiced and self.speaker:
            return f"{self.speaker.name}, voiced by {self.who}"
        return self.who


class Shown(Record):
    """A picture that everyone sees: in the story or, with a `look`, as that portrait."""

    number: int
    by: int
    caption: str
    look: str


class Gallery(Record):
    shown: tuple[Shown, ...] = ()
    gone: tuple[int, ...] = ()
    """The latest to be removed, which an open page may still have."""
    edition: int = 0


class Narrating(Record):
    told: tuple[tuple[int, int], ...] = ()
    """Each passage of a model's that a take-back can reach, and the last entry that it tells."""
    interrupted: int = 0
    """An answer is dropped if it was asked for before this entry."""
    is_failing: bool = False
    trouble: str = ""
    """Why, until the host has read it."""


class Step(Record, Generic[Event]):
    """An entry's part in the game. `by` is None for bots and for seating."""

    seq: int
    by: int | None
    revealed: bool
    events: tuple[Event, ...]


class Writing(Record, Generic[Event]):
    """A person's draft. `number` is the entry that began it, and `edition` the last to change it."""

    number: int
    owner: int
    edition: int
    draft: Event
    is_logged: bool = False
    """Whether an earlier release left it in the log, so that it is on no shelf yet."""


class Table(Record, Generic[State, Event]):
    id: str
    game_key: str
    state: State
    base: State
    """The state before `steps`, from which a take-back folds again."""
    steps: tuple[Step[Event], ...] = ()
    version: int = 0
    roster: Roster = Roster()
    story: tuple[Passage, ...] = ()
    """The latest passages. Folding leaves these alone: `telling` adds them."""
    keys: tuple[Key, ...] = ()
    invitation: str = ""
    people_ever: int = 0
    stuck: int | None = None
    """The seat of a bot that has just failed to move. Never stored: the next entry clears it."""
    heard: tuple[str, ...] = ()
    """The start of each of the latest lines of fiction, so that none is told twice."""
    met: tuple[Met, ...] = ()
    """From every adventure so far. A take-back leaves them, as it does the rest of the notebook."""
    notebook_edition: int = 0
    """The last entry that may have changed what somebody reads in the notebook."""
    clocks: Clocks = Clocks()
    knocks: tuple[Knock, ...] = ()
    """Recent requests to get back in. They hold keys, so they are not in the roster."""
    whispers: tuple[Passage, ...] = ()
    """The latest. They are apart from `story`, and only `views.story_since` gives them out."""
    rewordings: tuple[Rewording, ...] = ()
    """The latest, for pages that show the words as they were."""
    last_reworded: tuple[tuple[int, int], ...] = ()
    """Every entry whose words have changed, and the entry that last changed them."""
    gallery: Gallery = Gallery()
    narrating: Narrating = Narrating()
    passwords: dict[int, Password] = {}
    offers: dict[int, bool] = {}
    """Whoever has been offered a password, and whether they have yet to answer."""
    unsealed: frozenset[str] = frozenset()
    """What has come back out of an archive, as two people may each hold a copy of one thing."""
    writings: tuple[Writing[Event], ...] = ()
    """Copies of the drafts on the shelves. Only `knowing` gives one out, to its owner."""
    adventures_left: tuple[tuple[int, int | None], ...] = ()
    """The latest entries to begin an adventure, and whose the one before was, for a take-back."""
    adventure_by: int | None = None
    """The GM who brought the adventure, if it is a GM's own. It is theirs to read ahead."""
    unproven: int | None = None
    """Never stored. It marks the copy given to a browser that is this person only by say-so."""

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_key)

    def proven(self, person: int | None) -> int | None:
        """Whose private things this person's browser opens: their own, or else nobody's."""
        return None if person == self.unproven else person

    def is_host(self, person: int | None) -> bool:
        return self.proven(person) == self.roster.host


AnyTable = Table[Any, Any]


def empty_table(table_id: str, game: AnyGame) -> AnyTable:
    state = game.start(game.options_type())
    return Table(table_id, game.key, state, state)


_NO_PLOT: Plot[Any] = Plot()


def plot_of(state_or_view: object) -> Plot[Any]:
    """A game with no adventures has an empty one."""
    return getattr(state_or_view, "plot", _NO_PLOT)
